#pragma once

#include "engine/gfx/canvas.hpp"

#include <optional>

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

/// Where the program is shown: a window on the desktop, or a page's canvas.
class Window {
public:
    virtual ~Window() = default;

    /// Ready for a frame of the window's present size.
    virtual Canvas& canvas() = 0;
    /// False if the picture lacked a texture, and should be drawn again soon.
    virtual bool present() = 0;

    /// True if the event calls for a new frame.
    virtual bool handle(const SDL_Event& event) = 0;

    virtual const Placement& placement() const = 0;
    virtual void set_fullscreen(bool fullscreen) = 0;
    virtual void set_title(const std::string& title) = 0;
    /// While a text field is open, turns on the input method beside its caret (in pixels), and on a tablet the
    /// keyboard.
    virtual void set_typing(const std::optional<Rect>& caret) = 0;
    /// Holds the screensaver off.
    virtual void keep_awake(bool awake) = 0;
    virtual void set_icon(const Art& art) = 0;

    virtual bool hidden() const = 0;
    virtual float pixels_per_point() const = 0;
    /// The unit of SDL's mouse positions.
    virtual float pixels_per_mouse_step() const = 0;
    virtual double frame_seconds() const = 0;
};

} // namespace igroteka
