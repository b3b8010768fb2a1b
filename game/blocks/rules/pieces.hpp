#pragma once

#include "engine/core/cell.hpp"

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace igroteka::blocks {

/// How often a shift or turn may put off the locking of a modern piece.
inline constexpr int most_resets = 15;

/// A field with its pieces and the way they turn.
enum class System : std::uint8_t {
    classic,  ///< 13x20; 5x5 boxes and a bar five long; clockwise only, without kicks.
    modern,   ///< 10x40, of which the lower half is visible; the Super Rotation System (SRS).
    research, ///< 10x10 and the modern pieces, without kicks: the setting of published computer players.
};

enum class Shape : std::uint8_t { i, o, t, s, z, j, l };

constexpr std::array<std::string_view, 7> names_of(Shape /*tag*/) {
    return {"i", "o", "t", "s", "z", "j", "l"};
}

inline constexpr std::array all_shapes{Shape::i, Shape::o, Shape::t, Shape::s, Shape::z, Shape::j, Shape::l};

/// `down` is one row; `drop` goes all the way and locks. Only modern has `hold` and `rotate_half`.
enum class Move : std::uint8_t { left, right, rotate, rotate_back, down, drop, hold, rotate_half };

constexpr std::array<std::string_view, 8> names_of(Move /*tag*/) {
    return {"left", "right", "rotate", "rotate_back", "down", "drop", "hold", "rotate_half"};
}

enum class Spin : std::uint8_t { none, mini, full };

inline constexpr int full_turn = 4;
inline constexpr int modern_hidden_rows = 20;

struct Piece {
    Shape shape = Shape::i;
    int turns = 0; ///< Clockwise quarter turns, 0 to 3.
    Cell box;      ///< The top left of the box that it turns in; may lie outside the field.

    friend constexpr bool operator==(Piece, Piece) = default;

    static void fields(auto& self, auto&& field) {
        field("shape", self.shape);
        field("turns", self.turns);
        field("box", self.box);
    }
};

constexpr Piece shifted(Piece piece, Cell by) {
    return {piece.shape, piece.turns, piece.box + by};
}

/// The cells of one piece.
class Cells {
public:
    static constexpr int capacity = 5;

    constexpr void push_back(Cell cell) { cells_[size_++] = cell; }
    constexpr int size() const { return size_; }
    constexpr const Cell* begin() const { return cells_.data(); }
    constexpr const Cell* end() const { return cells_.data() + size_; }

private:
    std::array<Cell, capacity> cells_{};
    int size_ = 0;
};

/// Which cells of a field are filled. Row 0 is the top one.
class Well {
public:
    using Row = unsigned; ///< Bit x stands for column x.

    static constexpr int max_width = 16;
    static constexpr int max_height = 40;

    Well() = default;
    Well(int width, int height) : width_(width), height_(height), top_(height) {
        assert(width > 0 && width <= max_width && height > 0 && height <= max_height);
    }

    int width() const { return width_; }
    int height() const { return height_; }
    /// The highest row with a filled cell; `height()` when there is none.
    int top() const { return top_; }
    int stack_height() const { return height_ - top_; }

    Row row(int y) const { return rows_[y]; }
    Row full_row() const { return (1U << width_) - 1; }

    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }
    /// Everything outside the field counts as filled.
    bool filled(Cell cell) const { return !contains(cell) || (row(cell.y) >> cell.x & 1U) != 0; }

    void fill(Cell cell) {
        assert(contains(cell));
        rows_[cell.y] |= static_cast<std::uint16_t>(1U << cell.x);
        top_ = cell.y < top_ ? cell.y : top_;
    }

    /// Removes the full rows, lowers those above them, and returns how many went.
    int clear_full_rows();

    friend bool operator==(const Well&, const Well&) = default;

private:
    std::array<std::uint16_t, max_height> rows_{};
    int width_ = 0;
    int height_ = 0;
    int top_ = 0;
};

/// A turned shape, measured from the top left of its box.
struct Outline {
    Cells cells; ///< In reading order.
    Cell least;  ///< The smallest x and the smallest y among the cells.
    Cell most;   ///< The largest.
};

struct Turned {
    Piece piece;
    int kick = 0; ///< Which of the five SRS shifts made it fit; 0 is none.
};

Well empty_well(System system);
const Outline& outline(System system, Shape shape, int turns);

/// The piece's cells on the field, in reading order.
Cells cells(System system, Piece piece);
bool fits(System system, const Well& well, Piece piece);

/// Where a new piece appears. A modern one then drops a row at once if it can, which is left to the caller.
Piece spawn(System system, Shape shape);

/// The piece lowered until it rests.
Piece dropped(System system, const Well& well, Piece piece);

/// The shifts that a modern piece tries, in order, when it makes that turn out of the state `turns`.
std::span<const Cell> kicks(Shape shape, int turns, Move turn);

/// The piece after a turn, or nothing if the turn is blocked or the system lacks it.
std::optional<Turned> turned(System system, const Well& well, Piece piece, Move turn);

/// Judges a modern piece whose last movement was a rotation with that kick, before any rows are cleared.
Spin spin_of(const Well& well, Piece piece, int kick);

} // namespace igroteka::blocks
