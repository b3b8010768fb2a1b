#include "engine/storage/records.hpp"

namespace igroteka {
namespace {

std::string record_key(std::string_view game, const std::string& category, bool aided) {
    return std::string(game) + "/" + category + (aided ? "/aided" : "/unaided");
}

std::string attempts_key(std::string_view game, const std::string& category) {
    return "attempts/" + std::string(game) + "/" + category;
}

} // namespace

std::vector<std::string> Records::note(const AnyMatch& match) {
    return note(match.kind().name, match.standing(), match.info());
}

std::vector<std::string> Records::note(std::string_view game, Standing standing, const MatchInfo& info) {
    if (!standing.counts || info.unranked)
        return {};
    // So the count, by which restarts are placed among games, outlives a loss of the records.
    if (info.attempts_before > 0)
        put(attempts_key(game, standing.category), {info.attempts_before, info.started});
    standing.also.emplace_back(standing.category, standing.value);
    std::vector<std::string> set;
    for (const auto& [category, value] : standing.also)
        if (std::string key = record_key(game, category, info.aided());
            put(key, {value, info.started, standing.lower_is_better,
                      category == standing.category ? standing.splits : std::vector<std::int64_t>()}))
            set.push_back(std::move(key));
    return set;
}

bool Records::put(const std::string& key, const Best& result) {
    const bool better = offer(key, result);
    revision_ += better ? 1 : 0;
    return better;
}

void Records::note_attempt(const AnyMatch& match) {
    const std::string category = match.standing().category;
    put(attempts_key(match.kind().name, category),
        {std::min(attempts_in(match.kind().name, category), most_attempts - 1) + 1, match.info().started});
}

bool Records::has_any(std::string_view game) const {
    const std::string prefix = std::string(game) + "/";
    const auto first = table_.lower_bound(prefix);
    return first != table_.end() && first->first.starts_with(prefix);
}

std::int64_t Records::attempts_in(std::string_view game, const std::string& category) const {
    const auto found = table_.find(attempts_key(game, category));
    return found == table_.end() ? 0 : found->second.value;
}

bool Records::merge(const Table& others) {
    bool gained = false;
    for (const auto& [key, result] : others)
        // A result that is ranked the other way round could put a worse one in the place of ours.
        if (const auto held = table_.find(key);
            held == table_.end() || held->second.lower_is_better == result.lower_is_better)
            gained |= offer(key, result);
    return gained;
}

std::optional<Records::Best> Records::best_for(const AnyMatch& match) const {
    return best_in(match.kind().name, match.standing().category);
}

std::optional<Records::Best> Records::best_in(std::string_view game, const std::string& category) const {
    std::optional<Best> best;
    for (const bool aided : {false, true})
        if (const auto result = best_in(game, category, aided);
            result && (!best || result->beats(*best) || (!best->beats(*result) && result->started < best->started)))
            best = result;
    return best;
}

std::optional<Records::Best> Records::best_in(std::string_view game, const std::string& category, bool aided) const {
    const auto found = table_.find(record_key(game, category, aided));
    return found == table_.end() ? std::nullopt : std::optional(found->second);
}

bool Records::is_record(const AnyMatch& match) const {
    const auto best = best_for(match);
    const Standing standing = match.standing();
    return best && standing.counts && !match.info().unranked && best->started == match.info().started &&
           best->value == standing.value;
}

bool Records::offer(const std::string& key, const Best& result) {
    const auto [held, is_first] = table_.try_emplace(key, result);
    if (!is_first && !result.beats(held->second))
        return false;
    held->second = result;
    return true;
}

} // namespace igroteka
