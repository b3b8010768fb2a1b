#include "engine/gfx/damage.hpp"

#include "engine/gfx/key.hpp"

#include <algorithm>

namespace igroteka {
namespace {

constexpr int square = 32;

Grid<std::uint64_t> hash_squares(const DrawList& list, int width, int height) {
    Grid<std::uint64_t> hashes((width + square - 1) / square, (height + square - 1) / square);
    for (const Blit& blit : list) {
        const SDL_Rect& box = blit.visible;
        const std::uint64_t hash = key_of(blit.texture_key, blit.source, blit.target, box, blit.colour);
        for (int y = box.y / square; y <= (box.y + box.h - 1) / square; ++y)
            for (int x = box.x / square; x <= (box.x + box.w - 1) / square; ++x)
                hashes[{x, y}] = hashes[{x, y}] * 0x9e3779b97f4a7c15U + hash;
    }
    return hashes;
}

void add_run(std::vector<SDL_Rect>& areas, const SDL_Rect& run) {
    const auto above = std::find_if(areas.begin(), areas.end(), [&](const SDL_Rect& area) {
        return area.x == run.x && area.w == run.w && area.y + area.h == run.y;
    });
    if (above == areas.end())
        areas.push_back(run);
    else
        above->h += run.h;
}

/// A stretched blit comes out slightly different when it is clipped, which would leave seams.
void take_in_stretched_blits(SDL_Rect& area, const std::vector<SDL_Rect>& stretched) {
    for (SDL_Rect before{}; !SDL_RectEquals(&before, &area);) {
        before = area;
        for (const SDL_Rect& box : stretched)
            if (SDL_HasIntersection(&area, &box))
                SDL_UnionRect(&area, &box, &area);
    }
}

bool covers(const SDL_Rect& outer, const SDL_Rect& inner) {
    SDL_Rect both;
    SDL_UnionRect(&outer, &inner, &both);
    return SDL_RectEquals(&both, &outer) == SDL_TRUE;
}

} // namespace

std::vector<SDL_Rect> Damage::changed_areas(const DrawList& list, int width, int height) {
    const SDL_Rect screen{0, 0, width, height};
    Grid<std::uint64_t> before = hash_squares(list, width, height);
    std::swap(before, before_);
    const Grid<std::uint64_t>& now = before_;
    if (before.width() != now.width() || before.height() != now.height())
        return {screen};

    std::vector<SDL_Rect> runs;
    for (int y = 0; y < now.height(); ++y) {
        for (int x = 0; x < now.width(); ++x) {
            const int first = x;
            while (x < now.width() && now[{x, y}] != before[{x, y}])
                ++x;
            if (x > first)
                add_run(runs, {first * square, y * square, (x - first) * square, square});
        }
    }
    std::vector<SDL_Rect> stretched;
    for (const Blit& blit : list)
        if (blit.stretched() && !blit.rough)
            stretched.push_back(blit.visible);
    std::vector<SDL_Rect> areas;
    for (const SDL_Rect& run : runs) {
        SDL_Rect area;
        SDL_IntersectRect(&run, &screen, &area);
        take_in_stretched_blits(area, stretched);
        if (std::any_of(areas.begin(), areas.end(), [&](const SDL_Rect& other) { return covers(other, area); }))
            continue;
        std::erase_if(areas, [&](const SDL_Rect& other) { return covers(area, other); });
        areas.push_back(area);
    }
    return areas;
}

} // namespace igroteka
