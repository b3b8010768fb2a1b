#pragma once

// What the two networks are told about a position. A feature is the number of a row of weights, to be added to a sum.

#include "game/lines/player/net/survey.hpp"

namespace igroteka::lines::net {

/// Blind or with landings shown, and with balls to come or a move to make.
inline constexpr int phases = 4;
/// Counts of balls and sizes of regions stop at these.
inline constexpr int most_of_colour = 15;
inline constexpr int most_in_region = 47;
inline constexpr int most_joined = 9;

/// The first row of each kind of feature, in the table for one colour's prospects.
namespace colour_row {
inline constexpr int pattern = 0;
inline constexpr int place = pattern + 2 * window_patterns;
inline constexpr int stock = place + window_places * 3 * (most_servers + 1);
inline constexpr int freedom = stock + phases * (added_balls + 1) * (most_of_colour + 1);
inline constexpr int crowd = freedom + (most_of_colour + 1) * (most_of_colour + 1);
inline constexpr int long_row = crowd + cell_count + 1;
inline constexpr int count = long_row + 2 * 4 * 2;
} // namespace colour_row

/// In the table for the room on the board.
namespace room_row {
inline constexpr int crowd = 0;
inline constexpr int phase = crowd + cell_count + 1;
inline constexpr int region = phase + phases;
inline constexpr int surrounding = region + most_in_region + 1;
inline constexpr int loose = surrounding + surroundings;
inline constexpr int count = loose + cell_count + 1;
} // namespace room_row

/// In the table for moves.
namespace move_row {
/// Each role in a window, and two for another colour's ball that stops in a gap.
inline constexpr int window_parts = role_count + 2;
/// By distance within a window, or last for a move that makes a line.
inline constexpr int pair = 0;
inline constexpr int window = pair + line + 1;
inline constexpr int leaves = window + window_tallies * 2 * (most_servers + 1) * window_parts;
inline constexpr int enters = leaves + surroundings;
inline constexpr int leaves_place = enters + surroundings;
inline constexpr int enters_place = leaves_place + cell_places;
inline constexpr int stock = enters_place + cell_places;
inline constexpr int crowd = stock + (added_balls + 1) * (most_of_colour + 1);
inline constexpr int joins = crowd + cell_count + 1;
inline constexpr int region = joins + 2 * (most_joined + 1);
inline constexpr int landing = region + most_in_region + 1;
inline constexpr int count = landing + 2;
} // namespace move_row

/// A move's sum has three parts: for the ball that leaves, for any ball entering its goal, and for this colour there.
namespace move_part {
inline constexpr int leaving = 0;
inline constexpr int entering = spot_count;
constexpr int entering_as(int colour) {
    return (2 + colour) * spot_count;
}
inline constexpr int count = entering_as(colours);
} // namespace move_part

inline int phase_of(const Position& position) {
    return (position.shows_landing ? 2 : 0) + (position.moves_again ? 1 : 0);
}

inline int capped_count(Bits balls) {
    return std::min(balls.count(), most_of_colour);
}

/// The colour's balls on the board and in the hint row.
inline int stock_of(const Position& position, int colour, bool row_is_known) {
    const auto coming = row_is_known ? std::count(position.next.begin(), position.next.end(), colour) : 0;
    return static_cast<int>(coming) * (most_of_colour + 1) + capped_count(position.of_colour[colour]);
}

/// Rows of six and seven cells that could become one line: by their length, their own balls, and whether one other
/// ball is in the way.
template <class Add>
void long_row_features(Bits own, Bits others, Add&& add) {
    constexpr int longest = line + 2;
    constexpr int fewest_own = 3;
    for (const int step : line_steps) {
        // Each is a set of the rows' first cells.
        Bits on_board = whole_board;
        std::array<Bits, longest + 1> own_at_least{whole_board};
        std::array<Bits, 3> others_at_least{whole_board};
        std::array<Bits, 3> last_cell{whole_board, own, others};
#pragma GCC unroll 7
        for (int length = 1; length <= longest; ++length) {
            on_board = on_board & last_cell[0];
            for (int count = length; count > 0; --count)
                own_at_least[count] |= own_at_least[count - 1] & last_cell[1];
            others_at_least[2] |= others_at_least[1] & last_cell[2];
            others_at_least[1] |= last_cell[2];
            for (Bits& cells : last_cell)
                cells = cells >> step;
            if (length <= line)
                continue;
            // The last ball must go in the middle, or five would vanish before it came.
            Bits middle_is_full = on_board;
            for (int along = length - line; along < line; ++along)
                middle_is_full = middle_is_full & own >> along * step;
            (on_board & own_at_least[fewest_own]).without(middle_is_full | others_at_least[2]).for_each([&](int start) {
                int kind = (length - line - 1) * 4;
                for (int count = fewest_own + 1; count < length; ++count)
                    kind += own_at_least[count].has(start) ? 1 : 0;
                add(colour_row::long_row + 2 * kind + (others_at_least[1].has(start) ? 1 : 0));
            });
        }
    }
}

template <class Add>
void colour_features(const Position& position, const Survey& survey, int colour, Add&& add) {
    const Bits own = position.of_colour[colour];
    // With landings shown a position is judged once the balls have landed, when the next row is still unknown.
    const bool row_is_known = !position.shows_landing || position.moves_again;
    add(colour_row::stock + phase_of(position) * (added_balls + 1) * (most_of_colour + 1) +
        stock_of(position, colour, row_is_known));
    add(colour_row::freedom + capped_count(own & survey.loose) * (most_of_colour + 1) +
        capped_count(own & survey.main_rim()));
    add(colour_row::crowd + position.balls.count());
    if (position.aim == Aim::points)
        long_row_features(own, position.balls.without(own), add);
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
        survey.for_each_window(own, direction, Holding(own, line_steps[direction]).two, [&](const Window& window) {
            const int place = survey.tables.window_place[direction][window.start] * 3 + std::min(window.own, 4) - 2;
            add(colour_row::pattern + survey.tables.pattern[window.code] * 2 + direction / 2);
            add(colour_row::place + place * (most_servers + 1) + window.servers);
        });
    }
}

template <class Add>
void room_features(const Position& position, const Survey& survey, Add&& add) {
    add(room_row::crowd + position.balls.count());
    add(room_row::phase + phase_of(position));
    add(room_row::loose + survey.loose.count());
    for (int index = 0; index < survey.region_count; ++index)
        add(room_row::region + std::min(survey.regions[index].size, most_in_region));
    position.empty().for_each([&](int spot) { add(room_row::surrounding + survey.surrounding(spot)); });
}

/// What each move does to the lines that one colour might make. `add` takes a part and a row.
template <class Add>
void move_window_features(const Position& position, const Survey& survey, int colour, Add&& add) {
    Bits own = position.of_colour[colour];
    for (int index = 0; position.shows_landing && index < added_balls; ++index)
        if (position.next[index] == colour)
            own |= Bits::at(position.landing[index]).without(position.balls);
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
        const int step = line_steps[direction];
        const Holding mine(own, step);
        const Bits promising = mine.two | mine.one.without(Holding(position.balls.without(own), step).two);
        survey.for_each_window(own, direction, promising, [&](const Window& window) {
            const int kind = (survey.tables.tally[window.code] * 2 + direction / 2) * (most_servers + 1);
            const int first = move_row::window + (kind + window.servers) * move_row::window_parts;
#pragma GCC unroll 5
            for (int along = 0; along < line; ++along) {
                const int spot = window.start + along * step;
                const int role = window.roles[along];
                const bool is_gap = role == gap || role == served_gap;
                add((is_gap ? move_part::entering_as(colour) : move_part::leaving) + spot, first + role);
                if (window.own >= 2 && is_gap)
                    add(move_part::entering + spot, first + role_count + role - gap);
            }
        });
    }
}

template <class Add>
void move_features(const Position& position, const Survey& survey, Add&& add) {
    std::array<int, spot_count> cells_joined{};
    for (int index = 0; index < survey.region_count; ++index) {
        const Survey::Region& region = survey.regions[index];
        if (index != survey.largest)
            region.rim.for_each([&](int spot) { cells_joined[spot] += region.size; });
        region.cells.for_each([&](int spot) {
            add(move_part::entering + spot, move_row::region + std::min(region.size, most_in_region));
            add(move_part::entering + spot, move_row::enters + survey.surrounding(spot));
            add(move_part::entering + spot, move_row::enters_place + survey.tables.cell_place[spot]);
        });
    }
    for (int colour = 0; colour < colours; ++colour) {
        const int stock = stock_of(position, colour, true);
        (position.of_colour[colour] & survey.loose).for_each([&](int spot) {
            const int joins = std::min(cells_joined[spot], most_joined) * 2 + (survey.main_rim().has(spot) ? 1 : 0);
            for (const int row :
                 {move_row::leaves + survey.surrounding(spot), move_row::leaves_place + survey.tables.cell_place[spot],
                  move_row::stock + stock, move_row::crowd + position.balls.count(), move_row::joins + joins})
                add(move_part::leaving + spot, row);
        });
        move_window_features(position, survey, colour, add);
    }
    for (int index = 0; position.shows_landing && index < added_balls; ++index) {
        add(move_part::entering + position.landing[index], move_row::landing);
        add(move_part::entering_as(position.next[index]) + position.landing[index], move_row::landing + 1);
    }
}

} // namespace igroteka::lines::net
