#pragma once

#include "engine/gfx/sdl.hpp"

#include <SDL_ttf.h>

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace igroteka {

enum class Weight : std::int32_t { regular, bold };

struct Face {
    Weight weight = Weight::regular;
    int pixels = 0;
};

/// Inter at any size, and M PLUS 1 for what that lacks. Any bytes may be passed as text. Sizes and widths are in
/// pixels.
class Fonts {
public:
    /// The height of a capital letter, as a part of the size.
    static constexpr float cap_height = 0.727F;

    Fonts();
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    int width(Face face, std::string_view text);
    int ascent(Face face);
    /// White, to be tinted. The text must have some width.
    Owned<SDL_Surface> rasterise(Face face, std::string_view text);
    /// A character that neither typeface has is drawn as a box.
    bool has_glyph(Face face, char32_t code) { return font_for(face, code) != nullptr; }
    /// For when a typeface has been replaced.
    void forget() {
        close_all();
        widths_.clear();
    }

private:
    enum class Family : std::int32_t { inter, japanese };
    /// Characters that one typeface draws.
    struct Run {
        TTF_Font* font;
        std::string text;
        int width = 0;
    };

    std::vector<Run> runs_of(Face face, std::string_view text);
    TTF_Font* font_for(Face face, char32_t code);
    TTF_Font* font(Face face, Family family);
    void close_all();

    std::unordered_map<std::uint64_t, TTF_Font*> open_;
    std::unordered_map<std::uint64_t, int> widths_;
};

} // namespace igroteka
