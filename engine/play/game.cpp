#include "engine/play/game.hpp"

#include "engine/core/text.hpp"
#include "engine/play/rivalry.hpp"

#include <algorithm>

namespace igroteka {
namespace {

constexpr std::int64_t few_turns = 10;
constexpr std::int64_t many_turns = 30;

/// In turns or, where turns pass by themselves, in seconds.
std::int64_t effort_in(const AnyMatch& match) {
    return match.progress().real_time ? match.info().play_time / ticks_per_second : match.turns();
}

} // namespace

Game::Game(GameFacts facts) : facts_(std::move(facts)) {
    assert(facts_.modes.size() == facts_.kind.modes.size());
}

const ModeFacts& Game::mode(std::string_view name) const {
    return facts_.modes.at(name.empty() ? 0 : index_of_name(kind().modes, name, "mode"));
}

Rivalry Game::rivalry(const Choice& choice) const {
    return {.possible = players(choice) == 1};
}

std::vector<Action> Game::action_table() const {
    std::vector<Action> table = facts_.actions;
    const auto add = [&](bool applies, std::initializer_list<Action> common) {
        for (const Action& action : common)
            if (applies && !is_among(action, table))
                table.push_back(action);
    };
    const auto has_undo = [](const ModeFacts& each) { return each.undo; };
    Action watch = actions::watch;
    if (facts_.watch == GameFacts::Watch::solves)
        watch.label = translatable("Solve");
    add(std::any_of(facts_.modes.begin(), facts_.modes.end(), has_undo), {actions::undo, actions::redo});
    add(kind().parts.adviser, {actions::hint});
    add(kind().parts.adviser && facts_.watch != GameFacts::Watch::none, {watch, actions::slower, actions::faster});
    add(true, {actions::pause, actions::new_game});
    add(facts_.modes.size() > 1, {actions::modes});
    add(true, {actions::replay});
    add(facts_.reviews, {actions::review});
    return table;
}

MatchPtr best_to_continue(std::span<const MatchPtr> recent) {
    MatchPtr best;
    for (const MatchPtr& match : recent) {
        // A game undone to its start is kept for its redo, but is not what the player wants to continue.
        if (!match->can_undo() && match->can_redo())
            continue;
        const std::int64_t older = effort_in(*match);
        if (!best || effort_in(*best) < std::min(older, std::clamp(older / 10, few_turns, many_turns)))
            best = match;
    }
    return best;
}

bool is_well_under_way(const AnyMatch& match) {
    return effort_in(match) >= many_turns;
}

} // namespace igroteka
