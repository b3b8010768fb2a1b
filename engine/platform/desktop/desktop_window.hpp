#pragma once

#include "engine/platform/window.hpp"

namespace igroteka {

/// The window and its renderer: the GPU where there is one, and otherwise software that repaints only what changed.
class DesktopWindow final : public Window {
public:
    /// A remembered size is reduced to fit the screen; one that is `exact` is not.
    /// Throws std::runtime_error if there is no display.
    DesktopWindow(const Placement& placement, bool exact);

    Canvas& canvas() override;
    bool present() override;

    bool handle(const SDL_Event& event) override;

    const Placement& placement() const override { return placement_; }
    void set_fullscreen(bool fullscreen) override;
    void set_title(const std::string& title) override;
    void set_typing(const std::optional<Rect>& caret) override;
    void keep_awake(bool awake) override;
    void set_icon(const Art& art) override;

    bool hidden() const override;
    float pixels_per_point() const override { return pixels_per_point_; }
    float pixels_per_mouse_step() const override { return pixels_per_mouse_step_; }
    double frame_seconds() const override;

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    void fit_renderer();
    void note_placement();
    bool is_fullscreen() const;

    Video video_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Canvas canvas_;
    Placement placement_;
    std::string title_;
    float pixels_per_point_ = 1;
    float pixels_per_mouse_step_ = 1;
    bool software_ = false;
    /// Over the whole of a screen that has no window manager.
    bool stretched_ = false;
    bool renderer_fits_ = false;
    std::optional<SDL_Rect> caret_;
    int frames_lacking_textures_ = 0;
    bool awake_ = false;
    bool exposed_ = true;
};

} // namespace igroteka
