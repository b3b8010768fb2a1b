#pragma once

// What the player chooses for a new puzzle, as it is kept in the settings.

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"
#include "game/jigsaw/rules/state.hpp"

namespace igroteka::jigsaw {

bool chooses_for_child(const Settings& settings);
/// All but the picture's.
Options chosen_options(const Settings& settings, std::string_view mode);
void new_puzzle_rows(Page& page, Settings& settings, Cell shape);
std::string_view cut_name(CutStyle cut);

/// The next count on offer; none after the largest.
std::optional<int> larger_count(const Setup& setup);
/// The same picture in that many pieces. After the largest of a child's puzzles comes an easy ordinary one.
void start_with_more_pieces(const Choice& choice, Services& services);

} // namespace igroteka::jigsaw
