#pragma once

#include "engine/gfx/offscreen.hpp"
#include "engine/platform/tick_clock.hpp"
#include "engine/session/match.hpp"
#include "game/shell/app.hpp"

namespace igroteka::test {

/// The whole program without a window, on a clock that the test turns.
class Driver {
public:
    explicit Driver(const Wish& wish, const Path& data_folder = {}, Cell size = {640, 480});
    ~Driver() { profile.flush(); }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    void send(const Input& input) { app.handle(input, context()); }
    void key(SDL_Keycode key, Modifiers modifiers = Modifiers::none);
    /// A key by its place; `meaning` is what the layout makes of it.
    void press(SDL_Scancode place, SDL_Keycode meaning = SDLK_UNKNOWN, bool repeat = false);
    void release(SDL_Scancode place) { send({.kind = Input::Kind::key_up, .place = place}); }
    void tap(SDL_Scancode place, SDL_Keycode meaning = SDLK_UNKNOWN);
    void point_at(Point place);
    void click(Point place);
    /// Throws if the widget is not on the screen.
    void click(Id widget) { click(app.ui().box_of(widget).value().centre()); }
    void drag(Point from, Point to);
    /// And waits for the file to be read.
    void drop(const Path& file);
    bool shows(Id widget) { return app.ui().box_of(widget).has_value(); }

    /// Lets time pass in frames, without rendering them.
    void wait(double seconds, int frames_per_second = 60);
    /// The program does not run at all for a while, and then catches up.
    void stall(double seconds);
    void wait_for_hint();
    /// Waits for the work that the screen does in the background.
    void finish_loading();
    /// Renders the next frame, as the window would, and returns its pixels.
    std::vector<std::uint32_t> pixels(bool only_changes = true);
    bool is_still() { return app.draw(context()) == Ui::never; }

    /// One to a line.
    std::string clipped_labels();

    AnyMatch& match() { return app.seat().match(); }
    template <class R>
    const typename R::State& state() {
        return match_of<R>(match()).state();
    }

    Offscreen screen;
    Profile profile;
    App app;

private:
    FrameContext context() { return {screen.canvas(), 1, static_cast<double>(microseconds_) / 1e6}; }

    TickClock clock_;
    std::int64_t microseconds_ = 0;
};

} // namespace igroteka::test
