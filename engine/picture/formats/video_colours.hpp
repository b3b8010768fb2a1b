#pragma once

#include <string>

namespace igroteka {

/// Numbered as in ITU-T H.273. Those not named are shown as sRGB is, as in browsers.
enum class Transfer : int { gamma_2_2 = 4, gamma_2_8 = 5, linear = 8, pq = 16, hlg = 18 };

/// Colours described as video describes them, which HEIC and AVIF may do in place of an ICC profile.
struct VideoColours {
    struct Chromaticity {
        double x = 0;
        double y = 0;
    };
    /// All zero if they are not known.
    Chromaticity red, green, blue, white;
    Transfer transfer = {};
};

/// Empty if they are sRGB's. The highlights of HDR are pressed into the ordinary range.
std::string icc_profile_of(VideoColours colours);

} // namespace igroteka
