#pragma once

// The modes as the player chooses and learns them: their options, pictures of their rules, and the help.

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"
#include "game/lines/rules/variant.hpp"

namespace igroteka::lines {

inline constexpr std::string_view puzzle_setting = "lines.puzzle";

Mode mode_named(std::string_view name);
Options chosen_options(const Settings& settings, std::string_view mode);
void option_rows_of(Mode mode, Page& page, Settings& settings);
LaunchRequest request_for_puzzle(int number);

/// A small board that shows what sets the mode apart.
void draw_rule(Ui& ui, const Rect& box, Mode mode);
void help(Page& page);

} // namespace igroteka::lines
