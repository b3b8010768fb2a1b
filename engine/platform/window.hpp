#pragma once

#include "engine/gfx/canvas.hpp"

union SDL_Event;

namespace igroteka {

/// How the window stands on the desktop.
struct Placement {
    /// In points, when neither maximised nor fullscreen. 0 for a size that suits the screen.
    int width = 0;
    int height = 0;
    bool maximised = false;
    bool fullscreen = false;

    friend bool operator==(const Placement&, const Placement&) = default;
};

inline constexpr int longest_window_side = 8192;

/// The window and its renderer: the GPU where there is one, and otherwise software that repaints only what changed.
class Window {
public:
    /// A remembered size is reduced to fit the screen; one that is `exact` is not.
    /// Throws std::runtime_error if there is no display.
    Window(const Placement& placement, bool exact);

    /// Ready for a frame of the window's present size.
    Canvas& canvas();
    void present();

    /// True if the event calls for a new frame.
    bool handle(const SDL_Event& event);

    const Placement& placement() const { return placement_; }
    void set_fullscreen(bool fullscreen);
    void set_title(const std::string& title);
    /// Turns on the input method, and on a tablet the keyboard, while a text field is open.
    void set_typing(bool typing);
    void set_icon(const Art& art);

    bool hidden() const;
    float pixels_per_point() const { return pixels_per_point_; }
    double frame_seconds() const;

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
    bool software_ = false;
    /// Over the whole of a screen that has no window manager.
    bool stretched_ = false;
    bool renderer_fits_ = false;
    bool typing_ = false;
    bool exposed_ = true;
};

} // namespace igroteka
