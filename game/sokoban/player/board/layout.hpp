#pragma once

#include "game/sokoban/player/board/square_set.hpp"
#include "game/sokoban/player/board/stamped_set.hpp"

namespace igroteka::sokoban::solving {

/// Boxes set out in a maze.
class Layout {
public:
    explicit Layout(const Maze& maze);

    void load(std::span<const Square> boxes);
    void move(Square from, Square to);
    /// Takes a box off the floor for a moment, though it stays in `boxes()`; and puts it back.
    void lift(Square box) { toggle(box); }
    void lower(Square box) { toggle(box); }

    const Maze& maze() const { return maze_; }
    const Squares& boxes() const { return boxes_; }
    bool is_free(int square) const { return contents_[square] == 0; }
    const SquareSet& free_squares() const { return free_; }
    bool has_box(int square) const { return contents_[square] == box_mark; }
    /// Where in `boxes()` the box on that square is.
    int index_of(int box) const { return indices_[box]; }
    /// A bit for each square of `Maze::ring` that holds a wall or a box.
    unsigned surroundings(int square) const { return surroundings_[square]; }

    /// Whether there is room to move the box one step, if the player can get to that side of it.
    bool has_room(Way way, int box, int side) const {
        const int stand = box + maze_.step[side];
        return is_free(stand) && is_free(way == Way::push ? box - maze_.step[side] : stand + maze_.step[side]);
    }

private:
    static constexpr std::uint16_t box_mark = 2;

    void toggle(Square box);

    const Maze& maze_;
    Squares boxes_;
    SquareSet free_;
    // Not bytes, as the compiler must assume that writing a byte changes everything else.
    std::vector<std::uint16_t> contents_;
    std::vector<std::uint16_t> surroundings_;
    std::vector<std::uint16_t> indices_;
};

/// The squares that can be walked to from one of them.
class Region {
public:
    explicit Region(const Maze& maze) : squares_(maze) {}

    void fill(const Layout& layout, Square from);

    bool has(int square) const { return squares_.has(square); }
    const SquareSet& squares() const { return squares_; }
    /// Whether the boxes shut nothing off.
    bool is_all(const Layout& layout) const { return squares_ == layout.free_squares(); }
    /// The first square in reading order, which stands for them all in a position's key.
    Square first() const { return squares_.first(); }

private:
    SquareSet squares_;
};

/// The first square of each region that the boxes divide the floor into.
Squares regions_of(const Layout& layout);
/// Where the player may begin when play goes that way, in a layout of its sources.
Squares first_stands(const Layout& layout, Way way);

} // namespace igroteka::sokoban::solving
