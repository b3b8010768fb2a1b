#include "engine/gfx/canvas.hpp"

#include "engine/gfx/key.hpp"

#include <cmath>

namespace igroteka {

void Canvas::attach(SDL_Renderer* renderer, SDL_Surface* surface, int width, int height) {
    list_.clear();
    textures_.clear();
    damage_.forget();
    renderer_ = renderer;
    surface_ = surface;
    width_ = width;
    height_ = height;
}

BoardColours::BoardColours(Canvas& canvas) : canvas_(canvas), outside_(canvas.theme()) {
    Theme dark = outside_.text.g < outside_.ground.g ? theme_named(ThemeName::dark) : outside_;
    dark.finish = Finish::rounded;
    dark.symbols = outside_.symbols;
    canvas.set_theme(dark);
}

void Canvas::begin(float scale, const Theme& theme) {
    list_.clear();
    theme_ = theme;
    scale_ = scale;
    opacity_ = 1;
    clip_ = bounds();
}

std::vector<SDL_Rect> Canvas::render(bool only_changes) {
    if (!only_changes)
        damage_.forget();
    std::vector<SDL_Rect> areas = damage_.changed_areas(list_, width_, height_);
    for (const SDL_Rect& area : areas)
        draw(renderer_, surface_, list_, area);
    SDL_RenderFlush(renderer_);
    textures_.end_frame();
    return areas;
}

float Canvas::snap(float length) const {
    constexpr float rounding_slack = 0.001F;
    return std::floor(length * scale_ + rounding_slack) / scale_;
}

void Canvas::fill(const Rect& box, Colour colour, float radius) {
    const SDL_Rect edges = edges_of(box);
    const auto [x, y, w, h] = edges;
    const bool is_panel = radius > 0 && colour.a == 255 && std::min(box.w, box.h) >= 24;
    const int corner =
        theme_.finish == Finish::bevelled ? 0 : std::clamp(pixels(radius), 0, std::max(0, std::min(w, h) / 2));
    add(nullptr, {}, {x, y + corner, w, h - 2 * corner}, colour);
    add(nullptr, {}, {x + corner, y, w - 2 * corner, corner}, colour);
    add(nullptr, {}, {x + corner, y + h - corner, w - 2 * corner, corner}, colour);
    add_corners(edges, corner, corner, colour);
    if (is_panel && theme_.finish == Finish::outlined)
        outline(box, white.faded(0.75F), radius, 1.5F);
    if (is_panel && theme_.finish == Finish::bevelled)
        add_bevel(edges);
}

void Canvas::add_bevel(const SDL_Rect& box) {
    const auto [x, y, w, h] = box;
    const int edge = std::max(1, pixels(2.5F));
    add(nullptr, {}, {x, y, w - edge, edge}, white.faded(0.45F));
    add(nullptr, {}, {x, y + edge, edge, h - 2 * edge}, white.faded(0.45F));
    add(nullptr, {}, {x + edge, y + h - edge, w - edge, edge}, black.faded(0.5F));
    add(nullptr, {}, {x + w - edge, y + edge, edge, h - 2 * edge}, black.faded(0.5F));
}

void Canvas::outline(const Rect& box, Colour colour, float radius, float thickness) {
    const SDL_Rect edges = edges_of(box);
    const auto [x, y, w, h] = edges;
    const int line = std::max(1, pixels(thickness));
    const int corner =
        std::min(std::max(theme_.finish == Finish::bevelled ? 0 : pixels(radius), line), std::min(w, h) / 2);
    add(nullptr, {}, {x + corner, y, w - 2 * corner, line}, colour);
    add(nullptr, {}, {x + corner, y + h - line, w - 2 * corner, line}, colour);
    add(nullptr, {}, {x, y + corner, line, h - 2 * corner}, colour);
    add(nullptr, {}, {x + w - line, y + corner, line, h - 2 * corner}, colour);
    add_corners(edges, corner, line, colour);
}

void Canvas::disc(Point centre, float radius, Colour colour) {
    const int size = pixels(radius);
    add_corners({pixels(centre.x) - size, pixels(centre.y) - size, 2 * size, 2 * size}, size, size, colour);
}

void Canvas::gradient(const Rect& box, Colour top, Colour bottom) {
    // A band for each step of colour: no texture the size of the window is needed.
    const auto [x, y, w, h] = edges_of(box);
    const int bands = 1 + std::max({std::abs(top.r - bottom.r), std::abs(top.g - bottom.g), std::abs(top.b - bottom.b),
                                    std::abs(top.a - bottom.a) / 4});
    for (int band = 0; band < bands; ++band) {
        const int from = h * band / bands;
        add(nullptr, {}, {x, y + from, w, h * (band + 1) / bands - from},
            mix(top, bottom, (static_cast<float>(band) + 0.5F) / static_cast<float>(bands)));
    }
}

void Canvas::picture(const Art& art, const Rect& box, Colour tint) {
    picture(art, box, box, tint);
}

void Canvas::picture(const Art& art, const Rect& natural, const Rect& box, Colour tint) {
    const SDL_Rect size = sized_like(natural);
    if (size.w <= 0 || size.h <= 0)
        return;
    const auto& texture = textures_.get(renderer_, key_of(art.name, art.colours, size.w, size.h),
                                        [&] { return rasterise(art, size.w, size.h); });
    // The rasteriser may round a side up or down by a pixel, which must not turn a copy into a stretch.
    const SDL_Rect source{0, 0, std::min(size.w, texture.width), std::min(size.h, texture.height)};
    SDL_Rect target = sized_like(box);
    target.w = target.w * source.w / size.w;
    target.h = target.h * source.h / size.h;
    add(&texture, source, target, tint);
}

void Canvas::rough_image(std::uint64_t key, const SDL_Rect& target) {
    if (!has_image(key))
        return;
    const auto& texture = textures_.get(renderer_, key, [] { return Owned<SDL_Surface>(); });
    const std::size_t before = list_.size();
    add(&texture, {0, 0, texture.width, texture.height}, target, white);
    if (list_.size() > before)
        list_.back().rough = true;
}

void Canvas::text(std::string_view line, Point start, Font font, Colour colour) {
    const Face face = face_of(font);
    const bool in_view = start.y + font.size > clip_.y && start.y - font.size < clip_.bottom();
    if (!in_view || fonts_.width(face, line) <= 0)
        return;
    const auto& texture = textures_.get(renderer_, key_of(face, line), [&] { return fonts_.rasterise(face, line); });
    const int baseline = pixels(start.y + font.size * Fonts::cap_height / 2);
    add(&texture, {0, 0, texture.width, texture.height},
        {pixels(start.x), baseline - fonts_.ascent(face), texture.width, texture.height}, colour);
}

float Canvas::text_width(std::string_view line, Font font) {
    return static_cast<float>(fonts_.width(face_of(font), line)) / scale_;
}

int Canvas::pixels(float length) const {
    // A little past the half, so that equal offsets from different origins round alike.
    return static_cast<int>(std::floor(length * scale_ + 0.51F));
}

SDL_Rect Canvas::edges_of(const Rect& box) const {
    const int x = pixels(box.x);
    const int y = pixels(box.y);
    return {x, y, pixels(box.right()) - x, pixels(box.bottom()) - y};
}

Owned<SDL_Surface> Canvas::surface_over(Image& image) {
    return own(SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), image.width, image.height, 32, 4 * image.width,
                                                  SDL_PIXELFORMAT_ARGB8888),
               "cannot make a picture");
}

SDL_Rect Canvas::sized_like(const Rect& box) const {
    return {pixels(box.x), pixels(box.y), pixels(box.w), pixels(box.h)};
}

Face Canvas::face_of(Font font) const {
    return {font.weight, std::max(2, pixels(font.size))};
}

void Canvas::add(const TextureCache::Entry* texture, const SDL_Rect& source, const SDL_Rect& target, Colour colour) {
    const SDL_Rect clip = edges_of(clip_);
    const Colour shown = colour.faded(opacity_);
    SDL_Rect visible;
    if (shown.a > 0 && (!texture || texture->texture) && SDL_IntersectRect(&target, &clip, &visible))
        list_.push_back(
            {texture ? texture->texture.get() : nullptr, texture ? texture->key : 0, source, target, visible, shown});
}

void Canvas::add_corners(const SDL_Rect& box, int radius, int thickness, Colour colour) {
    if (radius <= 0)
        return;
    const auto& ring =
        textures_.get(renderer_, key_of("ring", radius, thickness), [&] { return rasterise_ring(radius, thickness); });
    for (const int right : {0, 1})
        for (const int lower : {0, 1})
            add(&ring, {right * radius, lower * radius, radius, radius},
                {box.x + right * (box.w - radius), box.y + lower * (box.h - radius), radius, radius}, colour);
}

} // namespace igroteka
