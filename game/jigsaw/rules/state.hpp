#pragma once

#include "engine/core/cell.hpp"
#include "engine/core/field_if_used.hpp"
#include "engine/session/picture_choice.hpp"

#include <variant>

namespace igroteka::jigsaw {

/// The table is measured in thousandths of a piece's shorter side.
inline constexpr int piece_side = 1000;
inline constexpr int fewest_pieces = 6;
inline constexpr int most_pieces = 10'000;
inline constexpr int usual_pieces = 48;
inline constexpr std::array<int, 4> child_counts{4, 9, 12, 16};
inline constexpr int usual_trays = 4;
inline constexpr int most_trays = 99;
inline constexpr std::size_t longest_tray_name = 24;

enum class CutStyle { classic, wavy, square };

constexpr std::array<std::string_view, 3> names_of(CutStyle /*tag*/) {
    return {"classic", "wavy", "square"};
}

/// Clockwise.
constexpr Cell turned(Cell point, int quarters) {
    for (quarters &= 3; quarters > 0; --quarters)
        point = {-point.y, point.x};
    return point;
}

/// The finished picture lies about (0, 0), in the middle of the table. Pieces are numbered in reading order.
struct Setup {
    /// Columns and rows.
    Cell grid;
    /// A piece without its tabs; both sides are even.
    Cell cell;
    /// Half the table's width and height.
    Cell reach;
    bool rotation = true;
    /// Without it there are no places to snap into, and the picture is put together anywhere.
    bool has_grid = true;
    /// A child's pieces either go into their places or stay where they wait.
    bool for_child = false;
    /// Whether a few pieces start close round the picture, in the shape of a window, rather than on the lattice.
    bool is_snug = false;
    CutStyle cut = CutStyle::classic;
    PictureChoice picture;
    std::uint64_t seed = 0;

    int count() const { return grid.x * grid.y; }
    Cell place_of(int piece) const { return {piece % grid.x, piece / grid.x}; }
    /// The piece's centre in the finished picture.
    Cell home_of(int piece) const {
        const Cell place = place_of(piece);
        return {(2 * place.x + 1 - grid.x) * cell.x / 2, (2 * place.y + 1 - grid.y) * cell.y / 2};
    }
    /// -1 at the edge.
    int neighbour(int piece, Direction way) const {
        const Cell place = place_of(piece) + offset(way);
        return place.x < 0 || place.y < 0 || place.x >= grid.x || place.y >= grid.y ? -1 : place.y * grid.x + place.x;
    }
    bool is_edge(int piece) const {
        const Cell place = place_of(piece);
        return place.x == 0 || place.y == 0 || place.x == grid.x - 1 || place.y == grid.y - 1;
    }

    friend bool operator==(const Setup&, const Setup&) = default;
};

struct Piece {
    /// Its centre.
    Cell at;
    /// Quarters, clockwise.
    int turn = 0;
    /// The lowest number among the pieces that it is joined to, and its own.
    int group = 0;
    /// Of groups of one size, the higher lies on top.
    int layer = 0;
    /// From 1, or 0 on the table.
    int tray = 0;
    /// Snapped into the grid, for good.
    bool placed = false;

    friend bool operator==(const Piece&, const Piece&) = default;

    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("turn", self.turn);
        field("group", self.group);
        field("layer", self.layer);
        field("tray", self.tray);
        field("placed", self.placed);
    }
};

struct State {
    std::vector<Piece> pieces;
    int top_layer = 0;
    bool over = false;
    /// From the first tray on, as far as any has one.
    std::vector<std::string> tray_names = {};

    friend bool operator==(const State&, const State&) = default;

    static void fields(auto& self, auto&& field) {
        field("pieces", self.pieces);
        field("top_layer", self.top_layer);
        field("over", self.over);
        field_if_used(field, "tray_names", self.tray_names);
    }
};

/// Where the middle of the picture would be, were it put together round this piece. Pieces that fit share it.
inline Cell origin_of(const Setup& setup, const State& state, int piece) {
    return state.pieces[piece].at - turned(setup.home_of(piece), state.pieces[piece].turn);
}

/// Puts a piece's centre there, with its group. Any `others` move as far with theirs, and then nothing snaps.
struct Move {
    int piece;
    Cell to;
    std::vector<int> others = {};
};
/// Turns a group about one of its pieces.
struct Turn {
    int piece;
    bool clockwise = true;
};
struct Stow {
    int tray;
    std::vector<int> pieces;
    /// Otherwise joined pieces stay. With their groups, tray 0 puts pieces back where they lay.
    bool with_groups = false;
};
struct NameTray {
    int tray;
    std::string name;
};
/// Lays single pieces in the free room nearest a point, in order round it.
struct Arrange {
    Cell around;
    std::vector<int> pieces;
};
/// Lays each list of single pieces as one pile, apart from all else, in the free room nearest a point.
struct Pile {
    Cell around;
    std::vector<std::vector<int>> piles;
};
/// Lays each group by itself, and then the single pieces as one pile, in the free room nearest a point.
struct Unpack {
    Cell around;
    std::vector<int> pieces;
};
/// Moves single pieces that overlap others to the nearest free room.
struct Spread {
    /// Otherwise they go in the order of their numbers, which shows where they belong.
    bool shuffled = false;
};
using Command = std::variant<Move, Turn, Stow, NameTray, Arrange, Pile, Unpack, Spread>;

struct Event {
    enum class Kind { dropped, turned, joined, placed, stowed, tidied, finished };

    Kind kind;
    int piece = 0;
};
using Events = std::vector<Event>;

} // namespace igroteka::jigsaw
