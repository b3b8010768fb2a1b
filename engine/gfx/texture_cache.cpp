#include "engine/gfx/texture_cache.hpp"

#include <algorithm>
#include <vector>

namespace igroteka {
namespace {

/// A frame that shows much, as a jigsaw does, is soon panned back over what it has just left.
std::size_t spare_for(std::size_t bytes_in_use) {
    return std::clamp<std::size_t>(3 * bytes_in_use, 3U << 20U, 24U << 20U);
}

} // namespace

TextureCache::Entry& TextureCache::add(SDL_Renderer* renderer, std::uint64_t key, SDL_Surface& surface) {
    // One format for all, for which SDL's software blending has fast paths.
    Owned<SDL_Surface> converted;
    if (surface.format->format != SDL_PIXELFORMAT_ARGB8888)
        converted = own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0), "cannot convert");
    const SDL_Surface& pixels = converted ? *converted : surface;
    // Not STATIC: the software renderer would run-length encode it, and undo that at each change of tint.
    Owned<SDL_Texture> texture(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING, surface.w, surface.h));
    if (texture && SDL_UpdateTexture(texture.get(), nullptr, pixels.pixels, pixels.pitch) == 0) {
        SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    } else {
        texture.reset();
        refused_.push_back(key);
    }
    Entry& entry = entries_[key] = {std::move(texture), key, surface.w, surface.h};
    bytes_ += entry.bytes();
    return entry;
}

void TextureCache::end_frame() {
    // The renderer may have been short of memory.
    const std::size_t spare_bytes = is_whole() ? spare_for(bytes_in_use_) : 0;
    std::size_t bytes = bytes_ - std::exchange(bytes_in_use_, 0);
    for (const std::uint64_t key : std::exchange(refused_, {}))
        bytes_ -= entries_.extract(key).mapped().bytes();
    const std::uint64_t ended = frame_++;
    if (bytes <= spare_bytes)
        return;
    std::vector<const Entry*> unused;
    for (const auto& [key, entry] : entries_)
        if (entry.last_frame != ended)
            unused.push_back(&entry);
    std::sort(unused.begin(), unused.end(), [](auto* a, auto* b) { return a->last_frame > b->last_frame; });
    // Well below the budget, so that the next frames need not sort again.
    for (; bytes > spare_bytes / 4 * 3; unused.pop_back()) {
        bytes -= unused.back()->bytes();
        bytes_ -= unused.back()->bytes();
        entries_.erase(std::uint64_t{unused.back()->key});
    }
}

} // namespace igroteka
