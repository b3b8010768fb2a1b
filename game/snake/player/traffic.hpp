#pragma once

#include "game/snake/player/field.hpp"

#include <optional>

namespace igroteka::snake {

/// A Scene as a graph that changes with time: when each spot can be entered, as bodies move on and spikes sink. Snakes
/// go by their place in the scene, and steps are counted from 1.
class Traffic {
public:
    /// The earliest step on which a snake can be on each spot, and the spot that it comes from.
    struct Reach {
        std::vector<int> steps;
        std::vector<Spot> came_from;
    };

    /// The scene must outlive it.
    explicit Traffic(const Scene& scene);

    const Field& field() const { return field_; }
    Spot head(int snake) const { return field_.spot_of(scene_.snakes[snake].body.front()); }
    /// The spots that it can enter now without crashing into what is there.
    std::vector<Spot> safe_steps(int snake) const;

    /// After one of `firsts` on step 1. It supposes that a snake can wait, as it does by making a loop.
    Reach reach(const std::vector<Spot>& firsts) const;
    /// About how many steps the first snake lasts if it enters `first` now, up to `enough`. It keeps out of `risky`
    /// spots, which another snake's head may take.
    int steps_to_live(Spot first, int enough, const std::vector<Spot>& risky) const;

private:
    /// The first step from `step` on in which the spot can be entered.
    int next_chance(Spot spot, int step) const;

    const Scene& scene_;
    Field field_;
    std::vector<int> opens_;
    std::vector<const Spikes*> spikes_;
};

} // namespace igroteka::snake
