#include "game/lines/player/reason.hpp"

#include "game/lines/player/prospects.hpp"

#include <algorithm>

namespace igroteka::lines {
namespace {

using Kind = Reason::Kind;

std::optional<Reason> clearing(Kind kind, Board board, const Variant& variant) {
    const std::vector<Ball> gone = clear_shapes(board, variant);
    if (gone.empty())
        return std::nullopt;
    const auto by_colour = [](const Ball& a, const Ball& b) { return a.colour < b.colour; };
    const BallColour colour = std::min_element(gone.begin(), gone.end(), by_colour)->colour;
    const auto count = std::count_if(gone.begin(), gone.end(),
                                     [&](const Ball& ball) { return ball.colour == colour || ball.colour == joker; });
    return Reason{kind, colour, static_cast<int>(count)};
}

/// The cells that were apart from the largest region, and now belong to it.
std::optional<Reason> opening(const Board& before, const Board& after) {
    const auto old_regions = regions_of(before);
    const std::vector<Cell> main = regions_of(after).at(0);
    const auto is_in_main = [&](Cell cell) { return std::find(main.begin(), main.end(), cell) != main.end(); };
    if (std::none_of(old_regions[0].begin(), old_regions[0].end(), is_in_main))
        return std::nullopt;
    Reason reason{Kind::opens_cells};
    for (std::size_t region = 1; region < old_regions.size(); ++region) {
        for (const Cell cell : old_regions[region]) {
            if (!is_in_main(cell))
                continue;
            ++reason.count;
            if (cell.x % (before.width() - 1) == 0 && cell.y % (before.height() - 1) == 0)
                reason.kind = Kind::opens_corner;
        }
    }
    return reason.count > 0 ? std::optional(reason) : std::nullopt;
}

Board after_move(Board board, Move move) {
    std::swap(board[move.from], board[move.to]);
    return board;
}

int cells_cut_off(const Board& board) {
    const auto regions = regions_of(board);
    return regions.empty() ? 0 : board.size() - count_balls(board) - static_cast<int>(regions[0].size());
}

bool is_beside_own_colour(const Board& board, Cell cell) {
    for (int index = 0; index < 9; ++index)
        if (const Cell other = cell + Cell{index % 3 - 1, index / 3 - 1};
            other != cell && board.contains(other) && board[other] == board[cell])
            return true;
    return false;
}

/// Reads moves in one position.
class Reader {
public:
    explicit Reader(const Sight& sight) : sight_(sight), variant_(sight.variant), prospects_(sight.variant) {}

    /// What one move on that board could clear: of each colour, the most.
    std::vector<Reason> ready_lines(Board board) const {
        std::vector<Reason> ready;
        for (const Cell goal : board.cells_with(no_ball)) {
            for (const Cell from : balls_to_finish(board, goal)) {
                const auto line = clearing(Kind::clears, after_move(board, {from, goal}), variant_);
                if (!line)
                    continue;
                const auto known = std::find_if(ready.begin(), ready.end(),
                                                [&](const Reason& other) { return other.colour == line->colour; });
                if (known == ready.end())
                    ready.push_back(*line);
                else
                    known->count = std::max(known->count, line->count);
            }
        }
        return ready;
    }

    /// The weightiest first; none for a move that achieves nothing plain.
    std::vector<Reason> merits(Move move) const {
        const Board after = after_move(sight_.board, move);
        if (const auto cleared = clearing(Kind::clears, after, variant_))
            return {*cleared};
        std::vector<Reason> found;
        const Prospects::Tally gathered = prospects_.gathered(after, move.to);
        const Prospects::Tally spoiled = prospects_.spoiled_by(sight_.board, move.from);
        const std::vector<Reason> ready = newly_ready(after);
        // A pair is worth a word only when there is nothing better to say.
        const bool gathers_many = gathered.own >= std::min(3, variant_.length - 1);
        if (const auto cleared = clearing(Kind::clears_on_landing, landed(after), variant_))
            found.push_back(*cleared);
        else if (const auto six = towards_six(after, move.to, gathered.own))
            found.push_back(*six);
        else if (gathers_many)
            found.push_back(
                {has_colour(ready, gathered.colour) ? Kind::threatens : Kind::gathers, gathered.colour, gathered.own});
        for (const Reason& line : ready)
            if (line.colour != gathered.colour && (line.colour != spoiled.colour || spoiled.own < variant_.length - 1))
                found.push_back({Kind::opens_path, line.colour});
        if (const auto opened = opening(sight_.board, after); opened && spoiled.own < variant_.length - 1)
            found.push_back(*opened);
        if (spoiled.own >= 2)
            found.push_back({Kind::unblocks, spoiled.colour, spoiled.own});
        if (const auto mark = std::find(sight_.landing.begin(), sight_.landing.end(), move.to);
            mark != sight_.landing.end())
            found.push_back({Kind::takes_landing, sight_.next[mark - sight_.landing.begin()]});
        if (!gathers_many && gathered.own > 1)
            found.push_back({Kind::gathers, gathered.colour, gathered.own});
        return found;
    }

    /// The weightiest first.
    std::vector<Reason> faults(Move move) const {
        const Board after = after_move(sight_.board, move);
        if (clearing(Kind::clears, after, variant_))
            return {};
        std::vector<Reason> found;
        const BallColour ball = after[move.to];
        const Prospects::Tally left = prospects_.gathered(sight_.board, move.from);
        const Prospects::Tally joined = prospects_.gathered(after, move.to);
        Board lifted = after;
        lifted[move.to] = no_ball;
        if (left.own >= 2 && left.others == 0 && left.own > joined.own)
            found.push_back({Kind::breaks_up, left.colour, left.own});
        if (const Prospects::Tally waiting = prospects_.waiting_at(lifted, move.to, ball); waiting.own >= 2)
            found.push_back({Kind::blocks, waiting.colour, waiting.own});
        std::stable_sort(found.begin(), found.end(),
                         [](const Reason& a, const Reason& b) { return a.count > b.count; });
        if (joined.own == variant_.length - 1 && !has_colour(ready_lines(after), joined.colour))
            found.insert(found.begin(), {Kind::dead_end, joined.colour});
        if (const int more = cells_cut_off(after) - cells_cut_off(sight_.board); more > 0)
            found.push_back({Kind::cuts_off, no_ball, more});
        if (variant_.shape != Shape::group && joined.own == 1 && is_beside_own_colour(after, move.to))
            found.push_back({Kind::no_room, ball});
        return found;
    }

    /// For a move without a merit.
    Reason excuse(Move move) const {
        if (!faults(move).empty())
            return {Kind::spoils_least};
        if (prospects_.open_figures(after_move(sight_.board, move), move.to) >
            prospects_.open_figures(sight_.board, move.from))
            return {Kind::finds_room};
        return {Kind::spoils_nothing};
    }

private:
    static bool has_colour(const std::vector<Reason>& lines, BallColour colour) {
        return std::any_of(lines.begin(), lines.end(), [colour](const Reason& line) { return line.colour == colour; });
    }

    /// The balls that can roll to that cell, of a colour that lacks only one there. The board is left as it was.
    std::vector<Cell> balls_to_finish(Board& board, Cell goal) const {
        std::vector<Cell> found;
        const auto last = static_cast<BallColour>(variant_.jokers ? joker : variant_.colours);
        for (BallColour colour = 1; colour <= last; ++colour) {
            board[goal] = colour;
            const bool finishes = prospects_.gathered(board, goal).own >= variant_.length;
            board[goal] = no_ball;
            for (const Cell from : finishes ? board.cells_with(colour) : std::vector<Cell>())
                if (is_legal(board, {from, goal}))
                    found.push_back(from);
        }
        return found;
    }

    std::vector<Reason> newly_ready(const Board& after) const {
        std::vector<Reason> ready = ready_lines(after);
        const std::vector<Reason> before = ready.empty() ? ready : ready_lines(sight_.board);
        std::erase_if(ready, [&](const Reason& line) { return has_colour(before, line.colour); });
        return ready;
    }

    Board landed(Board board) const {
        for (std::size_t ball = 0; ball < sight_.landing.size(); ++ball)
            if (board[sight_.landing[ball]] == no_ball)
                board[sight_.landing[ball]] = sight_.next[ball];
        return board;
    }

    std::optional<Reason> towards_six(const Board& after, Cell cell, int in_row_of_five) const {
        if (variant_.scoring != Scoring::as_in_98)
            return std::nullopt;
        Variant longer = variant_;
        ++longer.length;
        const Prospects::Tally row = Prospects(longer).gathered(after, cell);
        if (row.own <= std::max(3, in_row_of_five))
            return std::nullopt;
        return Reason{Kind::builds_long, row.colour, row.own};
    }

    const Sight& sight_;
    const Variant& variant_;
    Prospects prospects_;
};

} // namespace

std::vector<Reason> reasons_for(const Sight& sight, Move move) {
    const Reader reader(sight);
    std::vector<Reason> reasons = reader.merits(move);
    if (reasons.empty())
        return {reader.excuse(move)};
    if (reasons[0].kind == Kind::gathers && std::count(sight.next.begin(), sight.next.end(), reasons[0].colour) > 0)
        reasons.push_back({Kind::more_coming, reasons[0].colour});
    while (reasons.size() > 2)
        reasons.pop_back();
    return reasons;
}

std::optional<Reason> missed_line(const Sight& sight, std::optional<Move> played, std::optional<Move> better) {
    const auto line_of = [&](std::optional<Move> move) {
        return move ? clearing(Kind::misses, after_move(sight.board, *move), sight.variant) : std::nullopt;
    };
    if (line_of(played))
        return std::nullopt;
    if (const std::optional<Reason> line = line_of(better); line || played)
        return line;
    const std::vector<Reason> ready = Reader(sight).ready_lines(sight.board);
    return ready.empty() ? std::nullopt : std::optional(Reason{Kind::misses, ready[0].colour, ready[0].count});
}

std::vector<Reason> reasons_against(const Sight& sight, std::optional<Move> played, std::optional<Move> better) {
    const std::optional<Reason> missed = missed_line(sight, played, better);
    if (!played)
        return {missed.value_or(Reason{Kind::skips})};
    const Reader reader(sight);
    std::vector<Reason> faults = reader.faults(*played);
    for (const Reason& shared : better ? reader.faults(*better) : std::vector<Reason>())
        std::erase_if(faults, [&](const Reason& own) { return own.kind == shared.kind && own.count <= shared.count; });
    if (missed)
        faults.insert(faults.begin(), *missed);
    const std::vector<Reason> reasons = missed ? std::vector<Reason>() : reader.merits(*played);
    if (faults.empty())
        faults.push_back({reasons.empty() ? Kind::builds_nothing : Kind::does_less});
    if (!reasons.empty())
        faults.insert(faults.begin(), reasons[0]);
    while (faults.size() > (reasons.empty() ? 2 : 3))
        faults.pop_back();
    return faults;
}

} // namespace igroteka::lines
