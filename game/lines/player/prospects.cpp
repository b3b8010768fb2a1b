#include "game/lines/player/prospects.hpp"

#include <algorithm>
#include <cstdlib>

namespace igroteka::lines {
namespace {

/// Of a figure that lacks one ball.
constexpr int greatest_promise = 600;
/// Empty cells that touch keep the paths open.
constexpr int worth_of_open_side = 14;
constexpr int cost_of_cut_off_cell = 60;

int open_sides(const Board& board, Cell cell) {
    return static_cast<int>(std::count_if(all_directions.begin(), all_directions.end(), [&](Direction direction) {
        return board.contains(cell + offset(direction)) && board[cell + offset(direction)] == no_ball;
    }));
}

} // namespace

Prospects::Prospects(const Variant& variant) : variant_(variant), figures_(figures_of(variant)) {}

Prospects::Tally Prospects::tally(const Board& board, const Figure& figure, Cell first) {
    std::array<std::uint8_t, joker + 1> counts{};
    Tally found;
    for (const Cell part : figure) {
        const BallColour ball = board[first + part];
        if (++counts[ball] > found.own && ball != no_ball && ball != joker)
            found = {ball, counts[ball]};
    }
    found.own += counts[joker];
    found.others = static_cast<int>(figure.size()) - counts[no_ball] - found.own;
    return found;
}

int Prospects::promise(Tally tally) const {
    // A finished figure only has to stand out: what it really clears is worked out by the rules.
    if (tally.own == variant_.length)
        return variant_.length * worth_of_ball;
    const int most = variant_.length - 1;
    int worth = greatest_promise * tally.own * tally.own * tally.own / (most * most * most);
    // Another ball spoils most of the worth, but not all: it can be moved away.
    for (int other = 0; other < tally.others; ++other)
        worth = worth * tally.own / (3 * most);
    return worth;
}

int Prospects::promise_of_group(int size) const {
    return size >= variant_.length ? size * worth_of_ball : size * (size - 1) * worth_of_ball / (2 * variant_.length);
}

int Prospects::gain_in_groups(const Board& board, Cell cell, BallColour ball) const {
    std::vector<Cell> joined;
    int before = 0;
    for (const Direction direction : all_directions) {
        const Cell beside = cell + offset(direction);
        if (!board.contains(beside) || board[beside] != ball ||
            std::find(joined.begin(), joined.end(), beside) != joined.end())
            continue;
        const std::vector<Cell> group = group_at(board, beside);
        before += promise_of_group(static_cast<int>(group.size()));
        joined.insert(joined.end(), group.begin(), group.end());
    }
    return promise_of_group(static_cast<int>(joined.size()) + 1) - before;
}

int Prospects::gain(Board& board, Cell cell, BallColour ball) const {
    int total = -worth_of_open_side * open_sides(board, cell);
    if (variant_.shape == Shape::group)
        return total + gain_in_groups(board, cell, ball);
    for_each_figure_through(board, cell, [&](const Figure& figure, Cell first) {
        total -= promise(tally(board, figure, first));
        board[cell] = ball;
        total += promise(tally(board, figure, first));
        board[cell] = no_ball;
    });
    return total;
}

bool Prospects::are_linked(Cell one, Cell other) const {
    const int across = std::abs(one.x - other.x);
    const int down = std::abs(one.y - other.y);
    if (variant_.shape == Shape::line)
        return (across == 0 || down == 0 || across == down) && std::max(across, down) < variant_.length;
    return variant_.shape == Shape::square ? std::max(across, down) == 1 : across + down < variant_.length;
}

int Prospects::burden(const Board& board) const {
    int total = count_balls(board) * worth_of_ball;
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell_at(index);
        for (const Figure& figure : figures_)
            if (fits(board, figure, cell))
                total -= promise(tally(board, figure, cell));
        if (board[cell] == no_ball) {
            total -= worth_of_open_side * open_sides(board, cell) / 2;
        } else if (variant_.shape == Shape::group) {
            const auto size = static_cast<int>(group_at(board, cell).size());
            total -= promise_of_group(size) / size;
        }
    }
    const std::vector<std::vector<Cell>> regions = regions_of(board);
    for (std::size_t index = 1; index < regions.size(); ++index)
        total += cost_of_cut_off_cell * static_cast<int>(regions[index].size());
    return total;
}

Prospects::Tally Prospects::gathered(const Board& board, Cell cell) const {
    if (variant_.shape == Shape::group)
        return {board[cell], static_cast<int>(group_at(board, cell).size())};
    Tally best{board[cell], 1};
    for_each_figure_through(board, cell, [&](const Figure& figure, Cell first) {
        const Tally found = tally(board, figure, first);
        const bool counts = found.colour == board[cell] || (board[cell] == joker && found.colour != no_ball);
        if (counts && found.others < found.own - 1 && found.own > best.own)
            best = found;
    });
    return best;
}

Prospects::Tally Prospects::spoiled_by(const Board& board, Cell cell) const {
    Tally best;
    for_each_figure_through(board, cell, [&](const Figure& figure, Cell first) {
        const Tally found = tally(board, figure, first);
        if (found.colour != board[cell] && board[cell] != joker && found.others == 1 && found.own > best.own)
            best = found;
    });
    return best;
}

Prospects::Tally Prospects::waiting_at(const Board& board, Cell cell, BallColour other_than) const {
    Tally best;
    for_each_figure_through(board, cell, [&](const Figure& figure, Cell first) {
        const Tally found = tally(board, figure, first);
        if (found.colour != other_than && found.colour != no_ball && other_than != joker && found.others == 0 &&
            found.own > best.own)
            best = found;
    });
    return best;
}

int Prospects::open_figures(const Board& board, Cell cell) const {
    int count = 0;
    for_each_figure_through(board, cell, [&](const Figure& figure, Cell first) {
        count += tally(board, figure, first).others == 0 ? 1 : 0;
    });
    return count;
}

std::vector<std::vector<Cell>> regions_of(const Board& board) {
    std::vector<std::vector<Cell>> regions;
    Board filled = board;
    for (int index = 0; index < board.size(); ++index) {
        if (filled[board.cell_at(index)] != no_ball)
            continue;
        std::vector<Cell>& region = regions.emplace_back(1, board.cell_at(index));
        filled[region[0]] = joker;
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Direction direction : all_directions) {
                if (const Cell beside = region[next] + offset(direction);
                    board.contains(beside) && filled[beside] == no_ball) {
                    region.push_back(beside);
                    filled[beside] = joker;
                }
            }
        }
    }
    std::stable_sort(regions.begin(), regions.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
    return regions;
}

} // namespace igroteka::lines
