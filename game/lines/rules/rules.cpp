#include "game/lines/rules/rules.hpp"

#include "game/lines/rules/clearing.hpp"
#include "game/lines/rules/puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace igroteka::lines {
namespace {

void fill_hint_row(const Variant& variant, State& state, int length) {
    while (std::ssize(state.next) < length) {
        const bool is_joker = variant.jokers && state.random.below(balls_per_joker) == 0;
        state.next.push_back(is_joker ? joker : static_cast<BallColour>(1 + state.random.below(variant.colours)));
    }
}

void mark_landings(const Variant& variant, State& state) {
    if (!variant.shows_landing)
        return;
    std::vector<Cell> free = state.board.cells_with(no_ball);
    while (state.landing.size() < state.next.size() && !free.empty()) {
        const Cell cell = state.random.pick(free);
        state.landing.push_back(cell);
        std::erase(free, cell);
    }
}

/// The cell marked for the ball if that is free, or else a random one that no other ball is waiting for.
Cell place_for(State& state, std::vector<Cell> empty, const std::vector<Cell>& marks, std::size_t ball) {
    if (ball < marks.size() && state.board[marks[ball]] == no_ball)
        return marks[ball];
    for (const Cell mark : marks)
        if (empty.size() > 1)
            std::erase(empty, mark);
    return state.random.pick(empty);
}

/// False if a ball found no empty cell, which leaves the hint row empty.
bool add_balls(const Variant& variant, State& state, int count, Events& events) {
    fill_hint_row(variant, state, count);
    const std::vector<BallColour> row = std::exchange(state.next, {});
    const std::vector<Cell> marks = std::exchange(state.landing, {});
    for (std::size_t ball = 0; ball < row.size(); ++ball) {
        std::vector<Cell> empty = state.board.cells_with(no_ball);
        if (empty.empty())
            return false;
        const Cell cell = place_for(state, std::move(empty), marks, ball);
        state.board[cell] = row[ball];
        events.emplace_back(Spawned{{cell, row[ball]}});
    }
    fill_hint_row(variant, state, variant.balls_per_turn);
    return true;
}

/// True if any ball was removed.
bool check_lines(const Variant& variant, State& state, bool scores, Events& events) {
    std::vector<Ball> removed = clear_shapes(state.board, variant);
    if (removed.empty())
        return false;
    const int points = scores ? points_for(variant.scoring, static_cast<int>(removed.size())) : 0;
    state.score += points;
    if (state.selected && state.board[*state.selected] == no_ball)
        state.selected.reset();
    events.emplace_back(Cleared{std::move(removed), points});
    return true;
}

void end_game(State& state, Events& events) {
    state.over = true;
    events.emplace_back(Ended{});
}

void bring_new_balls(const Variant& variant, State& state, Events& events) {
    if (add_balls(variant, state, variant.balls_per_turn, events))
        check_lines(variant, state, variant.added_balls_score, events);
    mark_landings(variant, state);
    if (count_balls(state.board) == state.board.size())
        end_game(state, events);
}

Effect select(State& state, Cell cell, Events& events) {
    if (state.selected == cell)
        return Effect::ignored;
    state.selected = cell;
    events.emplace_back(Selected{cell});
    return Effect::changed;
}

Effect move_selected(const Variant& variant, State& state, Move move, Events& events) {
    std::vector<Cell> path = find_path(state.board, move.from, move.to);
    if (path.empty()) {
        events.emplace_back(Blocked{move.to});
        return Effect::ignored;
    }
    std::swap(state.board[move.from], state.board[move.to]);
    state.selected.reset();
    events.emplace_back(Moved{std::move(path), state.board[move.to]});
    const bool cleared = check_lines(variant, state, true, events);
    if (!variant.is_puzzle() && !cleared)
        bring_new_balls(variant, state, events);
    else if (variant.is_puzzle() && (--state.moves_left <= 0 || count_balls(state.board) == 0))
        end_game(state, events);
    return Effect::ended_turn;
}

Effect obey(const Variant& variant, State& state, const Command& command, Events& events) {
    const auto* click = std::get_if<Click>(&command);
    if (!click && !variant.is_puzzle()) {
        bring_new_balls(variant, state, events);
        return Effect::ended_turn;
    }
    if (!click || !state.board.contains(click->cell))
        return Effect::ignored;
    if (state.board[click->cell] != no_ball)
        return select(state, click->cell, events);
    return state.selected ? move_selected(variant, state, {*state.selected, click->cell}, events) : Effect::ignored;
}

} // namespace

State Rules::start(const Setup& setup, Events& events) {
    const Variant& variant = setup.variant;
    State state;
    state.random = Random(setup.seed);
    if (variant.is_puzzle()) {
        const Puzzle& puzzle = puzzles()[setup.puzzle - 1];
        state.board = puzzle.board;
        state.moves_left = static_cast<int>(puzzle.solution.size());
        return state;
    }
    state.board = Board(variant.width, variant.height);
    state.next = setup.opening;
    state.microseconds_left = variant.seconds * 1'000'000;
    add_balls(variant, state, variant.first_balls, events);
    check_lines(variant, state, false, events);
    mark_landings(variant, state);
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, const Command& command, Events& events) {
    const Effect effect = state.over ? Effect::ignored : obey(setup.variant, state, command, events);
    state.clock_started |= has_clock(setup) && effect != Effect::ignored;
    return effect;
}

Effect Rules::tick(const Setup& /*setup*/, State& state, int microseconds, Events& events) {
    if (!running(state))
        return Effect::ignored;
    state.microseconds_left = std::max(0, state.microseconds_left - microseconds);
    if (state.microseconds_left == 0) {
        state.selected.reset();
        end_game(state, events);
    }
    return Effect::changed;
}

std::string Rules::category(const Setup& setup) {
    const Variant& variant = setup.variant;
    const std::string_view mode = modes[static_cast<int>(setup.mode)];
    if (setup.mode == Mode::puzzle)
        return fmt::format("{}-{}", mode, setup.puzzle);
    if (setup.mode != Mode::custom)
        return std::string(mode);
    return fmt::format("{}-{}x{}-c{}-l{}-b{}{}", mode, variant.width, variant.height, variant.colours, variant.length,
                       variant.balls_per_turn, variant.jokers ? "-jokers" : "");
}

Standing Rules::standing(const Setup& setup, const State& state) {
    if (setup.mode != Mode::puzzle)
        return {.value = state.score, .counts = state.score > 0};
    const auto allowed = std::ssize(puzzles()[setup.puzzle - 1].solution);
    return {.value = allowed - state.moves_left, .lower_is_better = true, .counts = is_solved(setup, state)};
}

} // namespace igroteka::lines
