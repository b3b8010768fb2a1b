#include "engine/session/command_source.hpp"

#include <algorithm>

namespace igroteka {

void CommandSource::set_speed(double speed) {
    speed_ = std::clamp(speed, least_speed, top_speed);
}

Tick CommandSource::at_speed(Tick ticks) {
    owed_ += static_cast<double>(ticks) * speed_;
    const auto whole = static_cast<Tick>(owed_);
    owed_ -= static_cast<double>(whole);
    return whole;
}

Playback::Playback(std::vector<Tick> command_ticks, Tick end, bool real_time)
    : given_at_(std::move(command_ticks)), end_(end), length_(end), keeps_time_(real_time && end > 0) {
    constexpr Tick shortest = ticks_per_second / 10;
    constexpr Tick longest = ticks_per_second * 4 / 5;
    Tick before = 0;
    Tick shown = 0;
    for (const Tick tick : given_at_) {
        // A script's commands have no time between them at all.
        shown += tick == before ? longest / 2 : std::clamp(tick - before, shortest, longest);
        shown_at_.push_back(keeps_time_ ? tick : shown);
        before = tick;
    }
    length_ = std::max<Tick>(1, keeps_time_ ? end : shown);
}

void Playback::play_for(Tick ticks) {
    time_ = std::min(length_, time_ + at_speed(ticks));
    show(moment(), false);
}

void Playback::seek(Tick time) {
    time_ = std::clamp<Tick>(time, 0, length_);
    show(moment(), true);
}

void Playback::step(bool forwards) {
    const auto next = std::upper_bound(shown_at_.begin(), shown_at_.end(), time_);
    if (forwards)
        seek(next == shown_at_.end() ? length_ : *next);
    else
        seek(next == shown_at_.begin() ? 0 : *std::prev(next) - 1);
}

Moment Playback::moment() const {
    if (time_ >= length_)
        return {std::ssize(given_at_), end_};
    if (time_ <= 0)
        return {};
    const auto commands = std::upper_bound(shown_at_.begin(), shown_at_.end(), time_) - shown_at_.begin();
    return {commands, keeps_time_ ? time_ : commands > 0 ? given_at_[commands - 1] : 0};
}

} // namespace igroteka
