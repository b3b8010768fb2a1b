#include "engine/core/day.hpp"

#include <ctime>
#include <fmt/format.h>

namespace igroteka {

Day local_day(std::int64_t milliseconds_since_1970) {
    const auto seconds = static_cast<std::time_t>(milliseconds_since_1970 / 1000);
    std::tm parts{};
    // The zone is looked up each time, since a laptop may travel with the window open.
#ifdef _WIN32
    _tzset();
    const bool known = localtime_s(&parts, &seconds) == 0;
#else
    tzset();
    const bool known = localtime_r(&seconds, &parts) != nullptr;
#endif
    return known ? day_of(std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday) : 0;
}

std::string iso_text(Day day) {
    const auto date = date_of(day);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

} // namespace igroteka
