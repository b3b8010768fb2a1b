// What a level's keys and buttons do.

#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/rules/meeting.hpp"
#include "game/sokoban/view/board_view.hpp"
#include "game/sokoban/view/browser.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/kept_plays.hpp"
#include "game/sokoban/view/names.hpp"
#include "game/sokoban/view/solutions_page.hpp"

namespace igroteka::sokoban {

void Warehouse::act(const ActionEvent& event, Ui& ui, Services& services) {
    const Action& action = event.action;
    if (event.released)
        return;
    if (const std::optional<Direction> way = actions::direction_of(action)) {
        step(ui, *way, !event.shifted);
    } else if (action == restart && state().won) {
        // The solved game stays as it is.
        services.emit(actions::try_again);
    } else if (action == restart) {
        send({});
    } else if (action == zoom_in || action == zoom_out) {
        constexpr float zoom_step = 1.6F;
        camera_.zoom(action == zoom_in ? zoom_step : 1 / zoom_step);
    } else if (action == copy_solution) {
        services.platform().copy_text(History(setup(), match().session().recording()).moves());
        services.confirm(std::string(tr("The moves have been copied.")));
    } else if (action == find_way_back) {
        services.emit(actions::hint);
    } else if (action == take_way_back) {
        services.go_to_turn(match().turns() - turns_back_.value_or(0));
    } else if (action == join_lines) {
        finish_by_meeting(services);
    } else if (const std::optional<Play> play = action == bookmark ? play_so_far(match()) : std::nullopt) {
        keep_play(services, setup().key, *play);
        lookup_.look_again();
        services.confirm(std::string(tr("The bookmark is under “Solutions”.")));
    } else {
        act_on_level(action, services);
    }
}

void Warehouse::act_on_level(const Action& action, Services& services) {
    if (action == level_before || action == level_after || action == next_level) {
        wanted_side_ = action.value;
        follow_lookup(services);
    } else if (action == show_solutions) {
        services.open_page(make_solutions_page(match(), lookup_.plays(), services));
    } else if (action == turn_round) {
        play_level(services, setup().options(!setup().map.pulls));
    } else if (action == edit_level) {
        services.open_page(make_editor_page(services, {setup().source.title, setup().source.author, setup().rows()}));
    } else if (action == copy_board) {
        copy_level(setup(), services);
    }
}

ActionState Warehouse::state_of(const Action& action) const {
    const bool in_reverse = setup().map.pulls;
    const bool is_daily = match().info().daily != 0;
    if (action == restart)
        return {.enabled = state() != Position::opening(setup().map)};
    if (action == copy_solution)
        return {.enabled = state().moves > 0};
    if (action == bookmark)
        return {.enabled = state().pushes > 0};
    if (action == level_before || action == level_after)
        return {.enabled = !lookup_.place() || neighbour(action.value), .hidden = is_daily || is_test_play()};
    if (action == turn_round)
        return {.hidden = is_daily, .label = in_reverse ? tr("Play forwards") : ""};
    if (action == edit_level)
        return {.hidden = is_test_play()};
    if (action == actions::hint || action == actions::watch)
        return {.hidden = in_reverse};
    if (action == zoom_in || action == zoom_out)
        return {.enabled = action == zoom_in ? camera_.can_zoom_in() : camera_.zoomed(),
                .hidden = !camera_.is_needed()};
    if (action == choose_level && is_test_play())
        return {.label = tr("Editor"), .icon = "pencil"};
    return {};
}

bool Warehouse::paste(const std::string& text, Services& services) {
    if (!paste_moves(text, match(), services))
        paste_levels(text, services);
    return true;
}

const std::optional<Options>& Warehouse::neighbour(int side) const {
    return side < 0 ? lookup_.place()->before : lookup_.place()->after;
}

/// Does what had to wait for the files.
void Warehouse::follow_lookup(Services& services) {
    if (const int side = lookup_.place() ? std::exchange(wanted_side_, 0) : 0; side != 0)
        if (const std::optional<Options>& level = neighbour(side))
            play_level(services, *level);
    if (meeting_at_ != match().turn_stamp())
        meeting_.reset();
    if (!has_moved_ || has_commands() || !keeper_.arrived() || !lookup_.is_complete())
        return;
    has_moved_ = false;
    if (state().pushes == 0 || state().won)
        return;
    const Plays others = other_plays(services);
    const std::string moves = others.empty() ? "" : History(setup(), match().session().recording()).moves();
    for (const Play& other : others)
        if (auto solution = solution_by_meeting(setup().map, moves, other.moves);
            solution && (!meeting_ || solution->size() < meeting_->size()))
            meeting_ = std::move(solution);
    meeting_at_ = match().turn_stamp();
    // Going forwards the player may be after a better way than the one that they have met.
    if (setup().map.pulls)
        finish_by_meeting(services);
}

/// The player's unfinished lines that go the other way: bookmarks, games under way, and the start itself.
Plays Warehouse::other_plays(Services& services) const {
    const bool in_reverse = setup().map.pulls;
    Plays others(in_reverse ? 1 : 0);
    for (const Play& play : lookup_.plays())
        if (!play.solves && !play.deleted && is_human(play) && play.in_reverse() != in_reverse)
            others.push_back(play);
    for (const MatchPtr& each : services.unfinished(kind()).matches) {
        const Match<Rules>& game = match_of<Rules>(*each);
        if (game.setup().key == setup().key && game.setup().map.pulls != in_reverse && !game.info().unranked)
            others.push_back({History(game.setup(), game.session().recording()).moves()});
    }
    return others;
}

void Warehouse::finish_by_meeting(Services& services) {
    if (!meeting_)
        return;
    const bool is_own = !match().info().unranked;
    const Play solution{*std::exchange(meeting_, std::nullopt), true, is_own ? Whose::player : Whose::imported};
    keep_play(services, setup().key, solution);
    services.play(sounds::ending(true), 0.15);
    services.confirm(std::string(tr("The two ways have met, and make a solution.")));
    services.play_on(*match_after(setup(), solution), is_own);
}

} // namespace igroteka::sokoban
