#include "engine/picture/formats/video_colours.hpp"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace igroteka {
namespace {

/// Light in which paper white is 1, as at most 1.
double with_soft_highlights(double light) {
    constexpr double knee = 0.6;
    return light <= knee ? light : 1 - (1 - knee) * (1 - knee) / (light + 1 - 2 * knee);
}

/// The curves of HDR are those of ITU-R BT.2100, with paper white where BT.2408 puts it.
double light_of(double signal, Transfer transfer) {
    switch (transfer) {
    case Transfer::gamma_2_2: return std::pow(signal, 2.2);
    case Transfer::gamma_2_8: return std::pow(signal, 2.8);
    case Transfer::linear: return signal;
    case Transfer::pq: {
        const double root = std::pow(signal, 1 / 78.84375);
        const double part = std::max(0.0, root - 0.8359375) / (18.8515625 - 18.6875 * root);
        return with_soft_highlights(10000 * std::pow(part, 1 / 0.1593017578125) / 203);
    }
    case Transfer::hlg: {
        const double scene =
            signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
        return with_soft_highlights(1000 * std::pow(scene, 1.2) / 203);
    }
    }
    return signal <= 0.04045 ? signal / 12.92 : std::pow((signal + 0.055) / 1.055, 2.4);
}

} // namespace

std::string icc_profile_of(VideoColours colours) {
    constexpr VideoColours srgb{{0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}, {0.3127, 0.329}};
    if (colours.white.y <= 0)
        colours = {srgb.red, srgb.green, srgb.blue, srgb.white, colours.transfer};
    const auto [red, green, blue, white, transfer] = colours;
    if (std::abs(red.x - srgb.red.x) + std::abs(green.x - srgb.green.x) < 0.001 &&
        light_of(0.5, transfer) == light_of(0.5, srgb.transfer))
        return {};
    std::array<cmsUInt16Number, 1024> lights{};
    for (std::size_t step = 0; step < lights.size(); ++step)
        lights[step] = static_cast<cmsUInt16Number>(
            std::lround(65535 * light_of(static_cast<double>(step) / (lights.size() - 1), transfer)));
    const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> curve(
        cmsBuildTabulatedToneCurve16(nullptr, static_cast<cmsUInt32Number>(lights.size()), lights.data()),
        &cmsFreeToneCurve);
    const std::array curves{curve.get(), curve.get(), curve.get()};
    const cmsCIExyY white_point{white.x, white.y, 1};
    const cmsCIExyYTRIPLE primaries{{red.x, red.y, 1}, {green.x, green.y, 1}, {blue.x, blue.y, 1}};
    const std::unique_ptr<void, decltype(&cmsCloseProfile)> profile(
        curve ? cmsCreateRGBProfile(&white_point, &primaries, curves.data()) : nullptr, &cmsCloseProfile);
    cmsUInt32Number size = 0;
    if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == 0)
        return {};
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    return bytes;
}

} // namespace igroteka
