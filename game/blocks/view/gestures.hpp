#pragma once

#include "engine/play/board_view.hpp"
#include "engine/session/match.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/blocks/view/layout.hpp"

namespace igroteka::blocks {

/// Play by finger or mouse. The piece follows a drag, a tap turns it, a flick down drops it and a flick up holds it.
class Gestures {
public:
    Gestures(const Match<Rules>& match, CommandQueue<Rules>& commands) : match_(match), commands_(commands) {}

    void frame(Ui& ui, const WellLayout& layout, const Rect& room);

private:
    void follow(Point pointer, float pitch, double now);
    void release(Point pointer, float pitch, double now);

    bool locks_piece() const;

    const Match<Rules>& match_;
    CommandQueue<Rules>& commands_;
    Point pressed_at_;
    /// Where the pointer was when the piece last moved.
    Point anchor_;
    /// When the pointer last went sideways or stood still, and where.
    double stroke_began_ = 0;
    float stroke_from_ = 0;
    bool dragged_ = false;
    /// A drag does not go on to the next piece.
    int turn_ = 0;
};

} // namespace igroteka::blocks
