#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"

#include <algorithm>
#include <tuple>

namespace igroteka::jigsaw {
namespace {

Advice<Command> fit(const Sight& sight, int piece, Cell origin, int turn) {
    Advice<Command> advice{Verdict::found, {}};
    const int quarters = (turn - sight.state.pieces[piece].turn + 4) % 4;
    advice.commands.assign(quarters == 3 ? 1 : quarters, Turn{piece, quarters != 3});
    advice.commands.emplace_back(Move{piece, origin + turned(sight.setup.home_of(piece), turn)});
    return advice;
}

} // namespace

Advice<Command> Adviser::advise(const Sight& sight, Effort /*effort*/, const Cancel& /*cancel*/) const {
    const Setup& setup = sight.setup;
    const State& state = sight.state;
    const std::vector<int> sizes = group_sizes(state);
    const auto weight = [&](const Piece& piece) { return piece.placed ? most_pieces : sizes[piece.group]; };
    // The best is beside the assembled part touched last: a gap with many neighbours, and otherwise the frame.
    std::tuple<bool, int, int, bool> best{false, -1, 0, false};
    int loose = 0;
    int anchor = -1;
    for (int index = 0; index < setup.count(); ++index) {
        for (const Direction way : all_directions) {
            const int other = setup.neighbour(index, way);
            if (other < 0 || state.pieces[index].placed)
                continue;
            const Piece& beside = state.pieces[other];
            if (beside.tray != 0 || beside.group == state.pieces[index].group ||
                (state.pieces[index].tray == 0 && weight(beside) < weight(state.pieces[index])))
                continue;
            const auto touching = std::count_if(all_directions.begin(), all_directions.end(), [&](Direction side) {
                const int next = setup.neighbour(index, side);
                return next >= 0 && state.pieces[next].group == beside.group;
            });
            if (const std::tuple rank{weight(beside) > 1, beside.layer, static_cast<int>(touching),
                                      setup.is_edge(index)};
                rank > best) {
                best = rank;
                loose = index;
                anchor = other;
            }
        }
    }
    // With nothing to build on, or nothing left to add, a corner goes to its place.
    if (anchor < 0 || (setup.has_grid && !std::get<0>(best)))
        return fit(sight, 0, {}, 0);
    return fit(sight, loose, origin_of(setup, state, anchor), state.pieces[anchor].turn);
}

} // namespace igroteka::jigsaw
