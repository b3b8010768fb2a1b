// What a level says beside itself: its name, the counts, what the solver found, and where to go next.

#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/view/board_view.hpp"
#include "game/sokoban/view/names.hpp"

#include <algorithm>

namespace igroteka::sokoban {

Status Warehouse::status(Ui& ui, Services& services) {
    lookup_.update(ui, setup(), services);
    follow_lookup(services);
    // The keeper arrives after this, in what would be the last frame.
    if (has_moved_)
        ui.animate();
    find_stuck_boxes(services.settings());
    const Records& records = services.records();
    const bool in_reverse = setup().map.pulls;
    const bool is_daily = match().info().daily != 0;
    const bool has_neighbours = !state_of(level_after).hidden;
    return {.heading = is_daily ? std::string(tr("Level of the day")) : level_name(setup().source),
            .subheading = in_reverse ? std::string(tr("In reverse"))
                          : is_daily ? std::string(grade_name(setup().source.number))
                                     : credit(setup().source),
            .neighbours = has_neighbours ? std::vector{level_before, level_after} : std::vector<Action>(),
            .figures = {count_figure(tr("Moves"), state().moves, best_by(Aim::moves, records)),
                        count_figure(in_reverse ? tr("Pulls") : tr("Pushes"), state().pushes,
                                     best_by(Aim::pushes, records))},
            .remark = remark(ui),
            .history = true};
}

/// The player's record, unless another's solution is as short.
std::optional<Records::Best> Warehouse::best_by(Aim aim, const Records& records) const {
    auto record = records.best_in(Rules::name, (aim == Aim::moves ? moves_category : pushes_category)(setup().key));
    const Play* play = best_solution(lookup_.plays(), aim);
    const int count = play ? play->length_by(aim).first : 0;
    if (!play || (record && record->value < count + (is_players(*play) ? 1 : 0)))
        return record;
    return Records::Best{.value = count};
}

Remark Warehouse::remark(Ui& ui) {
    const auto& hint = match().hint();
    if (hint && hint->verdict == Verdict::impossible)
        return remark_when_lost(ui);
    way_back_.cancel();
    searched_at_.reset();
    if (hint && hint->verdict == Verdict::unknown)
        return {std::string(tr("No solution was found in time. There may still be one.")), Tone::plain};
    if (hint) {
        const auto pushes = std::count_if(hint->commands.begin(), hint->commands.end(),
                                          [](const Command& each) { return is_push(each.moves[0]); });
        return {
            tr_count("It can be solved from here, in {} push.", "It can be solved from here, in {} pushes.", pushes),
            Tone::good};
    }
    if (!stuck_.empty())
        return {std::string(tr("A box is stuck for good.")), Tone::bad,
                setup().map.pulls ? actions::undo : find_way_back};
    if (meeting_)
        return {std::string(tr("This meets your play in reverse.")), Tone::good, join_lines};
    return state().pushes == 0 && !match().can_redo() ? remark_at_start() : Remark();
}

Remark Warehouse::remark_at_start() const {
    if (setup().map.pulls)
        return {
            std::string(tr(
                "Start anywhere, and pull the boxes back to the marks or to a bookmark. Shift walks without pulling.")),
            Tone::quiet, turn_round};
    const Plays& plays = lookup_.plays();
    std::string text;
    if (const Play* play = best_solution(plays, Aim::moves, is_human))
        text = tr_count("Solved before, in {} move.", "Solved before, in {} moves.", play->move_count());
    else if (best_solution(plays, Aim::moves))
        text = tr("A computer has solved it.");
    else if (!std::ranges::all_of(plays, &Play::deleted))
        text = tr("It has an unfinished game.");
    return text.empty() || state().moves > 0 ? Remark() : Remark{text, Tone::quiet, show_solutions};
}

Remark Warehouse::remark_when_lost(Ui& ui) {
    if (std::exchange(searched_at_, match().turn_stamp()) != match().turn_stamp())
        way_back_.start([history = History(setup(), match().session().recording()),
                         map = setup().map](const Cancel& cancel) { return history.turns_back_to_hope(map, cancel); });
    if (ui.has_ended(way_back_))
        turns_back_ = way_back_.take();
    if (way_back_.busy())
        return {std::string(tr("Impossible from here. Looking for where it went wrong…")), Tone::bad};
    if (state().pushes == 0)
        return {std::string(tr("This level cannot be solved.")), Tone::bad};
    if (!turns_back_)
        return {std::string(tr("Impossible from here.")), Tone::bad};
    return {std::string(tr("Impossible from here.")), Tone::bad, take_way_back,
            tr_count("Undo {} turn", "Undo {} turns", *turns_back_)};
}

Ending Warehouse::ending(Ui& /*ui*/, Services& services) {
    const MatchInfo& info = match().info();
    const std::optional<Options> next = lookup_.place() && info.daily == 0 ? lookup_.place()->after : std::nullopt;
    // The player's place moves on, even if they now quit; but only if this level is that place.
    if (next && !info.unranked && !std::exchange(moved_on_, true) &&
        level_id(Rules::configure({.options = current_level(services.settings())})) == level_id(setup()))
        set_current_level(services.settings(), *next);

    const auto is_best = [&](Aim aim) {
        const auto best = best_by(aim, services.records());
        return best && best->started == info.started && !info.unranked;
    };
    Action leave = choose_level;
    leave.label = is_test_play() ? translatable("Editor") : leave.label;
    return {.title = tr("Solved!"),
            .result = tr_count("{} move", "{} moves", state().moves) + " · " +
                      tr_count("{} push", "{} pushes", state().pushes),
            .is_record = !is_test_play() && (is_best(Aim::moves) || is_best(Aim::pushes)),
            .since = lookup_.is_complete() ? won_at_ + 0.2 : Ui::never,
            .first = next ? next_level : leave,
            .second = show_solutions};
}

} // namespace igroteka::sokoban
