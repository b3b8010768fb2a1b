#include "game/sliding/rules/rules.hpp"

#include "engine/core/folders.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sliding {
namespace {

void shuffle_by_moves(Board& board, Random& random) {
    constexpr int moves = 100;
    for (int made = 0; made < moves;) {
        const Cell cell = place_of(board, blank) + offset(random.pick(all_directions));
        if (board.contains(cell)) {
            slide(board, board[cell]);
            ++made;
        }
    }
}

void shuffle_uniformly(Board& board, Random& random) {
    std::vector<Tile> tiles(board.begin(), board.end());
    do {
        random.shuffle(tiles);
        for (int index = 0; index < board.size(); ++index)
            board[board.cell_at(index)] = tiles[index];
    } while (!is_solvable(board));
}

} // namespace

std::vector<Tile> tiles_sliding_with(const Board& board, Tile tile) {
    const Cell end = place_of(board, tile);
    Cell cell = place_of(board, blank);
    if (!board.contains(end) || (cell.x != end.x && cell.y != end.y))
        return {};
    std::vector<Tile> tiles;
    while (cell != end) {
        cell = cell + Cell{std::clamp(end.x - cell.x, -1, 1), std::clamp(end.y - cell.y, -1, 1)};
        tiles.push_back(board[cell]);
    }
    return tiles;
}

State Rules::start(const Setup& setup, std::vector<Slid>& /*events*/) {
    Random random(setup.seed);
    State state{solved_board(setup.size)};
    while (is_solved(state.board))
        (setup.size == Cell{3, 3} && !setup.timed ? shuffle_by_moves : shuffle_uniformly)(state.board, random);
    if (setup.timed)
        state.stopwatch = Stopwatch();
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, const Command& command, std::vector<Slid>& events) {
    if (command.tile == Command::pause().tile)
        return running(state) && !std::exchange(state.stopwatch->paused, true) ? Effect::changed : Effect::ignored;
    const std::vector<Tile> tiles = tiles_sliding_with(state.board, command.tile);
    if (over(state) || tiles.empty())
        return Effect::ignored;
    for (const Tile tile : tiles) {
        events.push_back({tile, place_of(state.board, tile)});
        slide(state.board, tile);
        ++state.moves;
    }
    if (std::optional<Stopwatch>& watch = state.stopwatch) {
        const int rows = std::min(tiles_in_order(state.board) / setup.size.x, split_count(setup.size));
        watch->splits.resize(std::max<std::size_t>(watch->splits.size(), rows), watch->ticks);
    }
    return Effect::ended_turn;
}

Effect Rules::tick(const Setup& /*setup*/, State& state, int /*microseconds*/, std::vector<Slid>& /*events*/) {
    if (!running(state))
        return Effect::ignored;
    ++state.stopwatch->ticks;
    return Effect::changed;
}

std::string Rules::category(const Setup& setup) {
    return std::string(setup.timed ? speed_mode : modes[static_cast<int>(setup.face)]) + "-" + size_text(setup.size);
}

bool is_timed_category(std::string_view category) {
    return category.starts_with(speed_mode);
}

Standing Rules::standing(const Setup& /*setup*/, const State& state) {
    if (!state.stopwatch)
        return {.value = state.moves, .lower_is_better = true, .counts = over(state)};
    const Stopwatch& watch = *state.stopwatch;
    // A script's solve takes no time, and would never be beaten.
    Standing standing{.value = milliseconds_in(watch.ticks),
                      .lower_is_better = true,
                      .counts = over(state) && !watch.paused && watch.ticks > 0};
    standing.splits.reserve(watch.splits.size());
    for (const Tick split : watch.splits)
        standing.splits.push_back(milliseconds_in(split));
    return standing;
}

Advice<Command> Adviser::advise(const Board& board, Effort effort, const Cancel& cancel) {
    std::vector<Tile>& tiles = solution_.tiles;
    drop_moves_made(solved_for_, tiles, board);
    // A way that was not known to be the shortest may be by now, or there may be time to find out.
    if (tiles.empty() || (!solution_.optimal && is_solved_optimally({board.width(), board.height()}))) {
        const std::optional<Solution> found =
            solve(board, cache_folder(), cancel, effort == Effort::hasty ? Patience::little : Patience::enough);
        if (!found)
            return {Verdict::impossible, {}};
        solved_for_ = board;
        if (tiles.empty() || found->tiles.size() <= tiles.size())
            solution_ = *found;
    }
    solution_.optimal |= std::ssize(tiles) == distance_from_home(board);
    Advice<Command> advice{Verdict::found, {}, solution_.optimal};
    for (const Tile tile : tiles)
        advice.commands.push_back({tile});
    return advice;
}

} // namespace igroteka::sliding
