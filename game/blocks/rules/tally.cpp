#include "game/blocks/rules/tally.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

// Far more than any piece needs, and as many as there is room to show.
constexpr std::size_t most_keys_kept = 12;

bool is_sideways(Key key) {
    return key == Key::left || key == Key::right || key == Key::left_to_wall || key == Key::right_to_wall;
}

} // namespace

void Tally::count_move(Move move, Stroke stroke) {
    keyless_ |= stroke == Stroke::keyless;
    presses_ += stroke == Stroke::pressed ? 1 : 0;
    if (move == Move::hold)
        pressed_.clear();
    if (pressed_.size() >= most_keys_kept)
        return;
    switch (move) {
    case Move::left: return count_shift(Key::left, Key::left_to_wall, stroke);
    case Move::right: return count_shift(Key::right, Key::right_to_wall, stroke);
    case Move::rotate: return pressed_.push_back(Key::rotate);
    case Move::rotate_back: return pressed_.push_back(Key::rotate_back);
    case Move::rotate_half: return pressed_.push_back(Key::rotate_half);
    default: return;
    }
}

/// A key and its repeats are one, even if it was pressed for the piece before.
void Tally::count_shift(Key tap, Key hold, Stroke stroke) {
    const auto last = std::find_if(pressed_.rbegin(), pressed_.rend(), is_sideways);
    if (stroke == Stroke::held && last != pressed_.rend() && (*last == tap || *last == hold))
        *last = hold;
    else
        pressed_.push_back(stroke == Stroke::held ? hold : tap);
}

std::optional<Fault> Tally::count_piece(const Well& well, Piece piece, Spin spin) {
    std::optional<Fault> fault;
    ++pieces;
    time = clock_;
    if (!keyless_ && (presses_ > 0 || !pressed_.empty())) {
        ++keyed_pieces;
        keys += presses_;
        if (!pressed_.empty() && spin == Spin::none && is_straight_drop(well, piece))
            if (auto fewest = fewest_keys(piece); fewest && fewest->size() < pressed_.size())
                fault = Fault{piece, pressed_, std::move(*fewest)};
    }
    faults += fault ? 1 : 0;
    forget_piece();
    return fault;
}

void Tally::forget_piece() {
    pressed_.clear();
    presses_ = 0;
    keyless_ = false;
}

} // namespace igroteka::blocks
