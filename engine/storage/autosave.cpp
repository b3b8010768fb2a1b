#include "engine/storage/autosave.hpp"

#include <algorithm>

namespace igroteka {

void Autosave::keep_up(SavePass& pass, std::uint64_t revision, const Capture& capture) {
    const bool waits = pass.urgency == Urgency::wait;
    if (is_ready(writing_) || (waits && writing_.valid()))
        collect(pass.now);
    const bool behind = (writing_.valid() ? being_saved_ : saved_) != revision;
    // The queue keeps its order, so an urgent write may follow one that is still under way.
    if (behind && (pass.urgency != Urgency::usual || (!writing_.valid() && pass.now >= next_write_))) {
        being_saved_ = revision;
        next_write_ = pass.now + interval;
        writing_ = pass.writer.submit(capture());
        if (waits)
            collect(pass.now);
    }

    if (writing_.valid())
        pass.wake_soon();
    else if (saved_ != revision)
        pass.wake_at = std::min(pass.wake_at, next_write_);
    if (failure_)
        pass.failure = failure_;
}

void Autosave::collect(double now) {
    try {
        writing_.get();
        saved_ = being_saved_;
        failure_.clear();
    } catch (const std::system_error& error) {
        failure_ = error.code();
        next_write_ = now + retry_interval;
    }
}

} // namespace igroteka
