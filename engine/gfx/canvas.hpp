#pragma once

#include "engine/core/image.hpp"
#include "engine/gfx/art.hpp"
#include "engine/gfx/damage.hpp"
#include "engine/gfx/fonts.hpp"
#include "engine/gfx/geometry.hpp"
#include "engine/gfx/texture_cache.hpp"
#include "engine/gfx/theme.hpp"

namespace igroteka {

struct Font {
    float size = 0;
    Weight weight = Weight::regular;
};

/// Collects a frame as a list of blits, then renders it. Callers work in layout units; everything is rasterised at
/// the size it is shown, and lands on whole pixels.
class Canvas {
public:
    /// Drops all textures. Pass null before destroying the renderer. A software renderer comes with its surface.
    void attach(SDL_Renderer* renderer, SDL_Surface* surface, int width, int height);
    /// For when a typeface has been replaced.
    void forget_text() {
        fonts_.forget();
        attach(renderer_, surface_, width_, height_);
    }
    int pixel_width() const { return width_; }
    int pixel_height() const { return height_; }

    /// Starts the list afresh, at `scale` pixels to the unit.
    void begin(float scale, const Theme& theme);
    /// Renders the list and returns where. With `only_changes` the target must still hold the last frame.
    std::vector<SDL_Rect> render(bool only_changes);

    /// False if a texture could not be made, and the list lacks what it would show.
    bool is_whole() const { return textures_.is_whole(); }
    /// In place of render().
    void skip_frame() { textures_.end_frame(); }

    float scale() const { return scale_; }
    Rect bounds() const { return {0, 0, static_cast<float>(width_) / scale_, static_cast<float>(height_) / scale_}; }
    /// Rounds a length down to whole pixels, so that the cells of a board come out equal.
    float snap(float length) const;

    const Rect& clip() const { return clip_; }
    void set_clip(const Rect& clip) { clip_ = clip.clipped_to(bounds()); }
    /// Multiplies the alpha of all that follows.
    void set_opacity(float opacity) { opacity_ = opacity; }

    const Theme& theme() const { return theme_; }
    void set_theme(const Theme& theme) { theme_ = theme; }

    void fill(const Rect& box, Colour colour, float radius = 0);
    void outline(const Rect& box, Colour colour, float radius, float thickness);
    void disc(Point centre, float radius, Colour colour);
    void gradient(const Rect& box, Colour top, Colour bottom);
    void picture(const Art& art, const Rect& box, Colour tint = white);
    /// For motion: rasterised at the size of `natural`, and stretched to `box`.
    void picture(const Art& art, const Rect& natural, const Rect& box, Colour tint = white);

    /// Pixels of the caller's own, unscaled, with their corner at a pixel. `make` returns the Image that `key` stands
    /// for, and is called only if that is not at hand.
    template <class Make>
    void image(std::uint64_t key, Cell corner, Make make, Colour tint = white) {
        Image made;
        const auto& texture = textures_.get(renderer_, key, [&] { return surface_over(made = make()); });
        add(&texture, {0, 0, texture.width, texture.height}, {corner.x, corner.y, texture.width, texture.height}, tint);
    }
    /// An image that is at hand, stretched quickly rather than well; nothing if it is not.
    void rough_image(std::uint64_t key, const SDL_Rect& target);
    bool has_image(std::uint64_t key) const { return textures_.holds(key); }
    /// The pixels that a box covers.
    SDL_Rect edges_of(const Rect& box) const;

    /// One line, starting at `start`, with its capitals centred on that height.
    void text(std::string_view line, Point start, Font font, Colour colour);
    float text_width(std::string_view line, Font font);

private:
    int pixels(float length) const;
    static Owned<SDL_Surface> surface_over(Image& image);
    SDL_Rect sized_like(const Rect& box) const;
    Face face_of(Font font) const;
    void add(const TextureCache::Entry* texture, const SDL_Rect& source, const SDL_Rect& target, Colour colour);
    void add_bevel(const SDL_Rect& box);
    void add_corners(const SDL_Rect& box, int radius, int thickness, Colour colour);

    SDL_Renderer* renderer_ = nullptr;
    SDL_Surface* surface_ = nullptr;
    int width_ = 0;
    int height_ = 0;
    float scale_ = 1;
    float opacity_ = 1;
    Theme theme_;
    Rect clip_;
    Fonts fonts_;
    TextureCache textures_;
    DrawList list_;
    Damage damage_;
};

/// While it lives, colours are those for a board that has dark colours of its own, and shapes are left as drawn.
class BoardColours {
public:
    explicit BoardColours(Canvas& canvas);
    ~BoardColours() { canvas_.set_theme(outside_); }
    BoardColours(const BoardColours&) = delete;
    BoardColours& operator=(const BoardColours&) = delete;

private:
    Canvas& canvas_;
    Theme outside_;
};

} // namespace igroteka
