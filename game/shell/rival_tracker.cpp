#include "game/shell/rival_tracker.hpp"

#include "game/shell/shell.hpp"

namespace igroteka {

void RivalTracker::follow(Ui& ui, Shell& shell) {
    GameRunner& runner = shell.runner();
    const AnyMatch& match = runner.match();
    if (rival_changes_ != runner.rival_changes() || ranked_ == match.info().unranked) {
        rival_changes_ = runner.rival_changes();
        ranked_ = !match.info().unranked;
        start(runner.game(), match);
    }
    if (ui.has_ended(player_)) {
        // Its game goes into the save, and is then read like anyone's.
        if (Rival played = player_.take(); played.result || !played.replay.empty()) {
            hands_in_ = true;
            shell.ask([&runner, played = std::move(played), changes = rival_changes_] {
                if (runner.rival_changes() == changes)
                    runner.set_rival(played);
            });
        }
    }
    if (ui.has_ended(reader_))
        game_ = reader_.take();
    if (game_)
        game_->keep_pace_with(match);
}

void RivalTracker::start(const Game& game, const AnyMatch& match) {
    player_.cancel();
    reader_.cancel();
    game_.reset();
    hands_in_ = false;
    rival_ = ranked_ ? match.info().rival : std::nullopt;
    rivalry_ = rival_ ? game.rivalry(match.choice()) : Rivalry();
    if (!rival_ || !rivalry_.possible)
        return rival_.reset();
    // A save may say anything.
    rival_->name = shown_name(rival_->name);
    if (rival_->result && !is_possible_result(*rival_->result))
        rival_->result.reset();
    if (!rival_->replay.empty())
        reader_.start([rival = *rival_, kind = &match.kind(), deal = match.choice()](const Cancel& /*cancel*/) {
            return RivalGame::open(rival, *kind, deal);
        });
    else if (rival_->is_computer() && !rival_->result && rivalry_.computer)
        player_.start([rivalry = rivalry_, kind = rival_->kind](const Cancel& cancel) {
            return computer_rival(rivalry, kind, cancel);
        });
    rival_->replay = std::string();
}

} // namespace igroteka
