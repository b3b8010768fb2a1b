#pragma once

// Play in any of the games, through the commands that scripts use.

#include "engine/core/random.hpp"
#include "engine/session/any_match.hpp"

namespace igroteka::test {

/// With options that keep the game small.
Choice small_game(const GameKind& kind, std::string_view mode, std::uint64_t seed);

/// Gives random commands, with time between them, until one has changed the game. False if none would.
bool make_random_move(AnyMatch& match, Random& dice);

/// Stops sooner if the game ends or the computer gives up.
void let_computer_play(AnyMatch& match, int turns);

} // namespace igroteka::test
