#include "game/sokoban/rules/files/run_length.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/markup.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace igroteka::sokoban {
namespace {

/// The first moves in a text that has more than moves. Empty if it has a board too, or only a word such as "Dull".
std::string moves_within(std::string_view text) {
    constexpr std::size_t longest_word = 8;
    if (text.size() > 4 * most_moves)
        return {};
    std::string copy(text);
    std::erase(copy, '\r');
    const std::string plain = without_markup(std::move(copy));
    const Lines lines = split(plain, '\n');
    const auto has_player = [](std::string_view line) {
        return line_kind(line) != LineKind::other && line.find_first_of("@+pP") != std::string_view::npos;
    };
    const auto has_digits = [](std::string_view line) { return line_kind(line) == LineKind::digits; };
    const std::vector<MovesBlock> blocks = blocks_of_moves(lines);
    if (blocks.empty() || std::any_of(lines.begin(), lines.end(), has_player) ||
        std::count_if(lines.begin(), lines.end(), has_digits) >= 3)
        return {};
    const bool has_heading = std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
        return after_moves_heading(line) || trimmed(line).ends_with(':');
    });
    return has_heading || looks_like_moves(plain) || blocks[0].text.size() > longest_word ? blocks[0].text : "";
}

std::optional<std::string> written_out(std::string_view text) {
    std::string packed;
    std::copy_if(text.begin(), text.end(), std::back_inserter(packed),
                 [](char letter) { return letter > ' ' && letter != '*'; });
    std::optional<std::string> moves = expand_runs(packed, most_moves);
    return moves && moves->size() <= most_moves ? moves : std::nullopt;
}

} // namespace

std::optional<std::string> expand_runs(std::string_view text, std::size_t limit) {
    struct Group {
        std::size_t start;
        std::size_t times;
    };
    constexpr std::size_t deepest = 256;
    std::string out;
    std::vector<Group> open;
    const auto repeat = [&](Group group) {
        const std::size_t length = out.size() - group.start;
        for (; group.times > 1 && length > 0 && out.size() <= limit; --group.times)
            out.append(out, group.start, length);
    };
    std::size_t count = 0;
    for (const char letter : text) {
        if (letter >= '0' && letter <= '9') {
            count = std::min(limit + 1, count * 10 + static_cast<std::size_t>(letter - '0'));
        } else if (letter == '(' && open.size() < deepest) {
            open.push_back({out.size(), std::exchange(count, 0)});
        } else if (letter != '(' && letter != ')') {
            out.append(std::max<std::size_t>(1, std::exchange(count, 0)), letter);
        } else if (letter == '(' || open.empty() || count > 0) {
            return std::nullopt;
        } else {
            repeat(open.back());
            open.pop_back();
        }
        if (out.size() > limit)
            return out;
    }
    return open.empty() && count == 0 ? std::optional(out) : std::nullopt;
}

bool looks_like_moves(std::string_view line) {
    return line.find_first_not_of("lurdLURD0123456789()[]* \t\n\r") == std::string_view::npos &&
           line.find_first_of("lurdLURD") != std::string_view::npos;
}

std::vector<MovesBlock> blocks_of_moves(std::span<const std::string_view> lines) {
    std::vector<MovesBlock> blocks;
    bool open = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        std::string_view line = lines[at];
        if (const auto rest = after_moves_heading(line)) {
            open = false;
            line = *rest;
        }
        if (!looks_like_moves(line)) {
            open = false;
            continue;
        }
        if (!std::exchange(open, true))
            blocks.push_back({{}, at, at});
        blocks.back().text += line;
        ++blocks.back().end;
    }
    return blocks;
}

std::optional<std::string> parse_moves(std::string_view text) {
    std::string found;
    if (!looks_like_moves(text))
        text = found = moves_within(text);
    if (!looks_like_moves(text) || text.find_first_of("[]") != std::string_view::npos)
        return std::nullopt;
    return written_out(text);
}

std::optional<std::string> parse_pulls(std::string_view text) {
    const bool is_bare_jump = trimmed(text) == "[]";
    std::optional<std::string> moves = looks_like_moves(text) || is_bare_jump ? written_out(text) : std::nullopt;
    if (!moves || moves->find_first_of("[]") == std::string::npos)
        return moves;
    // Whatever comes before the end of the last jump only places the player.
    const std::size_t end = moves->find_last_of("[]");
    std::string jump = lower_case(moves->substr(0, end));
    std::erase_if(jump, [](char letter) { return letter == '[' || letter == ']'; });
    if (!moves->starts_with('[') || (*moves)[end] != ']')
        return std::nullopt;
    return "[" + jump + moves->substr(end);
}

} // namespace igroteka::sokoban
