#pragma once

#include "engine/gfx/colour.hpp"
#include "engine/gfx/sdl.hpp"

#include <vector>

namespace igroteka {

/// A blended copy of a texture or, without one, a filled rectangle. In pixels.
struct Blit {
    SDL_Texture* texture = nullptr;
    /// Tells what the texture shows; its address may be reused.
    std::uint64_t texture_key = 0;
    SDL_Rect source{};
    SDL_Rect target{};
    /// The part of the target that is not clipped away.
    SDL_Rect visible{};
    Colour colour;
    /// Without a GPU it is stretched by the nearest pixel.
    bool rough = false;

    bool stretched() const { return texture && (source.w != target.w || source.h != target.h); }
};

using DrawList = std::vector<Blit>;

/// Draws what falls within `area`. `surface` is what a software renderer draws on, or null.
void draw(SDL_Renderer* renderer, SDL_Surface* surface, const DrawList& list, const SDL_Rect& area);

} // namespace igroteka
