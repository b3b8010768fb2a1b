#include "game/sokoban/rules/history.hpp"

#include "engine/core/workers.hpp"

#include <algorithm>
#include <numeric>

namespace igroteka::sokoban {

History::History(const Setup& setup, const Recording<Rules>& game)
    : start(game.origin.value_or(Position::opening(setup.map))) {
    Position position = start;
    for (const auto& [tick, action] : game.log.entries) {
        const auto* command = std::get_if<Command>(&action);
        if (command && !command->restarts()) {
            turns.push_back(make_moves(setup.map, position, command->moves));
            continue;
        }
        if (command)
            position = Position::opening(setup.map);
        else
            Rules::edit(setup, position, std::get<Edit>(action).json);
        start = position;
        turns.clear();
    }
    if (setup.map.pulls)
        first_jump = jump_to(setup.map, start.player);
}

std::string History::moves() const {
    std::string all = first_jump;
    for (const std::string& turn : turns)
        turn.starts_with('[') ? all = turn : all += turn;
    return all;
}

std::optional<int> History::turns_back_to_hope(const Map& map, const Cancel& cancel) const {
    // Only a push can lose a level, so the candidates are the moments just before each.
    std::vector<int> before_pushes;
    for (int turn = 0; turn < std::ssize(turns); ++turn)
        if (std::any_of(turns[turn].begin(), turns[turn].end(), is_push))
            before_pushes.push_back(turn);
    const auto is_solved = [&](int turn) {
        Position position = start;
        make_moves(map, position, std::accumulate(turns.begin(), turns.begin() + turn, std::string()));
        const Verdict verdict =
            solve(problem_of(map, position), {.seconds = 4, .threads = core_count()}, cancel).verdict;
        cancel.throw_if_requested();
        return verdict == Verdict::found;
    };
    // Whatever comes before a position that can be won can be won too. The slip is most often the last push.
    auto lost = before_pushes.end();
    if (!before_pushes.empty() && !is_solved(before_pushes.back()))
        lost = std::partition_point(before_pushes.begin(), before_pushes.end() - 1, is_solved);
    if (lost == before_pushes.begin())
        return std::nullopt;
    return static_cast<int>(turns.size()) - *(lost - 1);
}

std::vector<Command> as_turns(std::string_view moves) {
    std::vector<Command> turns;
    char before = 'U';
    for (const char letter : moves) {
        if (turns.empty() || (is_push(before) && letter != before))
            turns.emplace_back();
        turns.back().moves += before = letter;
    }
    return turns;
}

} // namespace igroteka::sokoban
