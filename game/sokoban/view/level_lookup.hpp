#pragma once

#include "engine/core/job.hpp"
#include "engine/play/board_view.hpp"
#include "game/sokoban/rules/plays.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

/// What the files say of the level in play, looked up in the background.
class LevelLookup {
public:
    /// The levels that can be played on each side of it in its collection.
    struct Place {
        std::optional<Options> before;
        std::optional<Options> after;
        /// Those in the collection's own file: one kept by the first released version, or one that could not be copied.
        Plays plays;
    };

    /// To be called in each pass.
    void update(Ui& ui, const Setup& setup, Services& services);
    /// The solutions may have changed.
    void look_again() { is_stale_ = true; }
    bool is_complete() const { return place_ && has_plays_; }

    /// Null until it is known.
    const Place* place() const { return place_ ? &*place_ : nullptr; }
    const Plays& plays() const { return plays_; }

private:
    std::optional<Place> place_;
    Plays plays_;
    bool has_plays_ = false;
    bool is_stale_ = true;
    Job<Place> finding_;
    /// On the file queue, behind whatever is being written.
    std::optional<Job<Plays>> reading_;
};

} // namespace igroteka::sokoban
