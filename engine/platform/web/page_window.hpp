#pragma once

#include "engine/core/cell.hpp"
#include "engine/platform/window.hpp"

#include <optional>

namespace igroteka::web {

/// The page's canvas: WebGL where there is a GPU, and otherwise software that repaints only what changed. SDL's window
/// is measured in the screen's own pixels, since it cannot keep a canvas sharp at a ratio that is not whole.
class PageWindow final : public Window {
public:
    PageWindow();

    /// The page calls it at the start, and whenever the canvas's place has changed.
    void fit(int width, int height, float pixels_per_point, bool fullscreen);
    /// After WebGL has lost all that it held.
    void reopen();

    Canvas& canvas() override { return canvas_; }
    bool present() override;
    bool handle(const SDL_Event& event) override;

    const Placement& placement() const override { return placement_; }
    void set_fullscreen(bool fullscreen) override;
    void set_title(const std::string& title) override;
    void set_typing(const std::optional<Rect>& caret) override;
    void keep_awake(bool awake) override;
    /// The page names its own.
    void set_icon(const Art& /*art*/) override {}

    bool hidden() const override;
    float pixels_per_point() const override { return pixels_per_point_; }
    float pixels_per_mouse_step() const override { return 1; }
    /// No cap: the browser sets the pace.
    double frame_seconds() const override { return 0; }

private:
    void attach();
    void put_pixels(const SDL_Rect& area);

    bool software_;
    Owned<SDL_Window> window_;
    Owned<SDL_Surface> surface_;
    Owned<SDL_Renderer> renderer_;
    Canvas canvas_;
    Cell size_{1, 1};
    float pixels_per_point_ = 1;
    Placement placement_;
    std::string title_;
    std::optional<Colour> surround_;
    bool typing_ = false;
    bool awake_ = false;
};

} // namespace igroteka::web
