#include "game/blocks/player/finesse.hpp"
#include "game/blocks/player/routes.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr std::array keys_by_preference{Key::left_to_wall, Key::right_to_wall, Key::rotate,
                                        Key::rotate_back,  Key::left,          Key::right};

Piece after_key(const Well& well, Piece piece, Key key) {
    const Move move = key == Key::rotate                             ? Move::rotate
                      : key == Key::rotate_back                      ? Move::rotate_back
                      : key == Key::left || key == Key::left_to_wall ? Move::left
                                                                     : Move::right;
    while (const std::optional<Turned> moved = after_move(System::modern, well, piece, move)) {
        piece = moved->piece;
        if (key != Key::left_to_wall && key != Key::right_to_wall)
            break;
    }
    return piece;
}

/// The same for two pieces if one could fall onto the cells of the other.
std::array<Cell, Cells::capacity> footprint(Piece piece) {
    const Outline& form = outline(System::modern, piece.shape, piece.turns);
    std::array<Cell, Cells::capacity> covered{};
    std::transform(form.cells.begin(), form.cells.end(), covered.begin(), [&](Cell cell) {
        return cell + Cell{piece.box.x, -form.least.y};
    });
    return covered;
}

} // namespace

std::optional<std::vector<Key>> fewest_keys(Piece target) {
    struct Reached {
        Piece piece;
        std::vector<Key> keys;
    };
    const Well well = empty_well(System::modern);
    const auto wanted = footprint(target);
    std::vector<Reached> reached{{spawn(System::modern, target.shape), {}}};
    for (std::size_t from = 0; from < reached.size(); ++from) {
        if (footprint(reached[from].piece) == wanted)
            return reached[from].keys;
        for (const Key key : keys_by_preference) {
            const Piece piece = after_key(well, reached[from].piece, key);
            const auto is_same = [&](const Reached& old) {
                return old.piece.turns == piece.turns && old.piece.box.x == piece.box.x;
            };
            if (std::any_of(reached.begin(), reached.end(), is_same))
                continue;
            reached.push_back({piece, reached[from].keys});
            reached.back().keys.push_back(key);
        }
    }
    return std::nullopt;
}

bool is_straight_drop(const Well& well, Piece target) {
    for (const Cell cell : cells(System::modern, target))
        for (int y = well.top(); y < cell.y; ++y)
            if (well.filled({cell.x, y}))
                return false;
    return true;
}

} // namespace igroteka::blocks
