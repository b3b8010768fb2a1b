// Forums' [tags], and HTML.

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "game/sokoban/rules/files/markup.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace igroteka::sokoban {
namespace {

struct Tag {
    /// With its opening bracket, in lower case: "[code", "<pre".
    std::string name;
    bool closes = false;
    std::size_t length = 0;
};

/// The tag that the text begins with.
std::optional<Tag> tag_at(std::string_view text) {
    constexpr std::size_t longest_name = 12;
    const bool is_forums = text[0] == '[';
    const bool closes = text.substr(1).starts_with('/');
    const std::size_t end = text.find_first_of(is_forums ? "[]\n" : "<>\n", 1);
    if (end == std::string_view::npos || text[end] != (is_forums ? ']' : '>'))
        return std::nullopt;
    const std::string_view inside = text.substr(0, end).substr(closes ? 2 : 1);
    const std::string name = lower_case(inside.substr(0, std::min(longest_name, inside.find_first_of(" =:/"))));
    if (name.empty() || name[0] < 'a' || name[0] > 'z')
        return std::nullopt;
    return Tag{text[0] + name, closes, end + 1};
}

/// Moves such as "[u]" and addresses such as "<a@b>" look like tags, but nothing closes them.
std::set<std::string> tags_in(std::string_view text) {
    std::set<std::string> names;
    for (std::size_t at = 0; (at = text.find_first_of("[<", at)) != std::string_view::npos; ++at)
        if (const std::optional<Tag> tag = tag_at(text.substr(at));
            tag && (tag->closes || tag->name == "<br" || tag->name == "<hr" || tag->name == "[code"))
            names.insert(tag->name);
    return names;
}

/// How many line ends a tag stands for: none within a line, two round a block.
int line_ends_of(const Tag& tag) {
    static const std::set<std::string_view> within_lines{"[b", "[i", "[u", "[s",  "[color", "[size", "[url",   "<b",
                                                         "<i", "<u", "<a", "<em", "<span",  "<font", "<strong"};
    return within_lines.contains(tag.name) ? 0 : tag.name == "<br" || tag.name == "<div" || tag.name == "<li" ? 1 : 2;
}

void end_line(std::string& plain, const Tag& tag) {
    plain.erase(plain.find_last_not_of(" \t") + 1);
    if (tag.name == "<br" || !plain.ends_with('\n'))
        plain += '\n';
    if (line_ends_of(tag) == 2 && !plain.ends_with("\n\n"))
        plain += '\n';
}

/// Adds what the entity at the start of the text stands for, and returns its length; 0 if there is none.
std::size_t add_entity(std::string_view text, std::string& plain) {
    static const std::map<std::string_view, char32_t> named{{"nbsp", ' '}, {"amp", '&'},   {"lt", '<'},   {"gt", '>'},
                                                            {"quot", '"'}, {"apos", '\''}, {"copy", U'©'}};
    constexpr std::size_t longest = 10;
    const std::size_t end = text.substr(0, longest).find(';');
    if (end == std::string_view::npos)
        return 0;
    const std::string_view name = text.substr(1, end - 1);
    std::uint32_t code = 0;
    if (const auto found = named.find(name); found != named.end())
        code = found->second;
    else if (const bool is_hex = name.starts_with("#x"); name.starts_with('#'))
        std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code, is_hex ? 16 : 10);
    if (code < ' ' || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return 0;
    append_utf8(plain, code);
    return end + 1;
}

} // namespace

std::string without_tags(std::string text) {
    const auto names = contains(text, "[") || contains(text, "<") ? tags_in(text) : std::set<std::string>();
    if (names.empty() && !contains(text, "&nbsp;"))
        return text;
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::size_t length = rest[0] == '&' ? add_entity(rest, plain) : 0) {
            rest.remove_prefix(length);
        } else if (const std::optional<Tag> tag = rest[0] == '[' || rest[0] == '<' ? tag_at(rest) : std::nullopt;
                   !tag || !names.contains(tag->name)) {
            plain += rest[0];
            rest.remove_prefix(1);
        } else if (rest.remove_prefix(tag->length); line_ends_of(*tag) > 0) {
            end_line(plain, *tag);
            if (const std::size_t next = rest.find_first_not_of(" \t"); next < rest.size() && rest[next] == '\n')
                rest.remove_prefix(next + 1);
        }
    }
    return plain;
}

} // namespace igroteka::sokoban
