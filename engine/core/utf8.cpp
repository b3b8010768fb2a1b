#include "engine/core/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace igroteka {
namespace {

/// Joiners, marks of direction, variation selectors and byte-order marks.
bool is_unseen(char32_t code) {
    return (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2060 && code <= 0x206f) || (code >= 0xfe00 && code <= 0xfe0f) || code == 0xfeff ||
           code == 0xfffe || code == 0xffff;
}

} // namespace

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

void append_utf8(std::string& text, char32_t code) {
    utf8::unchecked::append(code, std::back_inserter(text));
}

char32_t take_character(std::string_view& text) {
    constexpr std::size_t longest = 4;
    const std::string_view head = text.substr(0, longest);
    auto next = head.begin();
    if (utf8::find_invalid(head.begin(), head.end()) == next) {
        text.remove_prefix(1);
        return unreadable_character;
    }
    const char32_t code = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - head.begin()));
    return code;
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
    while (most > 0 && most < text.size() && is_follower(text[most]))
        --most;
    return text.substr(0, most);
}

std::string_view without_last_character(std::string_view text) {
    return text.empty() ? text : first_bytes(text, text.size() - 1);
}

std::string folded_case(std::string_view text) {
    std::string folded;
    while (!text.empty()) {
        char32_t code = take_character(text);
        const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
        if (within(U'A', U'Z') || (within(U'À', U'Þ') && code != U'×') || within(U'Α', U'Ω') || within(U'А', U'Я'))
            code += U'a' - U'A';
        else if (within(U'Ѐ', U'Џ'))
            code += U'ѐ' - U'Ѐ';
        else if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ'))
            code |= 1U;
        else if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž'))
            code += code % 2;
        append_utf8(folded, code);
    }
    return folded;
}

std::string printable(std::string_view text, std::size_t most_characters) {
    std::string line;
    for (; !text.empty() && most_characters > 0; --most_characters) {
        const char32_t code = take_character(text);
        if (code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029)
            line += ' ';
        else if (!is_unseen(code))
            append_utf8(line, code);
    }
    return line;
}

} // namespace igroteka
