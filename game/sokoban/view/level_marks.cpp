#include "game/sokoban/view/level_marks.hpp"

#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

ProgressByBoard progress_in(const PlaysByBoard& boards) {
    ProgressByBoard all;
    for (const auto& [key, plays] : boards) {
        BoardProgress& progress = all[key];
        for (const Play& play : plays) {
            const Mark mark = !play.solves       ? Mark::under_way
                              : !is_human(play)  ? Mark::computers
                              : is_players(play) ? Mark::own
                                                 : Mark::imported;
            progress.mark = std::max(progress.mark, play.deleted ? Mark::none : mark);
        }
        if (const Play* best = best_solution(plays, Aim::moves, is_human))
            progress.fewest_moves = best->move_count();
    }
    return all;
}

BoardProgress progress_of(const std::string& key, const ProgressByBoard& kept, const Records& records) {
    const auto found = kept.find(key);
    const BoardProgress progress = found == kept.end() ? BoardProgress() : found->second;
    const auto record = records.best_in(Rules::name, moves_category(key));
    if (!record)
        return progress;
    const auto moves = static_cast<int>(record->value);
    return {Mark::own, progress.is_solved() ? std::min(progress.fewest_moves, moves) : moves};
}

std::vector<std::string> keys_of(const Collection& collection) {
    std::vector<std::string> keys;
    keys.reserve(collection.levels.size());
    for (const Level& level : collection.levels)
        keys.push_back(level.flaw ? "" : board_key(grid_of(level.rows)));
    return keys;
}

std::string solved_text(std::span<const std::string> keys, const ProgressByBoard& kept, const Records& records) {
    const auto solved = std::ranges::count_if(
        keys, [&](const std::string& key) { return progress_of(key, kept, records).is_solved(); });
    return tr("Solved: {}", std::to_string(solved) + " / " + std::to_string(keys.size()));
}

} // namespace igroteka::sokoban
