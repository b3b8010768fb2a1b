#pragma once

#include "engine/core/job.hpp"
#include "engine/play/board_view.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/blocks/view/layout.hpp"

namespace igroteka::blocks {

/// In a replay: finds the finesse faults, and shows the keys that would have done.
class FaultNotes {
public:
    ReplayStops stops(const AnyMatch& whole);
    void show(std::optional<std::size_t> index) { shown_ = index; }
    /// Whether it has been asked for its stops, as only a replay does.
    bool in_replay() const { return in_replay_; }
    void draw(Ui& ui, std::span<const WellLayout> wells) const;

private:
    struct Found {
        /// Each is the last moment before the piece locked.
        std::vector<Tick> times;
        std::vector<std::pair<int, Fault>> players_and_faults;
    };

    Job<Found> search_;
    Found found_;
    std::optional<std::size_t> shown_;
    bool in_replay_ = false;
};

} // namespace igroteka::blocks
