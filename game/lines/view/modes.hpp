#pragma once

// The modes as the player chooses and learns them: their options, pictures of their rules, and the help.

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"
#include "game/lines/rules/variant.hpp"

namespace igroteka::lines {

inline constexpr std::string_view puzzle_setting = "lines.puzzle";

inline constexpr std::string_view shows_next_setting = "lines.show_next";
/// In percent of the usual.
inline constexpr std::string_view ball_speed_setting = "lines.ball_speed";
inline constexpr Range ball_speeds{25, 300, 25};

Mode mode_named(std::string_view name);
Options chosen_options(const Settings& settings, std::string_view mode);
void option_rows_of(Mode mode, Page& page, Services& services);
LaunchRequest request_for_puzzle(int number);

/// "Solved: 3 of 48".
std::string puzzles_solved(const Records& records);
/// A card for each puzzle, which starts it.
void puzzle_grid(Page& page, Services& services);
std::unique_ptr<GamePage> make_puzzles_page(Services& services);

/// A small board that shows what sets the mode apart.
void draw_rule(Ui& ui, const Rect& box, Mode mode);
void help(Page& page);

} // namespace igroteka::lines
