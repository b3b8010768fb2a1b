// Mail's quoting, page breaks and Markdown.

#include "game/sokoban/rules/files/markup.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace igroteka::sokoban {
namespace {

struct Quoted {
    int depth = 0;
    std::string_view rest;

    /// The marks are '>', perhaps after the writer's initials, or a bar.
    explicit Quoted(std::string_view line) : rest(line) {
        constexpr std::size_t most_initials = 3;
        if (line.starts_with("| ") || line == "|") {
            depth = line.find('|', 1) == std::string_view::npos ? 1 : 0;
            rest.remove_prefix(depth);
        }
        for (std::size_t mark = 0; (mark = rest.find('>')) != std::string_view::npos; ++depth) {
            const std::string_view initials = trimmed(rest.substr(0, mark));
            if (initials.size() > most_initials ||
                !std::all_of(initials.begin(), initials.end(), [](char each) { return each >= 'A' && each <= 'Z'; }))
                break;
            rest.remove_prefix(mark + 1);
        }
    }
};

/// A fence may share its line with a row, as in chats, or name a language.
void add_without_fences(std::string_view line, std::string& text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ ";
    const std::string_view fence = trimmed(line).starts_with("~~~") ? "~~~" : "```";
    for (std::size_t at = 0; (at = line.find(fence)) != std::string_view::npos;) {
        if (!trimmed(line.substr(0, at)).empty())
            text.append(line.substr(0, at)).append("\n");
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(fence[0], at)));
        if (line.find_first_not_of(letters) == std::string_view::npos && !looks_like_moves(line))
            return;
        text += '\n';
    }
    text += line;
}

std::string without_inline_markdown(std::string_view line) {
    const std::string_view text = trimmed(line);
    if (text.size() > 2 && text.starts_with('`') && text.ends_with('`') && text[1] != '`')
        return std::string(text.substr(1, text.size() - 2));
    if (contains(line, "\\"))
        if (std::string row = with_each_replaced(std::string(line), "\\", ""); line_kind(row) == LineKind::symbols)
            return row;
    const bool is_bold = text.starts_with("**") && text.find_first_of("* ", 2) > 2 && contains(text.substr(2), "**") &&
                         line_kind(text) == LineKind::other && !looks_like_moves(text);
    return is_bold ? with_each_replaced(std::string(line), "**", "") : std::string(line);
}

std::string without_markdown(std::string text) {
    if (!contains(text, "`") && !contains(text, "~~~") && !contains(text, "\\") && !contains(text, "**"))
        return text;
    std::string plain;
    plain.reserve(text.size() + 1);
    for_each_line(text, [&plain](std::string_view line) {
        add_without_fences(without_inline_markdown(line), plain);
        plain += '\n';
    });
    return plain;
}

} // namespace

std::string without_quoting(std::string text) {
    if (!contains(text, ">") && !contains(text, "| "))
        return text;
    // For each depth with a board: whether a space follows the marks, or a row's own indentation.
    std::map<int, bool> spaced;
    for_each_line(text, [&spaced](std::string_view line) {
        if (const Quoted quoted(line); quoted.depth > 0 && (line_kind(quoted.rest) != LineKind::other ||
                                                            looks_like_moves(quoted.rest) || contains(line, "###")))
            spaced.try_emplace(quoted.depth, true).first->second &= quoted.rest.starts_with(' ');
    });
    if (spaced.empty())
        return text;
    std::string plain;
    int depth = 0;
    for_each_line(text, [&](std::string_view line) {
        const Quoted quoted(line);
        // Another writer's words are another paragraph.
        if (std::exchange(depth, quoted.depth) != quoted.depth && !quoted.rest.empty() && !plain.ends_with("\n\n"))
            plain += '\n';
        const auto found = spaced.find(depth);
        plain.append(quoted.rest.substr(found != spaced.end() && found->second && quoted.rest.starts_with(' ') ? 1 : 0))
            .append("\n");
    });
    return plain;
}

std::string without_markup(std::string text) {
    for (const std::string_view page_break : {"\f", "\v", "\u0085", "\u2028", "\u2029"})
        text = with_each_replaced(std::move(text), page_break, "\n");
    constexpr std::string_view zero_width_space = "\u200b";
    text = with_each_replaced(std::move(text), zero_width_space, "");
    // In a file of ours, what looks like a tag or a fence is part of a title.
    if (is_printed_collection(text))
        return single_spaced(without_quoting(std::move(text)));
    // Mail may quote a forum, and a web page may show mail.
    text = without_quoting(without_tags(without_quoting(std::move(text))));
    return single_spaced(without_markdown(std::move(text)));
}

} // namespace igroteka::sokoban
