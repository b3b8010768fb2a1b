#pragma once

#include "engine/core/ticks.hpp"
#include "engine/platform/controllers.hpp"
#include "engine/platform/fingers.hpp"
#include "engine/platform/input.hpp"
#include "engine/platform/window.hpp"

#include <chrono>
#include <iosfwd>
#include <limits>

namespace igroteka {

/// Turns a steady clock into whole ticks, with nothing lost to rounding however often it is asked.
class TickClock {
public:
    /// The ticks that have passed since the last call; `microseconds` counts from the clock's making.
    Tick ticks_until(std::int64_t microseconds) {
        const Tick before = given_;
        given_ = microseconds * ticks_per_second / 1'000'000;
        return given_ - before;
    }

private:
    Tick given_ = 0;
};

/// Where and when a frame is made. Times are seconds since the loop began.
struct FrameContext {
    Canvas& canvas;
    float pixels_per_point = 1;
    double now = 0;
};

/// What the main loop drives.
class Application {
public:
    virtual ~Application() = default;

    /// Lets the model catch up with the clock.
    virtual void advance(Tick ticks) = 0;
    virtual void handle(const Input& input, const FrameContext& context) = 0;
    /// Fills the canvas. Returns when the next frame is wanted: infinity while nothing moves.
    virtual double draw(const FrameContext& context) = 0;

    struct Chores {
        double wake_at = 0;
        bool redraw = false;
        /// Something is being watched, though nothing may be touched for long.
        bool keep_awake = false;
    };
    /// Does what must not delay a frame: saving, sound, changes to the window.
    virtual Chores do_chores(Window& window, double now) = 0;
    virtual bool wants_to_quit() const = 0;
};

/// The loop, a step at a time. It never sleeps: between steps that is for the platform to do.
class MainLoop {
public:
    /// If there is a `frame_log`, each frame adds a line to it: the milliseconds that it took, and those since the
    /// click or key that it answers, if any.
    MainLoop(Window& window, Application& application, std::ostream* frame_log)
        : window_(window), application_(application), frame_log_(frame_log) {}

    /// Takes the events that are waiting, runs the ticks that are due, and draws a frame if one is wanted. Returns the
    /// seconds until the next step is due, unless an event comes first.
    double step();
    /// For an event that the platform has taken off SDL's queue while it slept.
    void take(const SDL_Event& event) {
        catch_up();
        pass_on(event);
    }
    bool ended() const { return closed_ || application_.wants_to_quit(); }
    bool has_controllers() const { return controllers_.any(); }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    std::int64_t microseconds() const;
    double now() const { return static_cast<double>(microseconds()) / 1e6; }
    double next_frame() const;
    FrameContext context();
    void catch_up() { application_.advance(ticks_.ticks_until(microseconds())); }
    void draw();
    void pass_on_waiting_events();
    void pass_on(const SDL_Event& event);
    void deliver(const Input& input);

    Window& window_;
    Application& application_;
    std::ostream* frame_log_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    TickClock ticks_;
    Fingers fingers_;
    Controllers controllers_;
    bool stepped_ = false;
    double frame_wanted_ = 0;
    double frame_allowed_ = 0;
    double unanswered_since_ = never;
    /// The system does not count a controller as use.
    double awake_until_ = 0;
    bool closed_ = false;
};

} // namespace igroteka
