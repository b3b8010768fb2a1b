#pragma once

#include "engine/play/board_view.hpp"
#include "engine/session/match.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/view/camera.hpp"

namespace igroteka::jigsaw {

Sides joined_sides(const Setup& setup, const State& state, int piece);

/// The table as the player has it before them: all that the hand, the tools and the painter share.
struct Scene {
    Scene(const Match<Rules>& played, CommandQueue<Rules>& commands);

    const Match<Rules>& match;
    Cut cut;
    Camera camera;

    /// The pieces on the table from the bottom up: those placed, then large groups, so that no small one can hide.
    std::vector<int> stack;
    /// By group.
    std::vector<int> sizes;
    std::vector<Sides> joined;
    int fitted = 0;

    std::vector<std::uint8_t> selected;
    bool shows_box_top = false;
    bool edges_only = false;
    bool selecting = false;
    /// 0 while the trays are closed.
    int open_tray = 0;

    struct Carry {
        int piece;
        /// Its centre on the table.
        Point at;
    };
    std::optional<Carry> carry;
    /// The piece under the pointer, or the keyboard's; -1 for none.
    int pointed = -1;
    /// The box being drawn round pieces, on the table.
    std::optional<Rect> band;

    struct Hint {
        int piece;
        Cell to;
        int turn;
    };
    /// It outlasts the turns that the piece needs.
    std::optional<Hint> hint;

    const Setup& setup() const { return match.setup(); }
    const Piece& piece(int index) const { return match.state().pieces[index]; }
    bool is_single(int index) const { return !piece(index).placed && sizes[piece(index).group] == 1; }
    bool is_shown(int index) const;
    bool is_carried(int index) const;

    /// Queues a command. `then` runs in the refresh that first sees what it did.
    void play(Command command, std::function<void()> then = {});
    /// True if the rules' state has changed since the last call.
    bool refresh();

    /// The topmost loose piece whose outline holds the point; -1 for none.
    int piece_at(Point place) const;
    Rect box_round(Cell centre) const;
    Rect table() const;
    /// Round the picture and every piece on the table.
    Rect everything() const;
    std::vector<int> selection() const;
    void select(const Rect& box);
    void clear_selection() { std::fill(selected.begin(), selected.end(), 0); }

private:
    CommandQueue<Rules>& commands_;
    std::function<void()> after_command_;
    std::optional<std::uint64_t> revision_;
};

} // namespace igroteka::jigsaw
