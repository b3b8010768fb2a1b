#pragma once

#include <string>
#include <string_view>

namespace igroteka {

inline constexpr char32_t unreadable_character = U'\ufffd';

/// Whether it goes on with a character that an earlier byte began.
constexpr bool is_follower(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code);
/// Removes the first character, and returns it. A byte that begins none gives `unreadable_character`.
char32_t take_character(std::string_view& text);
/// Up to `most` of them, ending with a whole character.
std::string_view first_bytes(std::string_view text, std::size_t most);
std::string_view without_last_character(std::string_view text);

/// For searching: Latin, Greek and Cyrillic capitals as small letters.
std::string folded_case(std::string_view text);

/// Anyone's text as one line of sound UTF-8: controls become spaces, and marks that are not seen are dropped.
std::string printable(std::string_view text, std::size_t most_characters);

} // namespace igroteka
