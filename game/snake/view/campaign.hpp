#pragma once

// The player's way through the campaign. All of it but their place is read from the records.

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"

namespace igroteka::snake {

inline constexpr std::string_view level_setting = "snake.level";

/// The most that one game of it has earned, at any speed; 0 if it has not been finished.
int best_stars(const Records& records, int level);
int total_stars(const Records& records);
/// The last that can be played: two past the furthest that is finished, so that one hard level stops nobody.
int last_open_level(const Records& records);
/// "★ 12 of 72".
std::string stars_text(const Records& records);

LaunchRequest request_for_level(int level);
/// A card for each level, which starts it.
void level_grid(Page& page, Services& services);
std::unique_ptr<GamePage> make_levels_page(Services& services);

} // namespace igroteka::snake
