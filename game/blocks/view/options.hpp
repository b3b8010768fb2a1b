#pragma once

// What a player can choose of each mode.

#include "engine/ui/page.hpp"
#include "game/blocks/rules/rules.hpp"

namespace igroteka::blocks {

Options chosen_options(const Settings& settings, Mode mode);
/// They stand beneath the mode in the list of modes.
void option_rows_of(Mode mode, Page& page, Settings& settings);
void choose_rival(Settings& settings, int strength);

/// What tells a setup from the usual one of its mode, each part after " · ".
std::string options_text(const Setup& setup);
std::string_view rival_name(int strength);

} // namespace igroteka::blocks
