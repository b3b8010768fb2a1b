#pragma once

#include "engine/ui/ui.hpp"
#include "game/jigsaw/view/scene.hpp"

namespace igroteka::jigsaw {

/// The mouse and fingers on the table. A drag becomes one command when it ends.
class Hand {
public:
    explicit Hand(Scene& scene) : scene_(scene) {}

    /// `touch` is the table's.
    void begin_on_table(Ui& ui, const Touch& touch);
    void begin_in_tray(Ui& ui, int piece);
    /// The same for a piece that is being dragged already.
    void draw_out(Ui& ui, int piece);
    /// Follows and ends what was begun. `tray` is the one under the pointer, or 0.
    void follow(Ui& ui, int tray);
    void let_go();

private:
    enum class Grip { none, piece, table, band };

    void take_zoom(Ui& ui);
    void take_other_buttons(Ui& ui, bool over_table);
    void move_to(Ui& ui, Point pointer);
    void scroll_at_edge(Ui& ui, Point pointer);
    void release(int tray);

    Scene& scene_;
    Grip grip_ = Grip::none;
    Point pressed_at_;
    Point last_pointer_;
    double last_time_ = 0;
    /// From the pointer to the piece's centre; or where the band began.
    Point hold_;
    /// What was selected when the band began, and whether the band takes from that.
    std::vector<int> selected_before_;
    bool band_takes_ = false;
    bool dragged_ = false;
    bool other_button_pans_ = false;
    /// A piece taken from a tray does not scroll the table on its way in.
    bool been_inside_ = false;
};

/// Puts down what is carried: on the table, or in a tray if that is not 0.
void put_down(Scene& scene, int tray);

} // namespace igroteka::jigsaw
