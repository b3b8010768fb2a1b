// Which lines of a text file are boards.

#include "game/sokoban/rules/files/text_boards.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/run_length.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// Tabs and no-break spaces, which come from editors and web pages, as spaces.
std::string with_plain_spaces(std::string_view line) {
    constexpr std::size_t tab_stop = 8;
    std::string plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool no_break = line.compare(at, 2, "\xc2\xa0") == 0;
        plain.append(line[at] == '\t' ? tab_stop - plain.size() % tab_stop : 1,
                     no_break || line[at] == '\t' ? ' ' : line[at]);
        at += no_break ? 1 : 0;
    }
    plain.erase(plain.find_last_not_of(" \x1a") + 1);
    return plain;
}

/// The rows that a line stands for; none if it is not part of a board.
Rows rows_in(std::string_view line) {
    if (const LineKind kind = line_kind(line); kind != LineKind::symbols && kind != LineKind::rows)
        return {};
    // That is a title far more often than a box on a goal.
    if (line == "B")
        return {};
    constexpr std::size_t past_any_board = (longest_side + 2) * (longest_side + 2);
    const bool is_plain = std::all_of(line.begin(), line.end(), [](char mark) {
        return mark == '#' || mark == ' ' || has_box(mark) || has_goal(mark) || has_player(mark);
    });
    if (is_plain && line.size() <= past_any_board && contains(line, "#"))
        return {plain_row(line)};
    const std::optional<std::string> expanded = expand_runs(with_plain_spaces(line), past_any_board);
    if (!expanded)
        return {};
    Rows rows;
    for (const std::string_view row : split(*expanded, '|'))
        rows.push_back(plain_row(row));
    if (rows.size() > 1 && rows.back().empty())
        rows.pop_back();
    const std::string_view first = trimmed(rows[0]);
    const bool walled = expanded->find('#') != none || (first.starts_with('*') && first.ends_with('*'));
    return walled ? rows : Rows();
}

/// Between two rows: one that is only floor or decoration, or has a stray symbol.
bool could_be_row(std::string_view line) {
    const std::string_view text = trimmed(line);
    return !text.empty() &&
           (text.find_first_not_of("@+$*. -_") == none || (text.starts_with('#') && text.ends_with('#')));
}

bool any_mark(const Rows& rows, std::string_view marks) {
    return std::any_of(rows.begin(), rows.end(),
                       [&](const std::string& row) { return row.find_first_of(marks) != none; });
}

/// Rulers and banners are made of the same symbols.
bool is_board(const Rows& rows) {
    // Nobody types a ruler this long; it is a board whose run lengths were not written out to the end.
    constexpr std::size_t longest_ruler = 1000;
    if (rows.size() > longest_side ||
        std::any_of(rows.begin(), rows.end(), [](const std::string& row) { return row.size() > longest_ruler; }))
        return true;
    const bool has_stray_text = std::any_of(
        rows.begin(), rows.end(), [](const std::string& row) { return row.find_first_not_of("#@+$*. ") != none; });
    if (has_stray_text || rows.size() < 3)
        return any_mark(rows, "@+") && any_mark(rows, "$*") && any_mark(rows, "#");
    return any_mark(rows, "@+") || (any_mark(rows, "#") && any_mark(rows, "$*."));
}

/// Where the first of several boards with nothing between them ends; the end, if there is only one.
std::size_t end_of_first_board(std::span<const std::string> rows) {
    const auto has_a_player = [](const std::string& row) { return row.find_first_of("@+") != none; };
    const auto first = std::find_if(rows.begin(), rows.end(), has_a_player);
    const auto second = first == rows.end() ? first : std::find_if(first + 1, rows.end(), has_a_player);
    const auto too_wide = [](const std::string& row) { return row.size() > longest_side; };
    if (second == rows.end() || second - rows.begin() > 2 * longest_side || std::any_of(rows.begin(), second, too_wide))
        return rows.size();
    const Grid<char> marks = grid_of({rows.begin(), second});
    const Cell player{static_cast<int>(first->find_first_of("@+")), static_cast<int>(first - rows.begin())};
    const int lowest = flood(marks, player, "#").cells_with(1).back().y;
    return lowest + 3 <= marks.height() ? lowest + 2 : rows.size();
}

/// Without hidden lines, and with each block of comment as one line.
Lines visible_lines(std::string_view text) {
    Lines lines;
    std::optional<std::size_t> comment;
    for (std::size_t end = 0; end != none; text.remove_prefix(end + 1)) {
        const std::string_view line = text.substr(0, end = text.find('\n'));
        if (line.find(':') == none) {
            if (!is_empty_line(line) || (!lines.empty() && !lines.back().empty()))
                lines.push_back(is_empty_line(line) ? "" : line);
        } else if (comment && ends_comment(line)) {
            lines.resize(*std::exchange(comment, std::nullopt) + 1);
            lines.back() = {lines.back().data(), line.data() + line.size()};
        } else if (!trimmed(line).starts_with("::")) {
            comment = value_of(line, "comment") ? lines.size() : comment;
            lines.push_back(line);
        }
    }
    return lines;
}

/// Some boards are typed with a space after every cell, to look square. Nothing unless that makes it one to play.
std::optional<Rows> without_spaces_between_cells(std::span<const std::string> rows) {
    Rows narrow;
    std::size_t indent = none;
    for (const std::string& row : rows)
        indent = std::min(indent, row.find_first_not_of(' '));
    for (const std::string& row : rows) {
        narrow.emplace_back();
        for (std::size_t at = indent; at < row.size(); at += 2) {
            if (row[at + 1] != ' ' && at + 1 < row.size())
                return std::nullopt;
            narrow.back() += row[at];
        }
    }
    return flaw_of(narrow) ? std::nullopt : std::optional(narrow);
}

class BoardFinder {
public:
    BoardFinder(std::string_view text, Gathering& into, const std::function<void(Lines)>& lines_before)
        : lines_(visible_lines(text)), into_(into), lines_before_(lines_before) {}

    Lines find_all() {
        while (at_ < lines_.size())
            if (!take_unplayable())
                take_boards_or_notes();
        return std::move(before_);
    }

private:
    bool is_row(std::size_t line) const { return line < lines_.size() && !rows_in(lines_[line]).empty(); }

    Level& add(Rows rows) {
        lines_before_(std::exchange(before_, {}));
        return into_.add(std::move(rows));
    }

    bool take_unplayable() {
        if (!lines_[at_].starts_with(unplayable_heading))
            return false;
        const std::optional<Flaw> flaw = flaw_named(trimmed(lines_[at_].substr(unplayable_heading.size())));
        if (!flaw)
            return false;
        Rows rows;
        while (++at_ < lines_.size() && !lines_[at_].empty() && !contains(lines_[at_], ":"))
            rows.emplace_back(lines_[at_]);
        Level& level = add(std::move(rows));
        // The board itself shows the other flaws, for as long as nobody mends it.
        if (flaw == Flaw::hexagonal || flaw == Flaw::damaged)
            level.flaw = flaw;
        return true;
    }

    /// Whether a line that is no row by itself is one of this board's, with other text on it.
    bool belongs_with(const Rows& rows, std::size_t line, bool has_text) const {
        const std::string_view text = trimmed(lines_[line]);
        if (could_be_row(text) && is_row(line + 1))
            return true;
        if (!text.starts_with('#') || text.find('#', 1) == none)
            return false;
        const std::optional<Flaw> flaw = has_text ? Flaw::open_walls : flaw_of(rows);
        return flaw == Flaw::open_walls || (flaw == Flaw::no_player && text.find_first_of("@+$") != none);
    }

    /// Adds the rows that follow `line` with nothing between, and returns the line after them.
    std::size_t read_rows(std::size_t line, Rows& rows) const {
        bool has_text = false;
        for (std::size_t held = 0; line < lines_.size() && held <= std::size_t{level_file_limit_mib} << 20U; ++line) {
            Rows more = rows_in(lines_[line]);
            if (more.empty() && !rows.empty() && belongs_with(rows, line, has_text)) {
                more = {plain_row(with_plain_spaces(lines_[line]))};
                has_text = has_text || more[0].find_first_not_of("#@+$*. ") != none;
            }
            if (more.empty())
                break;
            for (std::string& row : more)
                held += rows.emplace_back(std::move(row)).size() + 1;
        }
        return line;
    }

    /// A page break or a stray blank line may cut a board into pieces, which can be played only together.
    void join_pieces(Rows& rows) {
        constexpr int most_pieces = 4;
        const auto goes_on = [this](std::size_t line) {
            return line + 1 < lines_.size() && lines_[line].empty() && line_kind(lines_[line + 1]) == LineKind::symbols;
        };
        if (rows.empty() || rows.size() > longest_side || !goes_on(at_))
            return;
        Rows whole = rows;
        std::size_t line = at_;
        for (int pieces = 1; pieces < most_pieces && goes_on(line); ++pieces) {
            Rows piece;
            line = read_rows(line + 1, piece);
            if (piece.empty() || (any_mark(piece, "@+") && (any_mark(whole, "@+") || !flaw_of(piece))) ||
                (pieces == 1 && !flaw_of(rows)))
                return;
            whole.insert(whole.end(), piece.begin(), piece.end());
            if (!flaw_of(whole)) {
                rows = std::move(whole);
                at_ = line;
                return;
            }
        }
    }

    /// A top wall with other text on its line would otherwise be reported as a gap in the walls.
    void take_in_line_above(Rows& rows) {
        if (rows.empty() || before_.empty() || !contains(before_.back(), "###") || flaw_of(rows) != Flaw::open_walls)
            return;
        rows.insert(rows.begin(), plain_row(before_.back()));
        before_.pop_back();
    }

    void take_boards_or_notes() {
        const std::size_t start = at_;
        Rows rows;
        at_ = std::max(start + 1, read_rows(start, rows));
        join_pieces(rows);
        take_in_line_above(rows);
        if (!is_board(rows)) {
            for (const std::string& row : rows)
                into_.count(row.size() + 1);
            before_.insert(before_.end(), lines_.begin() + static_cast<std::ptrdiff_t>(start),
                           lines_.begin() + static_cast<std::ptrdiff_t>(at_));
            return;
        }
        for (std::span<const std::string> rest = rows; !rest.empty();) {
            const std::span board = rest.first(end_of_first_board(rest));
            std::optional<Rows> narrow = without_spaces_between_cells(board);
            add(narrow ? std::move(*narrow) : Rows(board.begin(), board.end()));
            rest = rest.subspan(board.size());
        }
    }

    const Lines lines_;
    Gathering& into_;
    const std::function<void(Lines)>& lines_before_;
    Lines before_;
    std::size_t at_ = 0;
};

} // namespace

Lines find_boards(std::string_view text, Gathering& into, const std::function<void(Lines)>& lines_before) {
    return BoardFinder(text, into, lines_before).find_all();
}

} // namespace igroteka::sokoban
