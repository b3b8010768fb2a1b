#pragma once

// What the operating system knows about the player.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace igroteka {

/// Locale names, the most wanted first.
std::vector<std::string> system_locales();

std::int64_t milliseconds_since_1970();
std::uint64_t unpredictable_seed();

/// Formats a moment in local time with strftime.
std::string local_time(std::int64_t milliseconds, std::string_view format);

} // namespace igroteka
