#include "engine/session/rival_game.hpp"

#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"

#include <algorithm>

namespace igroteka {
namespace {

/// Whether the log of a save, which has been opened, goes from the deal by the game's own commands.
bool is_played_throughout(const Json& save) {
    const Json& commands = save.at("log").at("commands");
    const auto is_edit = [](const Json& entry) { return Edit::in(entry[1].get_ref<const std::string&>()).has_value(); };
    return save.value("origin", Json()).is_null() && std::none_of(commands.begin(), commands.end(), is_edit);
}

/// `part` of `whole` as the same share of `length`. The product could overflow.
std::int64_t share_of(std::int64_t length, std::int64_t part, std::int64_t whole) {
    if (part >= whole || length == whole)
        return part >= whole ? length : part;
    return static_cast<std::int64_t>(static_cast<double>(length) * static_cast<double>(part) /
                                     static_cast<double>(whole));
}

} // namespace

bool is_raced_in_time(const AnyMatch& match) {
    return match.progress().real_time || match.standing().is_time;
}

std::unique_ptr<RivalGame> RivalGame::open(const Rival& rival, const GameKind& kind, const Choice& deal) {
    try {
        const Json save = parse_document(save_format, rival.replay);
        Choice choice;
        decode_field(save, "setup", choice);
        if (kind.plainest(choice) != kind.plainest(deal))
            return nullptr;
        MatchPtr game = kind.resume(save);
        if (game->verification() != Verification::agrees || game->info().unranked || !is_played_throughout(save) ||
            result_of(*game) != rival.result)
            return nullptr;
        const auto end = save.at("log").value("end", Tick{0});
        // A time is only as good as the ticks of the moves.
        if (game->standing().is_time && game->info().play_time < end)
            return nullptr;
        return std::make_unique<RivalGame>(std::move(game), end);
    } catch (const BadInput&) {
        return nullptr;
    }
}

RivalGame::RivalGame(MatchPtr whole, Tick end)
    : shown_(std::move(whole)), last_point_(point_in(*shown_)), playback_(shown_->make_playback()) {
    if (shown_->progress().real_time && end > 0)
        return;
    const bool timed = is_raced_in_time(*shown_);
    do {
        playback_->step(true);
        // The log has lost the time of moves that were undone, which is spread over the rest.
        const std::int64_t point = point_in(*shown_);
        steps_.push_back({timed ? share_of(last_point_, point, end) : point, playback_->time()});
    } while (!playback_->at_end());
    // After a restart, only the last attempt counts.
    for (std::size_t index = steps_.size() - 1; index > 0; --index)
        steps_[index - 1].point = std::min(steps_[index - 1].point, steps_[index].point);
    go_to(0);
}

std::int64_t RivalGame::point_in(const AnyMatch& match) {
    if (is_raced_in_time(match))
        return match.info().play_time;
    const Standing standing = match.standing();
    // One turn may be many moves.
    return standing.lower_is_better ? standing.value : match.turns();
}

void RivalGame::go_to(std::int64_t point) {
    const auto next =
        std::partition_point(steps_.begin(), steps_.end(), [point](const Step& step) { return step.point <= point; });
    const Tick time = steps_.empty()           ? share_of(playback_->length(), point, last_point_)
                      : next == steps_.begin() ? 0
                                               : std::prev(next)->time;
    if (time != playback_->time())
        playback_->seek(time);
}

} // namespace igroteka
