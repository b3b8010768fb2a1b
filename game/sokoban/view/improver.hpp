#pragma once

#include "engine/core/job.hpp"
#include "engine/ui/ui.hpp"
#include "game/sokoban/rules/plays.hpp"

#include <mutex>

namespace igroteka::sokoban {

/// Shortens a solution in the background, and has the best so far at hand.
class Improver {
public:
    Improver(const Map& level, const Play& original, Aim aim);

    const Play& original() const { return original_; }
    Aim aim() const { return aim_; }
    /// The computer's, and named for the aim; nothing until it has gained.
    std::optional<Play> best() const;
    float progress() const { return job_.progress(); }
    /// Once it has ended: whether it has proved that there is none shorter.
    std::optional<bool> outcome(Ui& ui);

private:
    struct Shared {
        std::mutex mutex;
        std::string moves;
    };

    Play original_;
    Aim aim_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    Job<bool> job_;
};

} // namespace igroteka::sokoban
