#pragma once

#include "game/lines/player/coach.hpp"

namespace igroteka::lines {

/// Something that a move plainly does, or fails to do.
struct Reason {
    enum class Kind {
        /// `count` balls of `colour` vanish.
        clears,
        /// They vanish once the marked balls have landed.
        clears_on_landing,
        /// `count` balls of `colour` then share a line, square or group.
        gathers,
        /// The same, and the last ball can roll there.
        threatens,
        /// They lie in a row of six, where those score more.
        builds_long,
        /// The colour that it gathers is among the next balls.
        more_coming,
        /// It leaves the only cell that spoiled a line or square of `colour`.
        unblocks,
        /// It lets the last ball of `colour` through.
        opens_path,
        /// `count` cells that were cut off, with a corner among them or not, join the rest.
        opens_corner,
        opens_cells,
        /// It takes the cell where a ball of `colour` was to land.
        takes_landing,
        /// A lone ball goes where more lines are open to it.
        finds_room,
        /// With none of these, it has no fault; or it has one.
        spoils_nothing,
        spoils_least,

        /// `count` balls of `colour` could have vanished.
        misses,
        skips,
        /// It leaves a line in which `count` balls of its colour lay.
        breaks_up,
        /// It stops in the way of `count` balls of `colour`.
        blocks,
        /// The line that it builds lacks one ball, which cannot get there.
        dead_end,
        /// It joins its colour where no line fits.
        no_room,
        /// `count` more empty cells are apart from the rest.
        cuts_off,
        /// With none of these, it has no merit; or it has one.
        builds_nothing,
        does_less,
    };

    Kind kind = Kind::spoils_nothing;
    BallColour colour = no_ball;
    int count = 0;

    friend bool operator==(const Reason&, const Reason&) = default;
};

// Every move given to these must be legal; nothing is a pass.

/// Why a move is good: one or two, the weightier first.
std::vector<Reason> reasons_for(const Sight& sight, Move move);
/// What a poor move does, and then where it falls short of a better one: one to three in all.
std::vector<Reason> reasons_against(const Sight& sight, std::optional<Move> played, std::optional<Move> better);

/// The line that the better move clears and the played one does not; for a pass, any that could be cleared.
std::optional<Reason> missed_line(const Sight& sight, std::optional<Move> played, std::optional<Move> better);

} // namespace igroteka::lines
