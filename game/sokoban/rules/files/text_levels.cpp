// What the lines between the boards of a text file say: titles, authors and moves.

#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/text_boards.hpp"
#include "game/sokoban/rules/files/text_plays.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

using Paragraph = std::span<const std::string_view>;

std::string_view without_semicolon(std::string_view line) {
    line = trimmed(line);
    return trimmed(line.substr(std::min(line.size(), line.find_first_not_of(';'))));
}

/// A ruler or an underline parts paragraphs as well.
bool is_blank(std::string_view line) {
    const std::string_view text = without_semicolon(line);
    return text.empty() || (text.size() >= 3 && text.find_first_not_of("-=_") == std::string_view::npos);
}

bool is_numbering(std::string_view line) {
    const std::string_view text = without_semicolon(line);
    return trimmed(line).starts_with(';') && !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// The text of a heading in Markdown; empty if the line is none.
std::string_view markdown_heading(std::string_view line) {
    const std::size_t depth = line.find_first_not_of('#');
    const bool is_heading = depth >= 1 && depth <= 6 && line[depth] == ' ' && !trimmed(line).ends_with('#');
    return is_heading ? trimmed(line.substr(depth)) : "";
}

/// "Hint: go left" and "Try this:" say something of a level, where "Level 1: The hall" and "Hall:" name it.
bool is_remark(std::string_view line) {
    constexpr std::array<std::string_view, 25> labels{
        "title", "author",  "authors", "copyright", "collection", "note",    "notes", "comment",    "comments",
        "hint",  "hints",   "remark",  "remarks",   "date",       "email",   "mail",  "difficulty", "description",
        "url",   "website", "http",    "https",     "pushes",     "subject", "from"};
    const std::optional<Note> note = note_in(line);
    if (!note || note->key.empty())
        return false;
    const auto ends_with_number = [](std::string_view text) { return text.back() >= '0' && text.back() <= '9'; };
    if (const std::string_view text = without_semicolon(line); text.ends_with(':') && text.size() > 1) {
        const std::string_view label = trimmed(text.substr(0, text.size() - 1));
        if (contains(label, " ") && !ends_with_number(label))
            return true;
    }
    const std::string key = lower_case(note->key);
    const std::vector<std::string_view> words = split_words(key);
    return !ends_with_number(key) && (std::count(labels.begin(), labels.end(), words.back()) > 0 ||
                                      words[0] == "date" || after_moves_heading(line));
}

std::string first_value(Paragraph lines, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        for (const std::string_view line : lines)
            if (const auto value = value_of(line, key); value && !value->empty())
                return tidy_name(*value);
    return {};
}

/// The last paragraph among some lines.
Paragraph last_of(Paragraph lines) {
    while (!lines.empty() && is_blank(lines.back()))
        lines = lines.first(lines.size() - 1);
    return lines.last(std::find_if(lines.rbegin(), lines.rend(), is_blank) - lines.rbegin());
}

/// The lines between two boards, or before the first or after the last.
struct Gap {
    Lines lines;
    bool follows_board;
    /// The last paragraph.
    std::size_t last = 0;
    std::size_t end = 0;
    /// Whether that has the notes of the next board.
    bool leads = false;

    Gap(Lines all, bool after_board) : lines(std::move(all)), follows_board(after_board) {
        const Paragraph paragraph = last_of(lines);
        last = paragraph.empty() ? 0 : paragraph.data() - lines.data();
        end = last + paragraph.size();
    }

    Paragraph last_paragraph() const { return std::span(lines).subspan(last, end - last); }
    bool touches_next() const { return end == lines.size(); }
    /// All but the next board's notes.
    Paragraph trailing() const { return std::span(lines).first(leads ? last : lines.size()); }

    /// The same, and without the next board's title.
    Paragraph before_heading() const {
        const bool has_title =
            !heading().empty() && blocks_of_moves(last_paragraph().first(last_paragraph().size() - 1)).empty();
        return std::span(lines).first(leads || has_title ? last : lines.size());
    }

    /// Where the first saved game begins. The notes from there on are that game's, not the level's.
    std::size_t first_game() const {
        std::optional<std::size_t> heading;
        for (std::size_t at = 0; at < lines.size(); ++at) {
            if (looks_like_moves(lines[at]))
                return heading.value_or(at);
            if (is_blank(lines[at])) {
                heading.reset();
            } else if (const auto rest = after_moves_heading(lines[at])) {
                if (at > 0 && is_blank(lines[at - 1]) && looks_like_moves(*rest))
                    return at;
                heading = at;
            }
        }
        return lines.size();
    }

    /// The notes of the board before.
    Paragraph notes() const { return trailing().first(std::min(trailing().size(), first_game())); }

    /// Whether the last paragraph is a name with notes under it.
    bool ends_with_name_and_notes() const {
        const Paragraph paragraph = last_paragraph();
        return paragraph.size() > 1 && (last > 0 || !follows_board) && !is_remark(paragraph[0]) &&
               !looks_like_moves(paragraph[0]) && !after_moves_heading(paragraph[0]) &&
               std::all_of(paragraph.begin() + 1, paragraph.end(), is_remark);
    }

    /// The first line, if that is a comment; or the number among the notes that begin there.
    std::string_view label() const {
        auto first = std::find_if_not(lines.begin(), lines.end(), is_blank);
        if (first != lines.end() && is_remark(*first))
            first = std::find_if(first, lines.end(), [](auto line) { return is_blank(line) || is_numbering(line); });
        return first != lines.end() && trimmed(*first).starts_with(';') && !is_blank(*first) ? *first : "";
    }

    /// The title of the board that follows.
    std::string heading() const {
        Paragraph paragraph = last_paragraph();
        if (paragraph.empty())
            return {};
        const auto marked = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
            return line.starts_with("##") && !markdown_heading(line).empty() && line_kind(line) == LineKind::other;
        });
        if (marked != lines.rend())
            return tidy_name(markdown_heading(*marked));
        // Other notes under a name may be the collection's, unless the file shows that they lead.
        const auto is_advice = [](std::string_view line) {
            const std::string key = lower_case(note_in(line).value_or(Note()).key);
            return key.ends_with("note") || key == "hint" || key == "difficulty";
        };
        if (ends_with_name_and_notes() && (leads || is_advice(paragraph[1])))
            return name_in(paragraph.first(1));
        // A remark may stand between a title and its board.
        if (is_remark(paragraph[0]) && !is_numbering(paragraph.back()) &&
            first_value(paragraph, {"title", "author", "copyright"}).empty())
            paragraph = last_of(std::span(lines).first(last));
        return paragraph.empty() || (end > paragraph.size() && follows_board && paragraph.data() == lines.data())
                   ? ""
                   : name_in(paragraph);
    }

private:
    std::string name_in(Paragraph paragraph) const {
        const std::string_view line = without_semicolon(paragraph.back());
        if (paragraph.size() == 2 && is_numbering(paragraph[0]) && !contains(line, ":"))
            return tidy_name(std::string(without_semicolon(paragraph[0])) + " " + std::string(line));
        // "Dull" is a title, though it could be moves.
        constexpr std::size_t longest_word = 8;
        const bool are_moves = looks_like_moves(line) && (line.size() > longest_word || last == 0);
        const std::optional<Note> note = note_in(line);
        const bool is_loose_note = note && note->key.find_first_of("0123456789") == std::string_view::npos &&
                                   !touches_next() && (note->value.empty() || (last == 0 && follows_board));
        if (are_moves || is_loose_note || is_remark(line) || (paragraph.size() > 1 && !is_numbering(paragraph.back())))
            return {};
        return tidy_name(markdown_heading(line).empty() ? line : markdown_heading(line));
    }
};

/// The two ends of the file show which side of a board its "; 1" is on.
bool labels_follow_boards(const Gap& header, const Gap& footer) {
    return !footer.label().empty() && !(header.end > 0 && is_numbering(header.lines[header.end - 1])) &&
           (is_numbering(footer.label()) || header.heading().empty());
}

/// They also show which side its notes are on.
void find_leading_notes(std::span<Gap> gaps, bool labels_follow) {
    const auto ends_with_title = [](const Gap& gap) { return !first_value(gap.last_paragraph(), {"title"}).empty(); };
    const bool titles_lead = first_value(gaps.back().notes(), {"title"}).empty() && ends_with_title(gaps[0]) &&
                             (gaps.size() == 2 || ends_with_title(gaps[1]));
    const bool names_lead = gaps.size() > 2 && gaps[0].ends_with_name_and_notes() && gaps[1].ends_with_name_and_notes();
    for (Gap& gap : gaps.first(gaps.size() - 1)) {
        const Paragraph paragraph = gap.last_paragraph();
        if (titles_lead)
            gap.leads = gap.touches_next() || !gap.follows_board ||
                        ((gap.last > 0 || ends_with_title(gap)) && blocks_of_moves(paragraph).empty());
        else
            gap.leads = !labels_follow && gap.ends_with_name_and_notes() &&
                        first_value(paragraph, {"title", "collection"}).empty() &&
                        (names_lead || gap.touches_next() || is_numbering(paragraph[0]));
    }
}

void name_level(Level& level, const Gap& before, const Gap& after, bool labels_follow) {
    const Paragraph above = before.leads ? before.last_paragraph() : Paragraph();
    const std::string heading = labels_follow ? tidy_name(without_semicolon(after.label())) : before.heading();
    // Moves straight after a board with no name leave no other place for its notes than after them.
    const Paragraph below =
        heading.empty() && above.empty() && after.first_game() == 0 ? after.trailing() : after.notes();
    const auto value = [&](std::string_view key) {
        std::string found = first_value(above, {key});
        return found.empty() ? first_value(below, {key}) : found;
    };
    level.title = value("title");
    if (level.title.empty())
        level.title = heading;
    level.author = value("author");
    if (level.author.empty())
        level.author = value("copyright");
}

void name_collection(Collection& collection, const Gap& header) {
    const Paragraph preface = header.trailing();
    collection.title = first_value(preface, {"collection", "set", "title"});
    collection.author = first_value(preface, {"author", "copyright"});
    if (!collection.title.empty() || header.last <= 1 || !is_blank(header.lines[1]) || is_remark(header.lines[0]))
        return;
    if (trimmed(header.lines[0]).starts_with(';'))
        collection.title = tidy_name(without_semicolon(header.lines[0]));
    else if (header.lines[0].starts_with("# "))
        collection.title = tidy_name(markdown_heading(header.lines[0]));
}

} // namespace

void read_text_levels(std::string_view text, Gathering& into) {
    std::vector<Level>& levels = into.collection.levels;
    const std::size_t first = levels.size();
    std::vector<Gap> gaps;
    Lines after = find_boards(text, into, [&](Lines before) { gaps.emplace_back(std::move(before), !gaps.empty()); });
    if (gaps.empty())
        return;
    gaps.emplace_back(std::move(after), true);
    into.find_flaws();

    const bool labels_follow = labels_follow_boards(gaps.front(), gaps.back());
    find_leading_notes(gaps, labels_follow);
    for (std::size_t index = 0; index + 1 < gaps.size(); ++index) {
        Level& level = levels[first + index];
        const Gap& following = gaps[index + 1];
        name_level(level, gaps[index], following, labels_follow);
        if (first_value(following.lines, {"game"}) == "Hexoban")
            level.flaw = Flaw::hexagonal;
        if (!level.flaw)
            read_plays(index + 2 == gaps.size() ? following.lines : following.before_heading(), level, into);
    }
    name_collection(into.collection, gaps.front());
}

} // namespace igroteka::sokoban
