#include "engine/picture/to_srgb.hpp"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

namespace igroteka {
namespace {

using IccProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

/// 0 if the profile is for other channels than the picture has. `space` is any four bytes of the file, so no enum.
cmsUInt32Number pixel_format(Channels channels, cmsUInt32Number space) {
    if (channels == Channels::inks)
        return space == cmsSigCmykData ? TYPE_CMYK_8_REV : 0;
    if (space == cmsSigGrayData)
        return TYPE_GRAY_8 | EXTRA_SH(3);
    return space == cmsSigRgbData ? TYPE_RGBA_8 : 0;
}

} // namespace

ToSrgb::ToSrgb(Channels channels, std::string_view profile)
    : channels_(channels), transform_(nullptr, [](void* transform) { cmsDeleteTransform(transform); }) {
    if (profile.empty())
        return;
    const IccProfile own(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())),
                         &cmsCloseProfile);
    const IccProfile srgb(cmsCreate_sRGBProfile(), &cmsCloseProfile);
    if (const cmsUInt32Number format = own && srgb ? pixel_format(channels, cmsGetColorSpace(own.get())) : 0)
        transform_.reset(cmsCreateTransform(own.get(), format, srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0));
}

void ToSrgb::convert(const std::uint8_t* pixels, std::span<std::uint32_t> out) const {
    if (transform_) {
        cmsDoTransform(transform_.get(), pixels, out.data(), static_cast<cmsUInt32Number>(out.size()));
        pixels = reinterpret_cast<const std::uint8_t*>(out.data());
    }
    const bool plain_inks = channels_ == Channels::inks && !transform_;
    for (std::uint32_t& pixel : out) {
        const auto channel = [&](int index) -> std::uint32_t {
            return plain_inks ? pixels[index] * pixels[3] / 255 : pixels[index];
        };
        pixel = 0xff000000U | channel(0) << 16U | channel(1) << 8U | channel(2);
        pixels += 4;
    }
}

} // namespace igroteka
