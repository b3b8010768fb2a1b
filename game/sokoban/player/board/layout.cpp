#include "game/sokoban/player/board/layout.hpp"

namespace igroteka::sokoban::solving {

Layout::Layout(const Maze& maze)
    : maze_(maze), free_(maze), contents_(maze.wall.begin(), maze.wall.end()), surroundings_(maze.size),
      indices_(maze.size) {
    for (const Square square : maze.floor) {
        free_.toggle(square);
        for (int place = 0; place < ring_size; ++place)
            surroundings_[square] |= static_cast<std::uint16_t>(maze.wall[square + maze.ring[place]] << place);
    }
}

void Layout::load(std::span<const Square> boxes) {
    // Positions that follow each other in a search have most of their boxes in common.
    const std::size_t common = std::min(boxes.size(), boxes_.size());
    for (std::size_t index = 0; index < boxes_.size(); ++index)
        if (index >= common || boxes[index] != boxes_[index])
            toggle(boxes_[index]);
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (index >= common || boxes[index] != boxes_[index]) {
            toggle(boxes[index]);
            indices_[boxes[index]] = static_cast<std::uint16_t>(index);
        }
    boxes_.assign(boxes.begin(), boxes.end());
}

void Layout::move(Square from, Square to) {
    toggle(from);
    toggle(to);
    boxes_[indices_[from]] = to;
    indices_[to] = indices_[from];
}

void Layout::toggle(Square box) {
    contents_[box] ^= box_mark;
    free_.toggle(box);
    for (int place = 0; place < ring_size; ++place)
        surroundings_[box - maze_.ring[place]] ^= static_cast<std::uint16_t>(1U << place);
}

void Region::fill(const Layout& layout, Square from) {
    squares_.flood(from, layout.free_squares(), layout.maze().width);
}

Squares regions_of(const Layout& layout) {
    SquareSet left = layout.free_squares();
    Region region(layout.maze());
    Squares firsts;
    for (Square first = left.first(); first != 0; first = left.first()) {
        firsts.push_back(first);
        region.fill(layout, first);
        left.remove(region.squares());
    }
    return firsts;
}

Squares first_stands(const Layout& layout, Way way) {
    const Square stand = way == Way::push ? layout.maze().player : layout.maze().exit;
    return stand != 0 ? Squares{stand} : regions_of(layout);
}

} // namespace igroteka::sokoban::solving
