#pragma once

#include "engine/platform/main_loop.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/shell/notices.hpp"
#include "game/shell/screens.hpp"
#include "game/shell/tutor.hpp"

namespace igroteka {

/// The whole window: a header, and beneath it the game or one of the pages.
class App final : public Application {
public:
    /// Seat a game before the first frame.
    explicit App(Profile& profile) : App(profile, profile.folder()) {}
    /// With pictures and levels from another folder than the profile's.
    App(Profile& profile, const Path& library);

    Seat& seat() { return seat_; }
    Ui& ui() { return ui_; }
    Notices& notices() { return notices_; }
    Screen screen() const { return screens_.current(); }
    void show(Screen screen) { screens_.show(screen); }
    ReplayScreen* replay() { return screens_.replay(); }
    void set_teaching(bool teaching) { teaching_ = teaching; }
    /// Takes up a game that was opened from that file or, if it is finished or an exported replay, plays it back.
    void play_opened(MatchPtr match, const Path& file);
    /// Any file, as if dropped on the window. One that does not open gets a notice.
    void open_file(const Path& file);
    void choose_from(const Game& game, const Path& file) { screens_.choose_from(game, file); }

    void advance(Tick ticks) override;
    void handle(const Input& input, const FrameContext& context) override;
    double draw(const FrameContext& context) override;
    Chores do_chores(Window& window, double now) override;
    bool wants_to_quit() const override { return quitting_; }

private:
    void pass(const Input& input, const FrameContext& context);
    Input as_keys(const Input& input);
    Stage game_screen(Rect area);
    void take_shortcuts();

    bool follow_window(Window& window);

    Profile& profile_;
    Notices notices_;
    Seat seat_;
    Thumbnails thumbnails_;
    Ui ui_;
    Screens screens_{seat_, ui_};
    Tutor tutor_;
    bool teaching_ = true;
    /// Music begins with the first move, and stops when the player has gone.
    double music_until_ = 0;
    std::optional<Placement> placement_;
    bool fullscreen_ = false;
    bool told_of_silence_ = false;
    bool quitting_ = false;
};

} // namespace igroteka
