#include "game/shell/game_actions.hpp"

#include "game/shell/shell.hpp"

namespace igroteka {

const KeyMap& GameActions::keys() const {
    return shell_.runner().keys();
}

bool GameActions::waits_for_start() const {
    const GameRunner& runner = shell_.runner();
    const Progress progress = runner.match().progress();
    return runner.game().facts().start_button && !progress.moving && !progress.over && !runner.watching();
}

bool GameActions::waits_for_player() const {
    const GameRunner& runner = shell_.runner();
    return waits_for_start() || runner.paused() || runner.clock().stopped_by(PlayClock::Reason::tip);
}

bool GameActions::has_arrow_buttons() const {
    const GameRunner& runner = shell_.runner();
    const ArrowButtons wanted = runner.mode().arrow_buttons;
    return !runner.watching() && keys().players() == 1 &&
           (wanted == ArrowButtons::always || (wanted == ArrowButtons::for_touch && ui_.by_hand()));
}

bool GameActions::allowed(When when) const {
    const GameRunner& runner = shell_.runner();
    const bool over = runner.match().over();
    switch (when) {
    case When::always: return true;
    case When::unfinished: return !over;
    case When::playing: return !over && !runner.paused() && !runner.watching();
    case When::steering: return !over && !runner.paused();
    case When::over: break;
    }
    return over;
}

ActionState GameActions::state_of(const Action& action) const {
    ActionState state = shell_.runner().board().state_of(action);
    state.enabled &= allowed(action.when);
    refine_common(action, state);
    state.enabled &= !state.hidden;
    return state;
}

void GameActions::refine_common(const Action& action, ActionState& state) const {
    const GameRunner& runner = shell_.runner();
    const AnyMatch& match = runner.match();
    if (action == actions::undo || action == actions::redo) {
        state.hidden = !runner.mode().undo;
        state.enabled = action == actions::undo ? match.can_undo() : match.can_redo();
    } else if (action == actions::hint) {
        state.hidden |= !runner.mode().computer;
        state.enabled &= !runner.watching();
    } else if (action == actions::watch) {
        state.hidden |= !runner.mode().computer;
        state.label = runner.watching() ? tr("Take over") : "";
        state.icon = runner.watching() ? "play" : "";
    } else if (action == actions::slower || action == actions::faster) {
        const double last = action == actions::slower ? CommandSource::least_speed : CommandSource::top_speed;
        state.enabled = runner.watching() && runner.computer()->speed() != last;
    } else if (action == actions::pause && waits_for_player()) {
        state.label = runner.paused() ? tr("Continue") : tr("Start");
        state.icon = "play";
    } else if (action == actions::replay) {
        state.enabled = match.begun();
    } else if (action == actions::review) {
        state.enabled = match.can_undo();
    }
}

void GameActions::perform(const ActionEvent& event) {
    GameRunner& runner = shell_.runner();
    if (!event.released && perform_common(event.action))
        return;
    if (!event.released && event.action.when == When::steering && runner.watching())
        return runner.stop_watching();
    runner.board().act(event, ui_, shell_);
}

bool GameActions::perform_common(const Action& action) {
    GameRunner& runner = shell_.runner();
    const AnyMatch& match = runner.match();
    Computer* computer = runner.computer();
    if (action == actions::undo || action == actions::redo) {
        shell_.play(sounds::rewind(), 0);
        runner.go_to_turn(match.turns() + (action == actions::undo ? -1 : 1));
    } else if (action == actions::hint) {
        // A pause would hide it.
        runner.resume();
        computer->ask_for_hint(runner.game().facts().hint_effort);
        shell_.play(sounds::hint(), 0);
    } else if (action == actions::renew_hint) {
        if (!computer->thinking())
            computer->ask_for_hint(Effort::strong);
    } else if (action == actions::own_hint) {
        // It counts as the computer's would, and takes the place of that.
        computer->ask_for_hint(Effort::quick);
        computer->stop();
    } else if (action == actions::watch) {
        runner.watching() ? runner.stop_watching() : runner.start_watching();
    } else if (action == actions::slower || action == actions::faster) {
        computer->set_speed(action == actions::slower ? computer->speed() / 2 : computer->speed() * 2);
    } else if (action == actions::pause && waits_for_start() && !runner.paused()) {
        runner.board().act({actions::start}, ui_, shell_);
    } else if (action == actions::pause) {
        waits_for_player() ? runner.resume() : runner.pause();
    } else if (action == actions::new_game) {
        shell_.launcher().request_next(runner.shared_match(), match.choice().mode);
    } else if (action == actions::modes) {
        shell_.ask(Screen::modes);
    } else if (action == actions::replay) {
        shell_.ask(Screen::replay);
    } else if (action == actions::review) {
        shell_.ask(ReviewRequest{runner.shared_match(), true});
    } else if (action == actions::choose({}, {})) {
        shell_.ask(Screen::chooser);
    } else {
        return false;
    }
    return true;
}

bool GameActions::escape() {
    GameRunner& runner = shell_.runner();
    const bool solves = runner.computer() && runner.game().facts().watch == GameFacts::Watch::solves;
    if (solves && runner.watching())
        runner.stop_watching();
    else if (solves && runner.computer()->thinking())
        runner.computer()->stop();
    else if (!runner.in_motion())
        return runner.board().cancel();
    // Where moves can be taken back, nothing is so urgent that a tool may not be put down first.
    else if (!runner.mode().undo || !runner.board().cancel())
        runner.pause();
    return true;
}

} // namespace igroteka
