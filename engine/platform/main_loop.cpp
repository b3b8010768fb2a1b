#include "engine/platform/main_loop.hpp"

#include <SDL.h>

#include <algorithm>
#include <ostream>
#include <utility>

namespace igroteka {

double MainLoop::step() {
    // Commands then fall on the tick at which they were given, whatever the frame rate.
    catch_up();
    // The first picture does not wait for the events of a window that is only just opening.
    if (std::exchange(stepped_, true))
        pass_on_waiting_events();
    if (const std::optional<Input> repeat = controllers_.take_repeat(now()))
        deliver(*repeat);

    if (now() >= next_frame()) {
        draw();
        // Presenting may have waited a whole frame for the display. A turn made meanwhile must not miss the step that
        // fell due in that time, and SDL cannot say which came first.
        pass_on_waiting_events();
    }
    const Application::Chores chores = application_.do_chores(window_, now());
    if (chores.redraw)
        frame_wanted_ = 0;
    const bool controller_in_use = now() < awake_until_;
    window_.keep_awake(chores.keep_awake || controller_in_use);
    controllers_.start();
    const double due =
        std::min({next_frame(), chores.wake_at, controllers_.next_repeat(), controller_in_use ? awake_until_ : never});
    return std::max(0.0, due - now());
}

std::int64_t MainLoop::microseconds() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start_).count();
}

/// A click or key is answered at once; other frames keep to the display's rate.
double MainLoop::next_frame() const {
    if (window_.hidden())
        return never;
    return unanswered_since_ != never ? 0 : std::max(frame_wanted_, frame_allowed_);
}

FrameContext MainLoop::context() {
    Canvas& canvas = window_.canvas();
    return {canvas, window_.pixels_per_point(), now()};
}

void MainLoop::draw() {
    const double began = now();
    frame_wanted_ = application_.draw(context());
    constexpr double before_another_try = 0.05;
    if (!window_.present())
        frame_wanted_ = std::min(frame_wanted_, now() + before_another_try);

    // Counted from when the frame was due, so that waking late does not lower the rate.
    const double period = window_.frame_seconds();
    const bool on_time = began >= frame_allowed_ && began < frame_allowed_ + period;
    frame_allowed_ = (on_time ? frame_allowed_ : began) + period;
    if (frame_log_) {
        *frame_log_ << (now() - began) * 1e3;
        if (unanswered_since_ != never)
            *frame_log_ << ' ' << (now() - unanswered_since_) * 1e3;
        *frame_log_ << '\n';
    }
    unanswered_since_ = never;
}

void MainLoop::pass_on_waiting_events() {
    controllers_.poll();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        pass_on(event);
}

void MainLoop::pass_on(const SDL_Event& event) {
    closed_ = closed_ || event.type == SDL_QUIT;
    if (window_.handle(event))
        frame_wanted_ = 0;
    std::optional<Input> input = input_from(event, window_.pixels_per_mouse_step());
    if (Fingers::hears(event))
        input = fingers_.take(event, {window_.canvas().pixel_width(), window_.canvas().pixel_height()});
    if (input)
        deliver(*input);
    // A finger that has lifted points at nothing.
    if (event.type == SDL_MOUSEBUTTONUP && event.button.which == SDL_TOUCH_MOUSEID)
        deliver({Input::Kind::pointer_leave});
    for (const Input& press : controllers_.take(event, now()))
        deliver(press);
}

void MainLoop::deliver(const Input& input) {
    if (input.kind == Input::Kind::pointer_down || input.kind == Input::Kind::pointer_up ||
        input.kind == Input::Kind::key_down)
        unanswered_since_ = std::min(unanswered_since_, now());
    constexpr double awake_after_press = 300;
    if (input.pad != Pad::none)
        awake_until_ = now() + awake_after_press;
    application_.handle(input, context());
    frame_wanted_ = 0;
}

} // namespace igroteka
