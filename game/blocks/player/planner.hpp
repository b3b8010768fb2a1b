#pragma once

#include "engine/core/cancel.hpp"
#include "game/blocks/rules/pieces.hpp"

#include <optional>
#include <vector>

namespace igroteka::blocks {

/// All that the computer player knows, which is what a person at the screen would.
struct Sight {
    /// What to play for in modern. The other systems have no previews, and play to survive.
    enum class Aim : std::uint8_t {
        score, ///< T-spins and fours, back to back: these both score and attack.
        lines, ///< The most lines from the fewest pieces.
        dig,   ///< Down through rows of garbage.
    };

    System system = System::modern;
    Well well;
    Piece piece; ///< Where it is now. In research only its shape matters.
    std::optional<Shape> held;
    bool can_hold = false;
    std::vector<Shape> next;
    bool back_to_back = false;
    Aim aim = Aim::score;
    int combo = -1;
    int waiting = 0; ///< Rows on the meter, which are about to rise.
    int rubble = 0;  ///< Rows of garbage, which are the lowest.
};

struct Plan {
    /// To be played with no gravity in between; ends with `drop`. Empty in research, where pieces do not travel.
    std::vector<Move> moves;
    Piece target;       ///< Where the piece locks.
    bool holds = false; ///< The first move is `hold`, and `target` is the piece that it brings.
    Spin spin = Spin::none;
};

/// How well the modern player plays. As it stands, as well as it can.
struct Skill {
    /// The positions that the search keeps after each piece. Its time is in proportion.
    int width = 128;
    bool tucks = true;
    bool plans_spins = true;
    /// The most by which it overrates a placement, where a new hole costs about 300.
    int misjudgement = 0;
    std::uint64_t seed = 0; ///< Of its misjudgements.
};

inline constexpr Skill quick_skill{.width = 32};

/// What to do with the piece in play, or nothing if it has no legal place. The same sight always gives the same plan,
/// unless the search is cancelled: the plan is then still legal, but looks less far ahead.
std::optional<Plan> best_plan(const Sight& sight, const Cancel& cancel, const Skill& skill = {});

} // namespace igroteka::blocks
