#pragma once

// The options that the player chooses: their settings, their rows, and their names in lists.

#include "engine/ui/page.hpp"
#include "game/snake/rules/rules.hpp"

namespace igroteka::snake {

Options chosen_options(const Settings& settings, std::string_view mode);
/// The field, the course and the speed, as far as the mode has them.
void field_rows(Page& page, Settings& settings, std::string_view mode);
/// Who plays in a match, and to how many rounds.
void match_rows(Page& page, Settings& settings);

/// "You", "Player 2", or the computer's strength.
std::string snake_name(const Setup& setup, int snake);
/// Empty for the normal one.
std::string_view speed_text(const Setup& setup);
/// What tells its category of records from the others, after the mode's title.
std::string options_text(const Setup& setup);

} // namespace igroteka::snake
