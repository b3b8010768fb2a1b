#pragma once

#include "engine/platform/main_loop.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/shell/game_screen.hpp"
#include "game/shell/navigator.hpp"
#include "game/shell/program_actions.hpp"

namespace igroteka {

/// The whole window. Each input, and each frame, is one pass over the screen; what the pass asks for is carried out
/// after it.
class App final : public Application {
public:
    App(Profile& profile, Platform& platform, const Catalog& catalog)
        : App(profile, platform, catalog, profile.storage()) {}
    /// With pictures and levels from another storage than the profile's.
    App(Profile& profile, Platform& platform, const Catalog& catalog, const StoragePtr& library);

    /// One of these comes before the first frame, and may wait for saves to be read. Throws BadInput for a mode or
    /// option.
    void open(const LaunchRequest& request, Challenge challenge = {});
    void open(MatchPtr match);
    /// Carries out all that has been asked for, and waits for whatever that needs. It is for the start, before there
    /// is a window, and for pictures of the screen.
    void finish_requests() { carry_out(true); }

    Shell& shell() { return shell_; }
    Ui& ui() { return ui_; }
    Navigator& navigator() { return navigator_; }

    void advance(Tick ticks) override;
    void handle(const Input& input, const FrameContext& context) override;
    double draw(const FrameContext& context) override;
    Chores do_chores(Window& window, double now) override;
    bool wants_to_quit() const override { return program_actions_.quitting(); }

private:
    void note_input(const Input& input, double now);
    bool take_key(const Input& input);
    void pass(const Input& input, const FrameContext& context);
    ScreenLayout screen_and_header(const Rect& window, Rect& strip);
    /// True if anything was done, or is still under way.
    bool carry_out(bool waits);
    void carry_out(Request& request);
    void perform(const ActionEvent& event);
    void paste(const std::string& text);
    ActionHandler& own_actions();
    bool follow_window(Window& window);
    Chores watch_folder_and_date(double now);

    Shell shell_;
    Thumbnails thumbnails_;
    Ui ui_;
    Navigator navigator_{shell_, ui_};
    GameActions game_actions_{shell_, ui_};
    ProgramActions program_actions_{shell_, ui_, navigator_, game_actions_};
    GameScreen game_screen_{shell_, game_actions_};
    /// Music begins with the first move, and stops when the player has gone.
    double music_until_ = 0;
    std::vector<Path> dropped_;
    std::optional<Placement> placement_;
    Day day_shown_ = 0;
    bool told_of_silence_ = false;
};

} // namespace igroteka
