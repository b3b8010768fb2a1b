#include "engine/storage/history.hpp"

#include <algorithm>
#include <limits>

namespace igroteka {

void History::read(const StoragePtr& storage, const GameKind& kind) {
    if (storage)
        reader_.start(
            [storage, kind = &kind](const Cancel& cancel) { return gather_results(*storage, *kind, true, cancel); });
}

void History::collect(bool waits) {
    if (!(waits ? reader_.busy() : reader_.ready()))
        return;
    const Results results = reader_.take();
    for (const Result& save : results.all)
        put(save.standing(), save.info, save.over ? Stage::finished : Stage::unfinished);
}

void History::note(const AnyMatch& match) {
    if (match.begun())
        put(match.standing(), match.info(), match.over() ? Stage::finished : Stage::unfinished);
}

void History::note_restart(const AnyMatch& match) {
    put(match.standing(), match.info(), Stage::restarted);
}

void History::put(const Standing& standing, const MatchInfo& info, Stage stage) {
    // A script's game has no starting time.
    if (info.unranked || info.aided() || info.started == 0)
        return;
    const Try entry{stage, stage == Stage::finished && standing.counts ? std::optional(standing.value) : std::nullopt,
                    info.attempts_before};
    const auto [held, is_new] = tries_[standing.category].try_emplace(info.started, entry);
    if (!is_new && held->second.stage >= stage)
        return;
    held->second = entry;
    ++revision_;
}

Series History::up_to(const AnyMatch& match) const {
    const MatchInfo& info = match.info();
    return before(match.standing().category, match.over() ? info.started + 1 : info.started, info.attempts_before);
}

Series History::all(const std::string& category, std::int64_t attempts) const {
    return before(category, std::numeric_limits<std::int64_t>::max(), attempts);
}

Series History::before(const std::string& category, std::int64_t started, std::int64_t attempts) const {
    // No average looks further back than this.
    constexpr std::int64_t most_in_a_row = 100;
    Series series;
    std::int64_t placed = 0;
    const auto place_attempts = [&](std::int64_t count) {
        if (count <= placed)
            return;
        series.resize(series.size() + std::min(count - placed, most_in_a_row));
        placed = count;
    };
    if (const auto found = tries_.find(category); found != tries_.end()) {
        for (const auto& [time, entry] : found->second) {
            if (time >= started || entry.stage == Stage::restarted)
                continue;
            place_attempts(entry.attempts_before);
            series.push_back(entry.result);
        }
    }
    place_attempts(attempts);
    return series;
}

} // namespace igroteka
