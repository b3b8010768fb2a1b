#include "engine/storage/known_deals.hpp"

#include "engine/core/checksum.hpp"
#include "engine/session/rival_results.hpp"
#include "engine/session/share_code.hpp"

#include <fmt/format.h>

namespace igroteka {
namespace {

std::string deal_key(const AnyMatch& match) {
    return fmt::format("deals/{:016x}", checksum(print_code(match.kind(), match.choice())));
}

bool has_shown_deal(const AnyMatch& match) {
    return match.begun() || match.info().hinted;
}

} // namespace

bool KnownDeals::knows(const AnyMatch& match) const {
    return records_.table().contains(deal_key(match)) || has_watched(match);
}

bool KnownDeals::has_watched(const AnyMatch& match) const {
    return watched_.contains(deal_key(match));
}

void KnownDeals::remember(const AnyMatch& match) {
    if (has_shown_deal(match))
        records_.put(deal_key(match), {.value = 1, .started = match.info().started});
    else
        awaited_ = match.choice();
}

void KnownDeals::remember_sent(const AnyMatch& match) {
    remember(match);
    if (const std::optional<std::int64_t> result = result_of(match); result && match.over() && !match.info().unranked)
        records_.put(deal_key(match) + "/sent", {*result, match.info().started, match.standing().lower_is_better});
}

std::optional<std::int64_t> KnownDeals::sent_result(const AnyMatch& match) const {
    const auto found = records_.table().find(deal_key(match) + "/sent");
    return found == records_.table().end() ? std::nullopt : std::optional(found->second.value);
}

void KnownDeals::follow(const AnyMatch& in_play) {
    if (awaited_ != in_play.choice() || !has_shown_deal(in_play))
        return;
    awaited_.reset();
    remember(in_play);
}

void KnownDeals::note_watched(const AnyMatch& replay) {
    watched_.insert(deal_key(replay));
}

} // namespace igroteka
