// What a level says beside itself: its name, the counts, what the solver found, and where to go next.

#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/view/board_view.hpp"
#include "game/sokoban/view/names.hpp"

#include <algorithm>

namespace igroteka::sokoban {

Status Warehouse::status(Ui& ui, Services& services) {
    facts_ = lookup_.facts(ui, setup(), services.storage());
    find_stuck_boxes(services.settings());
    const Records& records = services.records();
    return {
        .heading = level_name(setup().source),
        .subheading = credit(setup().source),
        .figures = {count_figure(tr("Moves"), state().moves, records.best_in(Rules::name, moves_category(setup().key))),
                    count_figure(tr("Pushes"), state().pushes,
                                 records.best_in(Rules::name, pushes_category(setup().key)))},
        .remark = remark(ui),
        .history = true};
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
        return {std::string(tr("A box is stuck for good.")), Tone::bad, find_way_back};
    if (const Progress progress = match().progress();
        progress.undone_turns > 0 && loaded_turns_ == progress.turns + progress.undone_turns)
        return {std::string(tr("Step through it with Redo, the wheel or the slider."))};
    if (state().moves == 0 && !match().can_redo() && facts_ && !facts_->moves.empty())
        return {facts_->moves_solve
                    ? tr_count("Solved before, in {} move.", "Solved before, in {} moves.", std::ssize(facts_->moves))
                    : std::string(tr("Its file has a saved game.")),
                Tone::quiet, go_through};
    return {};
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
    const std::optional<Options> next = facts_ && info.daily == 0 ? facts_->next : std::nullopt;
    // The player's place moves on, even if they now quit; but only if this level is that place.
    if (next && !info.unranked && !std::exchange(moved_on_, true) &&
        level_id(Rules::configure({.options = current_level(services.settings())})) == level_id(setup()))
        set_current_level(services.settings(), *next);

    const auto fewest_pushes = services.records().best_in(Rules::name, pushes_category(setup().key));
    Action leave = choose_level;
    leave.label = is_test_play() ? translatable("Editor") : leave.label;
    return {.title = tr("Solved!"),
            .result = tr_count("{} move", "{} moves", state().moves) + " · " +
                      tr_count("{} push", "{} pushes", state().pushes),
            .is_record = services.records().is_record(match()) ||
                         (fewest_pushes && fewest_pushes->started == info.started && !info.unranked),
            .since = facts_ ? won_at_ + 0.2 : Ui::never,
            .first = next ? next_level : leave,
            .second = same_level};
}

} // namespace igroteka::sokoban
