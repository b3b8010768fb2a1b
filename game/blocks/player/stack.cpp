#include "game/blocks/player/stack.hpp"

#include "game/blocks/player/skyline.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace igroteka::blocks {
namespace {

constexpr int floor_row = Well::max_height - 1;
constexpr int highest_placement = 28;
constexpr int srs_kicks = 5;

/// Over a stack no higher than this, a new piece can turn and travel freely.
constexpr int open_sky_height = 17;

/// A turned shape, measured from its leftmost column and lowest row.
struct Form {
    std::array<Cell, 4> cells;
    int width = 0;
    Cell centre;                                       ///< Of a box three wide.
    std::array<std::array<Cell, srs_kicks>, 2> shifts; ///< Of a turn clockwise, and of one back.
};

using Forms = std::array<Form, full_turn>;

constexpr int turns_after(int turns, int way) {
    return (turns + (way == 0 ? 1 : full_turn - 1)) % full_turn;
}

Form trace_form(Shape shape, int turns) {
    const Outline& from = outline(System::modern, shape, turns);
    const auto from_corner = [&](Cell cell) { return Cell{cell.x - from.least.x, from.most.y - cell.y}; };
    Form form{.cells = {}, .width = from.most.x - from.least.x + 1, .centre = from_corner({1, 1}), .shifts = {}};
    std::transform(from.cells.begin(), from.cells.end(), form.cells.begin(), from_corner);
    for (int way = 0; way < 2; ++way) {
        const Outline& to = outline(System::modern, shape, turns_after(turns, way));
        const auto shifts = kicks(shape, turns, way == 0 ? Move::rotate : Move::rotate_back);
        for (int kick = 0; kick < srs_kicks; ++kick)
            form.shifts[way][kick] = from_corner(shifts[kick] + Cell{to.least.x, to.most.y});
    }
    return form;
}

const Forms& forms_of(Shape shape) {
    static const auto all = [] {
        std::array<Forms, all_shapes.size()> traced{};
        for (const Shape each : all_shapes)
            for (int turns = 0; turns < full_turn; ++turns)
                traced[static_cast<int>(each)][turns] = trace_form(each, turns);
        return traced;
    }();
    return all[static_cast<int>(shape)];
}

constexpr RowSet raised(RowSet rows, int by) {
    return by >= 0 ? rows << by : rows >> -by;
}

/// For each turn and column of a piece, a set of its rows. Columns beyond the walls, where kicks may point, are empty.
class Heights {
public:
    RowSet& at(int turns, int x) { return rows_[turns][x + margin]; }
    RowSet at(int turns, int x) const { return rows_[turns][x + margin]; }

private:
    static constexpr int margin = 3;

    std::array<std::array<RowSet, Stack::width + 2 * margin>, full_turn> rows_{};
};

/// Floods the positions of one piece from where it appears.
class Flood {
public:
    Flood(const Stack& stack, Shape shape) : stack_(stack), shape_(shape), forms_(forms_of(shape)) {
        for (int turns = 0; turns < full_turn; ++turns) {
            for (int x = 0; x + forms_[turns].width <= Stack::width; ++x) {
                RowSet blocked = 0;
                for (const Cell cell : forms_[turns].cells)
                    blocked |= stack.columns[x + cell.x] >> cell.y;
                room_.at(turns, x) = ~blocked & rows_below(highest_placement + 1);
                sky_.at(turns, x) = room_.at(turns, x) & ~rows_below(static_cast<int>(std::bit_width(blocked)));
                has_caves_ |= room_.at(turns, x) != sky_.at(turns, x);
            }
        }
    }

    void run(int lift) {
        if (static_cast<int>(std::bit_width(stack_.occupied_rows())) + lift <= open_sky_height) {
            reached_ = sky_;
            if (!has_caves_ && shape_ != Shape::t)
                return;
        } else if (lift <= Stack::visible_rows) {
            const Placement start = placement_of(spawn(System::modern, shape_), Spin::none, false);
            reach(0, start.x, RowSet{1} << (start.y - lift));
        }
        Heights tried;
        do {
            has_grown_ = false;
            for (int turns = 0; turns < full_turn; ++turns) {
                for (int x = 0; x < Stack::width; ++x) {
                    const RowSet fresh = reached_.at(turns, x) & ~tried.at(turns, x);
                    tried.at(turns, x) |= fresh;
                    if (fresh != 0)
                        move_from(turns, x, fresh);
                }
            }
        } while (has_grown_);
    }

    void list(std::vector<Placement>& placements) const {
        const int distinct = distinct_turns(shape_);
        for (int turns = 0; turns < distinct; ++turns) {
            for (int x = 0; x + forms_[turns].width <= Stack::width; ++x) {
                const RowSet reached = reached_.at(turns, x) | (distinct == 2 ? reached_.at(turns + 2, x) : 0);
                for (RowSet rests = reached & ~(room_.at(turns, x) << 1U); rests != 0; rests &= rests - 1) {
                    const int y = std::countr_zero(rests);
                    const Spin spin = shape_ == Shape::t ? spin_at(turns, x, y) : Spin::none;
                    placements.push_back({shape_, static_cast<std::uint8_t>(turns), static_cast<std::uint8_t>(x),
                                          static_cast<std::uint8_t>(y), spin,
                                          spin != Spin::none || (sky_.at(turns, x) >> y & 1U) == 0});
                }
            }
        }
    }

private:
    /// Adds those of `rows` where there is room, and all that the piece can fall to from them.
    void reach(int turns, int x, RowSet rows) {
        RowSet& reached = reached_.at(turns, x);
        for (const RowSet room = room_.at(turns, x); (rows &= room & ~reached) != 0; rows >>= 1U) {
            reached |= rows;
            has_grown_ = true;
        }
    }

    void move_from(int turns, int x, RowSet rows) {
        reach(turns, x - 1, rows);
        reach(turns, x + 1, rows);
        for (int way = 0; way < 2 && shape_ != Shape::o; ++way) {
            const int to = turns_after(turns, way);
            RowSet unturned = rows;
            for (int kick = 0; kick < srs_kicks && unturned != 0; ++kick) {
                const Cell shift = forms_[turns].shifts[way][kick];
                const RowSet arrived = raised(unturned, shift.y) & room_.at(to, x + shift.x);
                unturned &= ~raised(arrived, -shift.y);
                (kick == srs_kicks - 1 ? by_last_kick_ : by_turn_).at(to, x + shift.x) |= arrived;
                reach(to, x + shift.x, arrived);
            }
        }
    }

    Spin spin_at(int turns, int x, int y) const {
        const bool by_last_kick = (by_last_kick_.at(turns, x) >> y & 1U) != 0;
        if (!by_last_kick && (by_turn_.at(turns, x) >> y & 1U) == 0)
            return Spin::none;
        // In clockwise order, so that corners `turns` and `turns + 1` flank the nub.
        constexpr std::array<Cell, full_turn> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
        const auto filled = [&](int corner) {
            const Cell cell = Cell{x, y} + forms_[turns].centre + corners[(turns + corner) % full_turn];
            const bool outside = cell.x < 0 || cell.x >= Stack::width || cell.y < 0;
            return outside || (stack_.columns[cell.x] >> cell.y & 1U) != 0 ? 1 : 0;
        };
        const int front = filled(0) + filled(1);
        if (front + filled(2) + filled(3) < 3)
            return Spin::none;
        return front == 2 || by_last_kick ? Spin::full : Spin::mini;
    }

    const Stack& stack_;
    Shape shape_;
    const Forms& forms_;
    Heights room_; ///< Where it fits.
    Heights sky_;  ///< Where it fits with nothing above it.
    Heights reached_;
    Heights by_turn_;
    Heights by_last_kick_;
    bool has_caves_ = false;
    bool has_grown_ = false;
};

} // namespace

Placement placement_of(Piece piece, Spin spin, bool tucked) {
    const Outline& form = outline(System::modern, piece.shape, piece.turns);
    const int y = std::min(floor_row - piece.box.y - form.most.y, highest_placement);
    return {piece.shape,
            static_cast<std::uint8_t>(piece.turns),
            static_cast<std::uint8_t>(piece.box.x + form.least.x),
            static_cast<std::uint8_t>(y),
            spin,
            tucked};
}

RowSet Stack::place(Placement placement) {
    for (const Cell cell : forms_of(placement.shape)[placement.turns].cells)
        columns[placement.x + cell.x] |= RowSet{1} << (placement.y + cell.y);
    RowSet full = ~RowSet{0};
    for (const RowSet column : columns)
        full &= column;
    for (RowSet left = full; left != 0; left = (left & (left - 1)) >> 1U) {
        const RowSet kept = rows_below(std::countr_zero(left));
        for (RowSet& column : columns)
            column = (column & kept) | (column >> 1U & ~kept);
    }
    return full;
}

RowSet Stack::occupied_rows() const {
    RowSet rows = 0;
    for (const RowSet column : columns)
        rows |= column;
    return rows;
}

Stack stack_of(const Well& well) {
    Stack stack;
    for (int y = 0; y < std::min(well.stack_height(), std::numeric_limits<RowSet>::digits); ++y)
        for (int x = 0; x < Stack::width; ++x)
            stack.columns[x] |= (well.row(floor_row - y) >> x & 1U) << y;
    return stack;
}

void find_placements(const Stack& stack, int lift, Shape shape, std::vector<Placement>& placements) {
    placements.clear();
    Flood flood(stack, shape);
    flood.run(lift);
    flood.list(placements);
}

} // namespace igroteka::blocks
