#pragma once

#include "engine/gfx/offscreen.hpp"
#include "engine/platform/desktop/desktop.hpp"
#include "game/shell/app.hpp"
#include "tests/support/games.hpp"

namespace igroteka::test {

/// A desktop with no window: a clipboard that all share, and any keyboard layout.
class TestPlatform final : public Desktop {
public:
    static inline std::string clipboard;
    /// While this is set, a request to paste waits, as in a browser that is asking the player.
    bool holds_paste = false;
    /// The keys that differ from a US keyboard's.
    std::map<SDL_Scancode, SDL_Keycode> layout;
    Path downloads;

    void copy_text(const std::string& text) override { clipboard = text; }
    void ask_to_paste() override { asked_ = true; }
    std::optional<std::string> take_pasted() override;
    std::string save_download(std::string title, std::string_view extension, std::string_view bytes) const override;
    SDL_Keycode key_at(SDL_Scancode place) const override;

private:
    bool asked_ = false;
};

/// The whole program without a window, on a clock that the test turns.
class Driver {
    /// First, so that it goes last: cancelled work must not outlive a test's folder.
    struct IdleAtEnd {
        ~IdleAtEnd() { workers().wait_until_idle(); }
    } idle_at_end_;

public:
    explicit Driver(const LaunchRequest& request, const Path& data_folder = {}, Cell size = {640, 480});
    ~Driver() { profile.flush(); }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    /// Unless `hasty`, each input is followed by settle().
    void send(const Input& input);
    /// A key by what it means on the platform's layout.
    void key(SDL_Keycode key, Modifiers modifiers = Modifiers::none);
    /// A key by its place; `meaning`, if given, is what the layout makes of it.
    void press(SDL_Scancode place, SDL_Keycode meaning = SDLK_UNKNOWN, bool repeat = false);
    void release(SDL_Scancode place) { send({.kind = Input::Kind::key_up, .place = place}); }
    void tap(SDL_Scancode place, SDL_Keycode meaning = SDLK_UNKNOWN);
    void point_at(Point place);
    void click(Point place);
    /// Throws if the widget is not on the screen.
    void click(Id widget) { click(box_of(widget).centre()); }
    /// Opens More, and clicks the action of that name there.
    void choose_from_menu(std::string_view action);
    void drag(Point from, Point to);
    /// And waits for the file to be read.
    void drop(const Path& file) { drop_all({file}); }
    void drop_all(const std::vector<Path>& files);
    bool shows(Id widget) { return app.ui().box_of(widget).has_value(); }
    Rect box_of(Id widget);

    void show(Screen page);
    void launch(const LaunchRequest& request);
    /// Waits for saves to be read and for the file queue, and lets the screen catch up.
    void settle();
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

    Shell& shell() { return app.shell(); }
    GameRunner& runner() { return app.shell().runner(); }
    Screen current() { return app.navigator().current(); }
    ReplayScreen& replay() { return *app.navigator().replay(); }
    AnyMatch& match() { return *runner().shared_match(); }
    template <class R>
    const typename R::State& state() {
        return match_of<R>(match()).state();
    }

    bool hasty = false;
    Offscreen screen;
    TestPlatform platform;
    Profile profile;
    App app;

private:
    FrameContext context() { return {screen.canvas(), 1, static_cast<double>(microseconds_) / 1e6}; }

    TickClock clock_;
    std::int64_t microseconds_ = 0;
};

} // namespace igroteka::test
