#pragma once

#include "engine/session/any_match.hpp"
#include "game/lines/player/reason.hpp"

namespace igroteka::lines {

std::string summary(const AnyMatch& match);

/// Why the coach advises a move, or else a pass, in a sentence or two.
std::string explanation(const Sight& sight, std::optional<Move> move);
/// What is wrong with a poor move.
std::string criticism(const Sight& sight, const Assessment& grade);
std::string sentence(const Reason& reason);

/// In the plural, of a grade that is poor.
std::string_view poor_moves_name(Grade grade);
std::string_view grade_name(Grade grade);
/// "−2.4", in balls; empty for none.
std::string loss_text(int loss);
/// Of tenths or hundredths, which are not negative.
std::string decimal_text(std::int64_t parts, int places);
/// As on a chessboard: "c4 → e5".
std::string move_text(const Board& board, std::optional<Move> move);
std::string column_name(int x);
std::string row_name(const Board& board, int y);

} // namespace igroteka::lines
