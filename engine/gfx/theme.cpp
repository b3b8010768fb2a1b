#include "engine/gfx/theme.hpp"

namespace igroteka {

const Theme& theme_named(ThemeName name) {
    // clang-format off
    static constexpr std::array<Theme, 4> themes{{
        {.sky = rgb(0x1d2437), .ground = rgb(0x161a28), .well = rgb(0x0f121d), .card = rgb(0x242c43),
         .raised = rgb(0x2d3754), .chosen = rgb(0x3f4c78), .tile_top = rgb(0x323c58), .tile_bottom = rgb(0x29324a),
         .text = rgb(0xf0f3fa), .quiet_text = rgb(0xa3adc8), .disabled_text = rgb(0x646e8c),
         .accent = rgb(0x3360e8), .on_accent = white, .glow = rgb(0x93b2ff), .gold = rgb(0xffc845),
         .danger = rgb(0xff8080), .finish = Finish::rounded},
        {.sky = rgb(0xf1f4fa), .ground = rgb(0xe8ecf5), .well = rgb(0xd9dfed), .card = white,
         .raised = rgb(0xd6ddef), .chosen = rgb(0xb3c2ea), .tile_top = rgb(0xf6f8fd), .tile_bottom = rgb(0xeaeef8),
         .text = rgb(0x171c2c), .quiet_text = rgb(0x4b5570), .disabled_text = rgb(0x99a2ba),
         .accent = rgb(0x2b57dd), .on_accent = white, .glow = rgb(0x2450d0), .gold = rgb(0x874f00),
         .danger = rgb(0xb01c28), .finish = Finish::rounded},
        {.sky = black, .ground = black, .well = black, .card = rgb(0x0a0a0a),
         .raised = rgb(0x1c1c1c), .chosen = rgb(0x4a4a4a), .tile_top = rgb(0x2b2b2b), .tile_bottom = rgb(0x2b2b2b),
         .text = white, .quiet_text = rgb(0xe6e6e6), .disabled_text = rgb(0x808080),
         .accent = rgb(0xffe600), .on_accent = black, .glow = rgb(0x4df0ff), .gold = rgb(0xffe600),
         .danger = rgb(0xff9090), .finish = Finish::outlined},
        {.sky = black, .ground = black, .well = rgb(0x181818), .card = rgb(0x000078),
         .raised = rgb(0x484848), .chosen = rgb(0x006868), .tile_top = rgb(0x787878), .tile_bottom = rgb(0x787878),
         .text = white, .quiet_text = rgb(0x7cfcfc), .disabled_text = rgb(0x8080a0),
         .accent = rgb(0x007000), .on_accent = white, .glow = rgb(0x7cfc7c), .gold = rgb(0xfcfc54),
         .danger = rgb(0xffa8a8), .finish = Finish::bevelled},
    }};
    // clang-format on
    return themes[static_cast<std::size_t>(name)];
}

} // namespace igroteka
