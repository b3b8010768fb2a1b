#pragma once

// The figures by which keen players judge themselves: speed, keys and finesse.

#include "game/blocks/player/finesse.hpp"
#include "game/blocks/rules/pieces.hpp"

#include <vector>

namespace igroteka::blocks {

/// How a key made a move: by being pressed, or by repeating while held. A finger, a script and the computer use none.
enum class Stroke : std::uint8_t { keyless, pressed, held };

constexpr std::array<std::string_view, 3> names_of(Stroke /*tag*/) {
    return {"keyless", "pressed", "held"};
}

inline constexpr int rows_per_split = 10;

/// A piece that was placed with more keys than it needed.
struct Fault {
    Piece piece;
    std::vector<Key> pressed;
    std::vector<Key> fewest;
};

/// It follows from the log and affects nothing, so it is neither saved nor compared: opening a game counts it again.
struct Tally {
    /// Microseconds of play until the last piece locked.
    std::int64_t time = 0;
    std::int64_t pieces = 0;
    std::int64_t keys = 0;
    /// The pieces that were played by keys, which alone count for keys a piece and for finesse.
    std::int64_t keyed_pieces = 0;
    std::int64_t faults = 0;
    std::int64_t attack = 0;
    /// T-spins that cleared a row.
    std::int64_t spins = 0;
    /// In a sprint, the time at each ten rows.
    std::vector<std::int64_t> splits;

    void count_time(int microseconds) { clock_ += microseconds; }
    void count_move(Move move, Stroke stroke);
    /// `well` is the field before the piece locked.
    std::optional<Fault> count_piece(const Well& well, Piece piece, Spin spin);
    void forget_piece();

    friend bool operator==(const Tally& /*a*/, const Tally& /*b*/) { return true; }

private:
    void count_shift(Key tap, Key hold, Stroke stroke);

    std::int64_t clock_ = 0;
    std::vector<Key> pressed_;
    int presses_ = 0;
    bool keyless_ = false;
};

} // namespace igroteka::blocks
