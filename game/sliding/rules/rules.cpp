#include "game/sliding/rules/rules.hpp"

#include "engine/core/folders.hpp"

#include <algorithm>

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
        (setup.size == Cell{3, 3} ? shuffle_by_moves : shuffle_uniformly)(state.board, random);
    return state;
}

Effect Rules::apply(const Setup& /*setup*/, State& state, const Command& command, std::vector<Slid>& events) {
    const std::vector<Tile> tiles = tiles_sliding_with(state.board, command.tile);
    if (over(state) || tiles.empty())
        return Effect::ignored;
    for (const Tile tile : tiles) {
        events.push_back({tile, place_of(state.board, tile)});
        slide(state.board, tile);
        ++state.moves;
    }
    return Effect::ended_turn;
}

std::string Rules::category(const Setup& setup) {
    return std::string(modes[static_cast<int>(setup.face)]) + "-" + size_text(setup.size);
}

Standing Rules::standing(const Setup& /*setup*/, const State& state) {
    return {.value = state.moves, .lower_is_better = true, .counts = over(state)};
}

Advice<Command> Adviser::advise(const Board& board, Effort /*effort*/, const Cancel& cancel) {
    std::vector<Tile>& tiles = solution_.tiles;
    auto next = tiles.begin();
    for (; next != tiles.end() && solved_for_ != board; ++next)
        slide(solved_for_, *next);
    tiles.erase(tiles.begin(), next);
    if (tiles.empty()) {
        const std::optional<Solution> found = solve(board, cache_folder(), cancel);
        if (!found)
            return {Verdict::impossible, {}};
        solved_for_ = board;
        solution_ = *found;
    }
    Advice<Command> advice{Verdict::found, {}, solution_.optimal};
    for (const Tile tile : tiles)
        advice.commands.push_back({tile});
    return advice;
}

} // namespace igroteka::sliding
