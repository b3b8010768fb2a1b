#include "game/blocks/player/routes.hpp"

#include <algorithm>
#include <bitset>

namespace igroteka::blocks {
namespace {

/// The last allowed shift or turn after touching down would lock a modern piece before its `drop`.
constexpr int max_moves_after_touchdown = most_resets - 1;

constexpr std::array moves_by_preference{Move::rotate, Move::rotate_back, Move::rotate_half,
                                         Move::left,   Move::right,       Move::down};

bool has_outcome(System system, const Route& route, const Cells& covered, Spin spin) {
    return route.spin == spin && std::ranges::equal(cells(system, route.target), covered);
}

/// A set of positions of one piece.
class Positions {
public:
    /// Whether the position is new.
    bool insert(Piece piece) {
        const int index = (piece.turns * rows + piece.box.y + margin) * columns + piece.box.x + margin;
        const bool is_new = !members_[index];
        members_[index] = true;
        return is_new;
    }

private:
    static constexpr int margin = Cells::capacity; // A box sticks out of the field by less than its side.
    static constexpr int columns = margin + Well::max_width;
    static constexpr int rows = margin + Well::max_height;

    std::bitset<full_turn * rows * columns> members_;
};

/// A breadth-first search over the positions of one piece.
class RouteSearch {
public:
    RouteSearch(System system, const Well& well) : system_(system), well_(well) {}

    /// Stops early at a route that is wanted, which is then the last.
    template <class IsWanted>
    std::vector<Route> run(Piece start, IsWanted is_wanted) && {
        const Step first{.piece = start};
        seen_.insert(start);
        steps_.push_back(first);
        end_route(first, Spin::none);
        for (int from = 0; from < std::ssize(steps_); ++from) {
            for (const Move move : moves_by_preference) {
                if (is_wanted(routes_.back()))
                    return std::move(routes_);
                try_move(from, move);
            }
        }
        return std::move(routes_);
    }

private:
    static constexpr int no_step = -1;

    struct Step {
        Piece piece;
        int previous = no_step;
        Move move = Move::down; ///< The one that led here from `previous`.
        int moves_after_touchdown = 0;
    };

    bool rests(Piece piece) const { return !fits(system_, well_, shifted(piece, offset(Direction::down))); }

    void try_move(int from, Move move) {
        const Step before = steps_[from];
        const std::optional<Turned> after = after_move(system_, well_, before.piece, move);
        if (!after)
            return;
        const bool counts = move != Move::down && (before.moves_after_touchdown > 0 || rests(before.piece));
        const Step step{after->piece, from, move, before.moves_after_touchdown + (counts ? 1 : 0)};
        if (step.moves_after_touchdown > max_moves_after_touchdown)
            return;

        // A turn into a position already seen can still be news: it may score as a spin.
        const bool may_spin = system_ == System::modern && step.piece.turns != before.piece.turns && rests(step.piece);
        const Spin spin = may_spin ? spin_of(well_, step.piece, after->kick) : Spin::none;
        const bool is_new = seen_.insert(step.piece);
        if (is_new)
            steps_.push_back(step);
        // After `down`, a drop ends where it would have ended one step sooner.
        if (spin != Spin::none || (is_new && move != Move::down))
            end_route(step, spin);
    }

    /// Drops the piece from `last` and keeps the route, unless an earlier one has the same outcome.
    void end_route(const Step& last, Spin spin) {
        const Piece target = dropped(system_, well_, last.piece);
        const Cells covered = cells(system_, target);
        const auto same_outcome = [&](const Route& route) { return has_outcome(system_, route, covered, spin); };
        if (std::ranges::any_of(routes_, same_outcome))
            return;
        std::vector<Move> moves{Move::drop};
        for (const Step* step = &last; step->previous != no_step; step = &steps_[step->previous])
            moves.push_back(step->move);
        std::ranges::reverse(moves);
        routes_.push_back({std::move(moves), target, spin});
    }

    System system_;
    Well well_;
    Positions seen_;
    std::vector<Step> steps_;
    std::vector<Route> routes_;
};

} // namespace

std::vector<Route> find_routes(System system, const Well& well, Piece start) {
    if (!fits(system, well, start))
        return {};
    return RouteSearch(system, well).run(start, [](const Route& /*route*/) { return false; });
}

std::optional<Route> find_route(const Well& well, Piece start, Piece target, Spin spin) {
    if (!fits(System::modern, well, start))
        return std::nullopt;
    const Cells covered = cells(System::modern, target);
    const auto is_wanted = [&](const Route& route) { return has_outcome(System::modern, route, covered, spin); };
    std::vector<Route> routes = RouteSearch(System::modern, well).run(start, is_wanted);
    return is_wanted(routes.back()) ? std::optional(std::move(routes.back())) : std::nullopt;
}

std::optional<Turned> after_move(System system, const Well& well, Piece piece, Move move) {
    if (move == Move::rotate || move == Move::rotate_back || move == Move::rotate_half)
        return turned(system, well, piece, move);
    const Direction sideways = move == Move::left ? Direction::left : Direction::right;
    piece = shifted(piece, offset(move == Move::down ? Direction::down : sideways));
    return fits(system, well, piece) ? std::optional(Turned{piece}) : std::nullopt;
}

Piece entering(const Well& well, Shape shape) {
    const Piece spawned = spawn(System::modern, shape);
    if (!fits(System::modern, well, spawned))
        return spawned;
    return after_move(System::modern, well, spawned, Move::down).value_or(Turned{spawned}).piece;
}

} // namespace igroteka::blocks
