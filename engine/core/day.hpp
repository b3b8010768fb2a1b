#pragma once

#include <chrono>
#include <string>

namespace igroteka {

/// A date, in days since 1 January 1970.
using Day = int;

constexpr std::chrono::year_month_day date_of(Day day) {
    return std::chrono::sys_days(std::chrono::days(day));
}

constexpr Day day_of(std::chrono::year_month_day date) {
    return static_cast<Day>(std::chrono::sys_days(date).time_since_epoch().count());
}

/// 0 for Monday.
constexpr int weekday_of(Day day) {
    return (day % 7 + 10) % 7;
}

/// The date that the calendar on the player's wall showed at that moment. For any thread.
Day local_day(std::int64_t milliseconds_since_1970);
/// "2026-12-25".
std::string iso_text(Day day);

} // namespace igroteka
