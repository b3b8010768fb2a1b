#pragma once

#include "engine/play/board_view.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/camera.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/view/cut.hpp"

namespace igroteka::jigsaw {

enum class Sorting { none, by_colour, by_shape };

Sides joined_sides(const Setup& setup, const State& state, int piece);

/// The table as the player has it before them: all that the hand, the tools and the painter share.
struct Scene {
    Scene(const Match<Rules>& played, CommandQueue<Rules>& commands);

    const Match<Rules>& match;
    Cut cut;
    Camera camera;

    /// Whatever lists pieces goes by this, since their numbers would give the picture away.
    std::vector<int> shuffled;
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
    Sorting tray_sorting = Sorting::none;
    /// Each piece's pile by that sorting, in the tray for which it was last worked out.
    std::vector<int> tray_piles;
    int sorted_tray = 0;
    /// 0 while the trays are closed.
    int open_tray = 0;
    /// Whether the open tray is a strip beside the board, in which the first one is never closed.
    bool has_strip = false;
    /// Whether the strip has a button for each tray.
    bool shows_tabs = false;

    /// The tray under the pointer, or 0.
    int pointed_tray = 0;
    /// The first tray that has a button in view.
    int first_tab = 1;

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
    /// Beside a strip, a piece that nobody has touched counts as in the first tray. So any game can be played there,
    /// and merely opening it changes nothing.
    int tray_of(int index) const { return has_strip && is_untouched(index) ? 1 : piece(index).tray; }
    /// A group by its first piece. The newest first, where it is seen to arrive.
    std::vector<int> pieces_in(int tray) const;
    /// Those of the open tray that are on show, in the order shown.
    std::vector<int> listed() const;
    /// Those that have a button.
    int tray_count() const;
    std::string tray_name(int tray) const;
    /// With their groups. It ends the selection.
    void stow(int tray, std::vector<int> pieces);
    bool passes_filter(int index) const;
    bool is_shown(int index) const { return tray_of(index) == 0 && passes_filter(index); }
    bool is_carried(int index) const;

    void use_strip(bool used);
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
    /// The single pieces that are on show in a tray, or on the table.
    std::vector<int> loose_pieces(int tray = 0) const;
    /// With their groups.
    void select(std::span<const int> pieces, bool on = true);
    /// Those on the table whose middles are in the box.
    std::vector<int> pieces_within(const Rect& box) const;
    /// The nearest point that is in view.
    Point in_view(Point place) const;
    /// Lays them out, and shows them.
    void lay_in_piles(Cell around, std::vector<std::vector<int>> piles);
    /// The same for pieces from a tray, among which may be groups.
    void unpack(Cell around, std::vector<int> pieces);
    void clear_selection() { std::fill(selected.begin(), selected.end(), 0); }

private:
    bool is_untouched(int index) const { return piece(index).layer == 0 && piece(index).tray == 0 && is_single(index); }
    /// Ends the selection, and shows the pieces, with their groups, once the command has laid them out.
    void play_and_reveal(Command command, std::vector<int> pieces);

    CommandQueue<Rules>& commands_;
    std::function<void()> after_command_;
    std::optional<std::uint64_t> revision_;
};

} // namespace igroteka::jigsaw
