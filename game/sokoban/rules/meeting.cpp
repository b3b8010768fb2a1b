#include "game/sokoban/rules/meeting.hpp"

#include "game/sokoban/rules/routes.hpp"

#include <algorithm>

namespace igroteka::sokoban {
namespace {

std::vector<Step> until_last_box(std::vector<Step> steps) {
    while (!steps.empty() && !steps.back().box)
        steps.pop_back();
    return steps;
}

std::optional<std::string> spliced(const Map& level, const Position& meeting, std::span<const Step> pushed,
                                   std::span<const Step> pulled) {
    const Cell player = pushed.empty() ? level.player : pushed.back().player;
    if (pulled.empty() || !level.is_floor(player))
        return std::nullopt;
    const auto walk = Walker(level, meeting).walk(player, pulled.back().player);
    if (!walk)
        return std::nullopt;
    std::string moves;
    for (const Step& step : pushed)
        moves += letter_of(step.way);
    moves += *walk;
    for (auto step = pulled.rbegin(); step != pulled.rend(); ++step)
        moves += letter_of(opposite(step->way));
    Position position = Position::opening(level);
    moves = make_moves(level, position, moves);
    return position.won ? std::optional(moves) : std::nullopt;
}

} // namespace

std::optional<std::string> solution_by_meeting(const Map& map, std::string_view moves, std::string_view other) {
    const Map other_map = reversed(map);
    Position position = Position::opening(map);
    const std::vector<Step> own = until_last_box(steps_of(map, position.player, moves));
    const std::vector<Step> others = steps_of(other_map, Position::opening(other_map).player, other);
    make_moves(map, position, moves);

    Grid<std::uint8_t> has_box(map.floor.width(), map.floor.height());
    for (const Cell box : position.boxes)
        has_box[box] = 1;
    const auto counts = [&](Cell box) { return has_box.contains(box) && has_box[box] != 0 ? 0 : 1; };
    int unlike = 0;
    for (const Cell box : other_map.boxes)
        unlike += counts(box);
    for (std::size_t made = 0; made <= others.size(); ++made) {
        if (made > 0) {
            const Step& step = others[made - 1];
            if (!step.box)
                continue;
            unlike += counts(*step.box) - counts(*step.box - offset(step.way));
        }
        const auto part = std::span(others).first(made);
        if (unlike == 0)
            if (auto solution = map.pulls ? spliced(other_map, position, part, own) : spliced(map, position, own, part))
                return solution;
    }
    return std::nullopt;
}

} // namespace igroteka::sokoban
