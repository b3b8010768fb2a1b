#pragma once

// A line of text that starts the same game on another machine: igroteka:GAME,MODE,SEED[,NAME=VALUE…],CHECK
// A claim may follow, where older versions stop reading: :beat=RESULT[,by=NAME][,aided=1],CHECK

#include "engine/session/any_match.hpp"
#include "engine/session/rival.hpp"

namespace igroteka {

struct SharedGame {
    const GameKind* kind = nullptr;
    Choice choice;
    /// A name and a result to beat, which nothing proves.
    std::optional<Rival> claim = {};
};

/// Leaves out the options that change nothing.
std::string print_code(const GameKind& kind, const Choice& choice, const std::optional<Rival>& claim = {});

/// Adds the prefix and the checks.
std::string code_around(std::string_view body, std::string_view claim = {});

/// The code as the fragment of the site's address, which a browser sends to no server.
std::string link_to(std::string_view site, std::string_view code);

/// Whether the text has a code anywhere in it, sound or not.
bool holds_code(std::string_view text);
/// Reads the first code in the text, which may be in a link. Throws BadInput.
SharedGame parse_code(std::string_view text, GameKinds kinds);

} // namespace igroteka
