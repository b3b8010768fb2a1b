#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace igroteka::sokoban {

inline constexpr std::size_t most_moves = 1'000'000;

/// Writes out counts such as "3#" and "2(#-)", which may nest. Stops a little past `limit`, however much is claimed.
/// Nothing if the brackets do not match, or a count has nothing after it.
std::optional<std::string> expand_runs(std::string_view text, std::size_t limit);

/// Whether a line could be LURD moves.
bool looks_like_moves(std::string_view line);
/// A run of lines that could be moves: joined, and without a heading that shares the first.
struct MovesBlock {
    std::string text;
    std::size_t first;
    std::size_t end;
};
std::vector<MovesBlock> blocks_of_moves(std::span<const std::string_view> lines);
/// Plain letters from LURD text that may be wrapped, spaced, run-length coded, quoted or under a heading. Nothing if it
/// is not that, comes with a board, is a game played in reverse, or is longer than `most_moves`.
std::optional<std::string> parse_moves(std::string_view text);
/// The same for bare moves in reverse, whose jumps are joined into one at the start.
std::optional<std::string> parse_pulls(std::string_view text);

} // namespace igroteka::sokoban
