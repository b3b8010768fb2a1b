#include "engine/storage/daily_log.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/random.hpp"

#include <set>

namespace igroteka {
namespace {

constexpr std::string_view on_time = "/on-time";
constexpr std::string_view late = "/late";
constexpr std::string_view with_aid = "/aided";

std::string round_key(Day day, std::string_view game) {
    return iso_text(day).append("/").append(game);
}

std::vector<std::string_view> keys_of_day(const Records::Table& table, Day day) {
    const std::string start = round_key(day, {});
    std::vector<std::string_view> keys;
    for (auto entry = table.lower_bound(start); entry != table.end() && entry->first.starts_with(start); ++entry)
        keys.emplace_back(entry->first);
    return keys;
}

} // namespace

std::uint64_t DailyLog::seed_of(Day day, std::string_view game) {
    return Random(checksum(round_key(day, game))).next() >> 32U;
}

void DailyLog::note(const AnyMatch& match) {
    if (match.over())
        note(match.kind().name, match.standing(), match.info());
}

void DailyLog::note(std::string_view game, const Standing& standing, const MatchInfo& info) {
    if (info.daily == 0 || info.unranked)
        return;
    const Records::Best finished{standing.counts ? standing.value : no_value(standing.lower_is_better), info.started,
                                 standing.lower_is_better};
    results_.put(round_key(info.daily, game).append(info.day_begun() == info.daily ? on_time : late), finished);
    if (info.aided())
        results_.put(round_key(info.daily, game).append(with_aid), finished);
}

bool DailyLog::is_aided(Day day, std::string_view game) const {
    const auto aided = results_.table().find(round_key(day, game).append(with_aid));
    const std::optional<Records::Best> best = result(day, game);
    return aided != results_.table().end() && best && aided->second.started == best->started;
}

std::optional<Records::Best> DailyLog::result(Day day, std::string_view game) const {
    std::optional<Records::Best> best;
    for (const std::string_view when : {on_time, late})
        if (const auto found = results_.table().find(round_key(day, game).append(when));
            found != results_.table().end() && (!best || found->second.beats(*best)))
            best = found->second;
    return best;
}

int DailyLog::games_finished(Day day) const {
    std::set<std::string_view> games;
    for (const std::string_view key : keys_of_day(results_.table(), day))
        games.insert(key.substr(0, key.rfind('/')));
    return static_cast<int>(games.size());
}

bool DailyLog::kept(Day day) const {
    const auto keys = keys_of_day(results_.table(), day);
    return std::any_of(keys.begin(), keys.end(), [](std::string_view key) { return key.ends_with(on_time); });
}

int DailyLog::streak(Day today) const {
    int days = 0;
    for (Day day = kept(today) ? today : today - 1; kept(day); --day)
        ++days;
    return days;
}

int DailyLog::longest_streak(Day today) const {
    constexpr int century = 36'525;
    int longest = 0;
    int days = 0;
    for (Day day = today;
         day > today - century && !results_.table().empty() && round_key(day + 1, {}) > results_.table().begin()->first;
         --day) {
        days = kept(day) ? days + 1 : 0;
        longest = std::max(longest, days);
    }
    return longest;
}

} // namespace igroteka
