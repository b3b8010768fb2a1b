#include "game/sokoban/rules/files/text_plays.hpp"

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

#include <algorithm>

namespace igroteka::sokoban {
namespace {

constexpr std::size_t longest_notes = 20'000;

std::string_view usual_title(const Play& play) {
    return play.solves ? "Solution" : "Saved game";
}

/// The line among `lines`, which lead up to some moves, that is their title; failing that, their end.
std::size_t title_among(std::span<const std::string_view> lines) {
    std::size_t end = lines.size();
    while (end > 0 && is_empty_line(lines[end - 1]))
        --end;
    if (end == 0)
        return lines.size();
    const bool stands_alone = end == 1 || is_empty_line(lines[end - 2]);
    const std::optional<Note> note = note_in(lines[end - 1]);
    const auto rest = after_moves_heading(lines[end - 1]);
    const bool is_title = rest ? stands_alone || rest->empty() : stands_alone && (!note || note->value.empty());
    return is_title ? end - 1 : lines.size();
}

std::string name_in(std::string_view title) {
    title = trimmed(title);
    std::string name = tidy_name(title.ends_with(':') ? title.substr(0, title.size() - 1) : title);
    return lower_case(name) == "solution" || lower_case(name) == "saved game" ? "" : name;
}

void take_notes(std::span<const std::string_view> lines, Play& play) {
    for (const std::string_view line : lines) {
        if (const auto title = value_of(line, "title")) {
            play.name = tidy_name(*title);
            continue;
        }
        std::string_view note = value_of(line, "comment").value_or(trimmed(line));
        // A block of comment comes as one line, with its end.
        if (contains(line, "\n"))
            note = trimmed(note.substr(0, note.rfind('\n') + 1));
        if (!is_empty_line(note) && play.notes.size() < longest_notes)
            play.notes.append(play.notes.empty() ? "" : "\n").append(first_bytes(note, longest_notes));
    }
}

/// Whether a line would be read back as a note where it stands, and as nothing else.
bool is_plain_note(std::string_view line) {
    const std::optional<Note> note = note_in(line);
    const std::string key = lower_case(note.value_or(Note()).key);
    return !key.empty() && !note->value.empty() && !after_moves_heading(line) && !key.starts_with("comment") &&
           key != "title" && key != "game" && key != "unplayable" && !contains(line, "#");
}

bool is_plain_title(const std::string& name) {
    const auto rest = after_moves_heading(name);
    return name.find_first_of(":#;") == std::string::npos && !contains(name, "：") && !looks_like_moves(name) &&
           line_kind(name) == LineKind::other && (!rest || !looks_like_moves(*rest)) && name_in(name) == name;
}

} // namespace

bool names_solver(std::string_view text) {
    constexpr std::array<std::string_view, 6> solvers{"solver",     "yass",    "festival",
                                                      "sokolution", "takaken", "boxsearch"};
    const std::string lower = lower_case(text);
    bool found = false;
    for_each_line(lower, [&](std::string_view line) {
        const bool is_credit = line.data() == lower.data() || value_of(line, "author") || value_of(line, "solved by");
        // YASS is an optimiser too, and what it has shortened is still a person's.
        found |= value_of(line, "solver") ||
                 (is_credit && !contains(line, "optimi") &&
                  std::ranges::any_of(solvers, [&](std::string_view name) { return contains(line, name); }));
    });
    return found;
}

void read_plays(std::span<const std::string_view> lines, Level& level, Gathering& into) {
    const std::vector<MovesBlock> blocks = blocks_of_moves(lines);
    if (blocks.empty())
        return;
    const auto map = std::get<Map>(make_map(level.rows));
    const auto title_of = [&](std::size_t block) {
        if (block == blocks.size())
            return lines.size();
        const std::size_t begin = block == 0 ? 0 : blocks[block - 1].end;
        const std::size_t first = blocks[block].first;
        return after_moves_heading(lines[first]) ? first : begin + title_among(lines.subspan(begin, first - begin));
    };
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const MovesBlock& block = blocks[index];
        const auto moves = (trimmed(block.text).starts_with('[') ? parse_pulls : parse_moves)(block.text);
        // Each is replayed on a fresh board, which counts too.
        into.count(moves.value_or("").size() + static_cast<std::size_t>(map.marks.size()));
        std::optional<Play> play = moves ? play_of(map, *moves, Whose::imported) : std::nullopt;
        if (!play)
            continue;
        if (const std::size_t title = title_of(index); title < block.first)
            play->name = name_in(lines[title]);
        else if (const auto rest = after_moves_heading(lines[title]))
            play->name = name_in(lines[title].substr(0, rest->data() - lines[title].data()));
        take_notes(lines.subspan(block.end, title_of(index + 1) - block.end), *play);
        play->whose = names_solver(play->name + "\n" + play->notes) ? Whose::computer : Whose::imported;
        add_play(level.plays, *play);
        if (level.plays.size() > most_plays_of_level)
            throw BadInput("has more solutions for one level than the limit of 1,000", BadInput::Fault::too_large);
    }
}

std::string print_play(const Play& play) {
    const bool has_title = !play.name.empty() && is_plain_title(play.name);
    std::string text = (has_title ? play.name : std::string(usual_title(play))) + "\n" + play.moves;
    if (!has_title && !play.name.empty())
        text += "\nTitle: " + play.name;
    if (play.whose == Whose::computer && !names_solver(play.name + "\n" + play.notes))
        text += "\nSolver: Igroteka";
    const Lines notes = play.notes.empty() ? Lines() : split(play.notes, '\n');
    const auto first_free = std::ranges::find_if_not(notes, is_plain_note);
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        // Bare, it would cut the block short, and the notes outside it could be read as boards.
        const bool bounds_block = value_of(*note, "comment") || ends_comment(*note);
        text.append(note == first_free ? "\nComment:\n" : "\n").append(bounds_block ? "- " : "").append(*note);
    }
    return first_free == notes.end() ? text : text + "\nComment-End:";
}

} // namespace igroteka::sokoban
