#pragma once

#include "engine/play/board_view.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/blocks/view/look.hpp"

namespace igroteka::blocks {

inline constexpr Action set_up{.name = "set up",
                               .label = translatable("Set up"),
                               .icon = "pencil",
                               .keys = {'e'},
                               .note = translatable("Paint the field and set the queue, to practise")};

/// In Calm: paints the field and sets the queue, by the pointer or by a cursor that the piece's keys move.
class PositionEditor {
public:
    PositionEditor(const Match<Rules>& match, CommandQueue<Rules>& commands) : match_(match), commands_(commands) {}

    /// Takes the room for its buttons off the foot of the board, and draws them.
    void buttons(Ui& ui, Rect& board, const Settings& settings);
    /// Comes after the well is drawn.
    void frame(Ui& ui, const WellLayout& layout, const Settings& settings);
    void steer(Move move);
    /// Forgets the pieces whose choosing has been taken back.
    void follow_undo();
    std::string advice() const;

private:
    void press(int button);
    void follow(Cell cell);

    const Match<Rules>& match_;
    CommandQueue<Rules>& commands_;
    std::vector<Shape> queue_;
    /// For each of those, how many turns had been played.
    std::vector<int> chosen_after_;
    /// The stroke under way, which is sent when it ends so that one undo takes it back.
    Paint stroke_;
    /// In the row beneath the field it is on a button.
    std::optional<Cell> cursor_;
};

/// The pieces that a text such as "TSZ I" names; none if it has anything else in it.
std::vector<Shape> queue_in(std::string_view text);

} // namespace igroteka::blocks
