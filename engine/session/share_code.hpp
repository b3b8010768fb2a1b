#pragma once

// A line of text that starts the same game on another machine: igroteka:GAME,MODE,SEED[,NAME=VALUE…],CHECK

#include "engine/session/any_match.hpp"

namespace igroteka {

struct SharedGame {
    const GameKind* kind = nullptr;
    Choice choice;
};

/// Leaves out the options that change nothing.
std::string print_code(const GameKind& kind, const Choice& choice);

/// Adds the prefix and the check.
std::string code_around(std::string_view body);

/// The code as the fragment of the site's address, which a browser sends to no server.
std::string link_to(std::string_view site, std::string_view code);

/// Whether the text has a code anywhere in it, sound or not.
bool holds_code(std::string_view text);
/// Reads the first code in the text, which may be in a link. Throws BadInput.
SharedGame parse_code(std::string_view text, GameKinds kinds);

} // namespace igroteka
