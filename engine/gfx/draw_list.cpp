#include "engine/gfx/draw_list.hpp"

#include "engine/gfx/blend.hpp"

#include <array>
#include <span>
#include <utility>

namespace igroteka {
namespace {

/// The part of an unstretched blit's texture that lands on `part`.
SDL_Rect source_of(const Blit& blit, const SDL_Rect& part) {
    return {blit.source.x + part.x - blit.target.x, blit.source.y + part.y - blit.target.y, part.w, part.h};
}

void render_blit(SDL_Renderer* renderer, const Blit& blit, const SDL_Rect& part) {
    const auto [r, g, b, a] = blit.colour;
    if (!blit.texture) {
        SDL_SetRenderDrawBlendMode(renderer, a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer, r, g, b, a);
        SDL_RenderFillRect(renderer, &part);
        return;
    }
    SDL_SetTextureColorMod(blit.texture, r, g, b);
    SDL_SetTextureAlphaMod(blit.texture, a);
    if (blit.stretched()) {
        SDL_RenderSetClipRect(renderer, &part);
        SDL_RenderCopy(renderer, blit.texture, &blit.source, &blit.target);
        SDL_RenderSetClipRect(renderer, nullptr);
    } else {
        // Clipped here, since a change of clip would end the GPU's batch.
        const SDL_Rect source = source_of(blit, part);
        SDL_RenderCopy(renderer, blit.texture, &source, &part);
    }
}

std::uint32_t* row_at(void* pixels, int pitch, int y) {
    return static_cast<std::uint32_t*>(pixels) + std::ptrdiff_t{pitch} / 4 * y;
}

/// By the nearest pixel, which is the same however the blit is clipped.
void blend_roughly(SDL_Surface& surface, const Blit& blit, const SDL_Rect& part) {
    constexpr int stretch = 256;
    const auto nearest = [](int at, int from, int to) {
        return static_cast<int>((2 * std::int64_t{at} + 1) * from / (2 * to));
    };
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(blit.texture, &blit.source, &pixels, &pitch) != 0)
        return;
    std::array<int, stretch> columns{};
    std::array<std::uint32_t, stretch> row{};
    for (int left = part.x; left < part.x + part.w; left += stretch) {
        const int width = std::min(stretch, part.x + part.w - left);
        for (int x = 0; x < width; ++x)
            columns[x] = nearest(left + x - blit.target.x, blit.source.w, blit.target.w);
        for (int y = part.y, gathered = -1; y < part.y + part.h; ++y) {
            if (const int line = nearest(y - blit.target.y, blit.source.h, blit.target.h);
                std::exchange(gathered, line) != line) {
                const std::uint32_t* source = row_at(pixels, pitch, line);
                for (int x = 0; x < width; ++x)
                    row[x] = source[columns[x]];
            }
            blend_row(row_at(surface.pixels, surface.pitch, y) + left, row.data(), width, blit.colour);
        }
    }
    SDL_UnlockTexture(blit.texture);
}

void blend_blit(SDL_Surface& surface, const Blit& blit, const SDL_Rect& part) {
    if (!blit.texture) {
        for (int y = part.y; y < part.y + part.h; ++y)
            fill_row(row_at(surface.pixels, surface.pitch, y) + part.x, part.w, blit.colour);
        return;
    }
    if (blit.stretched())
        return blend_roughly(surface, blit, part);
    // The software renderer lends the texture's own pixels.
    const SDL_Rect source = source_of(blit, part);
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(blit.texture, &source, &pixels, &pitch) != 0)
        return;
    for (int y = 0; y < part.h; ++y)
        blend_row(row_at(surface.pixels, surface.pitch, part.y + y) + part.x, row_at(pixels, pitch, y), part.w,
                  blit.colour);
    SDL_UnlockTexture(blit.texture);
}

/// A band at a time, which then stays in the processor's cache however often it is painted over.
void blend_in_bands(SDL_Surface& surface, std::span<const Blit> blits, const SDL_Rect& area) {
    constexpr int band_pixels = 64 * 1024;
    const int height = std::max(1, band_pixels / area.w);
    std::vector<std::vector<const Blit*>> bands((area.h + height - 1) / height);
    SDL_Rect part;
    for (const Blit& blit : blits)
        if (SDL_IntersectRect(&blit.visible, &area, &part))
            for (int band = (part.y - area.y) / height; band <= (part.y + part.h - 1 - area.y) / height; ++band)
                bands[band].push_back(&blit);
    for (int band = 0; band < std::ssize(bands); ++band) {
        const SDL_Rect strip{area.x, area.y + band * height, area.w, std::min(height, area.h - band * height)};
        for (const Blit* blit : bands[band])
            if (SDL_IntersectRect(&blit->visible, &strip, &part))
                blend_blit(surface, *blit, part);
    }
}

} // namespace

void draw(SDL_Renderer* renderer, SDL_Surface* surface, const DrawList& list, const SDL_Rect& area) {
    const bool direct =
        surface && !SDL_MUSTLOCK(surface) &&
        (surface->format->format == SDL_PIXELFORMAT_RGB888 || surface->format->format == SDL_PIXELFORMAT_ARGB8888);
    auto undrawn = list.begin();
    for (auto blit = list.begin(); blit != list.end(); ++blit) {
        SDL_Rect part;
        if ((direct && (!blit->stretched() || blit->rough)) || !SDL_IntersectRect(&blit->visible, &area, &part))
            continue;
        if (direct)
            blend_in_bands(*surface, {std::exchange(undrawn, blit + 1), blit}, area);
        render_blit(renderer, *blit, part);
        if (direct)
            SDL_RenderFlush(renderer);
    }
    if (direct)
        blend_in_bands(*surface, {undrawn, list.end()}, area);
}

} // namespace igroteka
