#include "game/jigsaw/rules/rules.hpp"

#include "engine/core/random.hpp"
#include "game/jigsaw/rules/layout.hpp"
#include "game/jigsaw/rules/table.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace igroteka::jigsaw {
namespace {

int span_of(Cell apart) {
    return std::max(std::abs(apart.x), std::abs(apart.y));
}

/// Pieces that have been picked up.
class Handful {
public:
    Handful(const Setup& setup, State& state, Events& events) : setup_(setup), state_(state), events_(events) {}

    Effect operator()(const Move& move) {
        // Only roughly, at first: a piece may join a group at the very edge.
        const Cell limit = setup_.reach + setup_.cell * 2;
        const Cell by = Cell{std::clamp(move.to.x, -limit.x, limit.x), std::clamp(move.to.y, -limit.y, limit.y)} -
                        piece(move.piece).at;
        if (piece(move.piece).placed)
            return Effect::ignored;
        pick_up(move.piece, move.others);
        shift(by);
        for (const int index : held_)
            piece(index).tray = 0;
        events_.push_back({Event::Kind::dropped, move.piece});
        return put_down(move.piece, move.others.empty());
    }

    Effect operator()(const Turn& turn) {
        if (!setup_.rotation || piece(turn.piece).placed)
            return Effect::ignored;
        pick_up(turn.piece, {});
        const Cell pivot = piece(turn.piece).at;
        const int quarters = turn.clockwise ? 1 : 3;
        for (const int index : held_) {
            piece(index).at = pivot + turned(piece(index).at - pivot, quarters);
            piece(index).turn = (piece(index).turn + quarters) % 4;
        }
        events_.push_back({Event::Kind::turned, turn.piece});
        if (piece(turn.piece).tray == 0)
            return put_down(turn.piece, true);
        if (held_.size() > 1)
            keep_on_table();
        return Effect::ended_turn;
    }

    Effect operator()(const NameTray& naming) {
        std::vector<std::string> names = state_.tray_names;
        names.resize(std::max<std::size_t>(names.size(), naming.tray));
        names[naming.tray - 1] = naming.name;
        while (!names.empty() && names.back().empty())
            names.pop_back();
        return std::exchange(state_.tray_names, names) != names ? Effect::ended_turn : Effect::ignored;
    }

    Effect operator()(const Stow& stow) {
        Effect effect = Effect::ignored;
        for (const int index : stow.with_groups ? groups_of(stow.pieces) : singles_among(stow.pieces)) {
            if (std::exchange(piece(index).tray, stow.tray) == stow.tray)
                continue;
            piece(index).layer = ++state_.top_layer;
            events_.push_back({Event::Kind::stowed, index});
            effect = Effect::ended_turn;
        }
        for (Piece& each : state_.pieces) {
            const Piece& first = piece(each.group);
            each.layer = std::exchange(each.tray, first.tray) == first.tray ? each.layer : first.layer;
        }
        return effect;
    }

    Effect operator()(const Arrange& arrange) {
        const std::vector<int> pieces = singles_among(arrange.pieces);
        return tidied(lay(pieces, room_for(setup_, state_, pieces, on_table(arrange.around))));
    }

    Effect operator()(const Pile& pile) {
        std::vector<int> sizes = group_sizes(state_);
        std::vector<std::vector<int>> piles;
        piles.reserve(pile.piles.size());
        for (const std::vector<int>& pieces : pile.piles)
            piles.push_back(singles_among(pieces, sizes));
        const std::vector<std::vector<Cell>> places = room_for_piles(setup_, state_, piles, on_table(pile.around));
        bool changed = false;
        for (std::size_t index = 0; index < piles.size(); ++index)
            changed |= lay(piles[index], places[index]);
        return tidied(changed);
    }

    Effect operator()(const Unpack& unpack) {
        std::vector<std::vector<int>> members(state_.pieces.size());
        for (int index = 0; index < setup_.count(); ++index)
            members[piece(index).group].push_back(index);
        std::vector<std::vector<int>> groups;
        for (const int group : groups_of(unpack.pieces))
            if (members[group].size() > 1)
                groups.push_back(std::move(members[group]));
        const std::vector<Cell> ways = ways_to_room(setup_, state_, groups, on_table(unpack.around));
        for (std::size_t group = 0; group < groups.size(); ++group) {
            held_ = groups[group];
            shift(ways[group]);
            for (const int index : held_)
                piece(index).tray = 0;
            put_down(held_[0], false);
        }
        const Effect piled = (*this)(Pile{unpack.around, {unpack.pieces}});
        return piled == Effect::ignored ? tidied(!groups.empty()) : piled;
    }

    Effect operator()(const Spread& spread) { return tidied(spread_out(setup_, state_, spread.shuffled)); }

private:
    Piece& piece(int index) { return state_.pieces[index]; }
    Cell origin(int index) const { return origin_of(setup_, state_, index); }

    Cell on_table(Cell point) const {
        return {std::clamp(point.x, -setup_.reach.x, setup_.reach.x),
                std::clamp(point.y, -setup_.reach.y, setup_.reach.y)};
    }

    /// True if any has moved.
    bool lay(const std::vector<int>& pieces, const std::vector<Cell>& places) {
        bool changed = false;
        for (std::size_t index = 0; index < places.size(); ++index) {
            changed |= std::exchange(piece(pieces[index]).at, places[index]) != places[index];
            changed |= std::exchange(piece(pieces[index]).tray, 0) != 0;
        }
        return changed;
    }

    Effect tidied(bool changed) {
        if (changed)
            events_.push_back({Event::Kind::tidied});
        return changed ? Effect::ended_turn : Effect::ignored;
    }

    /// Each once, by its first piece.
    std::vector<int> groups_of(const std::vector<int>& pieces) {
        std::vector<int> sizes = group_sizes(state_);
        std::vector<int> groups;
        for (const int index : pieces)
            if (!piece(index).placed && std::exchange(sizes[piece(index).group], 0) > 0)
                groups.push_back(piece(index).group);
        return groups;
    }

    /// Each once.
    std::vector<int> singles_among(const std::vector<int>& pieces) {
        std::vector<int> sizes = group_sizes(state_);
        return singles_among(pieces, sizes);
    }
    /// It strikes them out of `sizes`.
    std::vector<int> singles_among(const std::vector<int>& pieces, std::vector<int>& sizes) {
        std::vector<int> singles;
        for (const int index : pieces)
            if (!piece(index).placed && std::exchange(sizes[piece(index).group], 0) == 1)
                singles.push_back(index);
        return singles;
    }

    void pick_up(int first, const std::vector<int>& others) {
        std::vector<std::uint8_t> wanted(state_.pieces.size());
        wanted[piece(first).group] = 1;
        for (const int index : others)
            wanted[piece(index).group] |= !piece(index).placed && piece(index).tray == 0;
        for (int index = 0; index < setup_.count(); ++index)
            if (wanted[piece(index).group] != 0)
                held_.push_back(index);
    }

    void shift(Cell by) {
        for (const int index : held_)
            piece(index).at = piece(index).at + by;
    }

    Effect put_down(int index, bool may_snap) {
        if (may_snap)
            snap(index);
        keep_on_table();
        ++state_.top_layer;
        for (const int each : held_)
            piece(each).layer = state_.top_layer;
        if (may_snap && is_complete(setup_, state_))
            finish();
        return Effect::ended_turn;
    }

    void snap(int index) {
        const auto near_its_place = [&] {
            return setup_.has_grid && piece(index).turn == 0 && span_of(origin(index)) <= snap_distance;
        };
        while (!near_its_place()) {
            const std::optional<int> other = fitting_neighbour();
            if (!other)
                return;
            join(index, *other);
        }
        shift(Cell{} - origin(index));
        for (const int each : held_)
            piece(each).placed = true;
        events_.push_back({Event::Kind::placed, index});
        // Loose neighbours that were left near their places fall in with it.
        while (const std::optional<int> other = fitting_neighbour())
            join(index, *other);
    }

    /// By its own group, as most of a large one is. A piece at the edge may get false either way.
    bool is_surrounded(int index) {
        const int row = setup_.grid.x;
        const int group = piece(index).group;
        return index >= row && index + row < setup_.count() && piece(index - 1).group == group &&
               piece(index + 1).group == group && piece(index - row).group == group &&
               piece(index + row).group == group;
    }

    /// The nearest piece of another group that belongs beside one in hand, and lies close enough, the same way up.
    std::optional<int> fitting_neighbour() {
        const Piece& own = piece(held_[0]);
        const Cell own_origin = origin(held_[0]);
        std::optional<int> found;
        int nearest = snap_distance + 1;
        for (const int index : held_) {
            if (is_surrounded(index))
                continue;
            for (const Direction way : all_directions) {
                const int other = setup_.neighbour(index, way);
                if (other < 0 || piece(other).group == own.group || piece(other).turn != own.turn ||
                    piece(other).tray != 0)
                    continue;
                if (const int apart = span_of(origin(other) - own_origin); apart < nearest) {
                    nearest = apart;
                    found = other;
                }
            }
        }
        return found;
    }

    /// The smaller of the two moves to meet the larger, unless that is fixed in the grid.
    void join(int index, int other) {
        const int other_group = piece(other).group;
        const int group = std::min(piece(index).group, other_group);
        const bool placed = piece(index).placed;
        const std::size_t own_size = held_.size();
        for (int each = other_group; each < setup_.count(); ++each)
            if (piece(each).group == other_group)
                held_.push_back(each);
        const Cell common = origin(placed || 2 * own_size > held_.size() ? index : other);
        const Cell own_way = common - origin(index);
        const Cell other_way = common - origin(other);
        for (std::size_t place = 0; place < held_.size(); ++place) {
            Piece& each = piece(held_[place]);
            each.at = each.at + (place < own_size ? own_way : other_way);
            each.group = group;
            each.placed = placed;
        }
        events_.push_back({Event::Kind::joined, index});
    }

    void keep_on_table() {
        const int half = std::max(setup_.cell.x, setup_.cell.y) / 2 + piece_side / 4;
        const Cell limit = setup_.reach - Cell{half, half};
        const auto [least, most] = extent_of(state_, held_);
        shift({std::max(0, -limit.x - least.x) - std::max(0, most.x - limit.x),
               std::max(0, -limit.y - least.y) - std::max(0, most.y - limit.y)});
    }

    /// On a free table the picture is also set upright in the middle.
    void finish() {
        for (int index = 0; index < setup_.count(); ++index)
            piece(index) = {.at = setup_.home_of(index), .layer = state_.top_layer, .placed = true};
        state_.over = true;
        events_.push_back({Event::Kind::finished});
    }

    const Setup& setup_;
    State& state_;
    Events& events_;
    std::vector<int> held_;
};

} // namespace

State Rules::start(const Setup& setup, Events& /*events*/) {
    const int untidiness = setup.is_snug ? 30 : 70;
    Random random(setup.seed);
    std::vector<Cell> places = setup.is_snug ? snug_places(setup) : opening_places(setup);
    random.shuffle(places);
    State state;
    for (Cell at : places) {
        at.x += random.below(2 * untidiness + 1) - untidiness;
        at.y += random.below(2 * untidiness + 1) - untidiness;
        const int turn = random.below(4);
        state.pieces.push_back({at, setup.rotation ? turn : 0, static_cast<int>(state.pieces.size())});
    }
    return state;
}

Effect Rules::apply(const Setup& setup, State& state, const Command& command, Events& events) {
    if (state.over)
        return Effect::ignored;
    Handful handful(setup, state, events);
    if (!setup.for_child)
        return std::visit(handful, command);
    const auto* move = std::get_if<Move>(&command);
    return move && is_near_enough_for_child(setup, move->piece, move->to)
               ? handful(Move{move->piece, setup.home_of(move->piece)})
               : Effect::ignored;
}

std::string Rules::category(const Setup& setup) {
    if (setup.for_child)
        return std::to_string(setup.count()) + "-child";
    return std::to_string(setup.count()) + "-" + std::string(names_of(setup.cut)[static_cast<int>(setup.cut)]) +
           (setup.rotation ? "" : "-upright") + (setup.has_grid ? "" : "-free");
}

Standing Rules::standing(const Setup& /*setup*/, const State& state) {
    return {.lower_is_better = true, .counts = state.over, .is_time = true};
}

Measure Rules::measure(const Setup& /*setup*/, const State& state) {
    return {"pieces", pieces_fitted(state), state.over};
}

bool is_near_enough_for_child(const Setup& setup, int piece, Cell at) {
    const Cell home = setup.home_of(piece);
    return std::abs(std::int64_t{at.x} - home.x) <= setup.cell.x * 2 / 3 &&
           std::abs(std::int64_t{at.y} - home.y) <= setup.cell.y * 2 / 3;
}

int pieces_fitted(const State& state) {
    const std::vector<int> sizes = group_sizes(state);
    return static_cast<int>(std::count_if(state.pieces.begin(), state.pieces.end(),
                                          [&](const Piece& piece) { return piece.placed || sizes[piece.group] > 1; }));
}

bool is_complete(const Setup& setup, const State& state) {
    return std::all_of(state.pieces.begin(), state.pieces.end(),
                       [&](const Piece& piece) { return setup.has_grid ? piece.placed : piece.group == 0; });
}

} // namespace igroteka::jigsaw
