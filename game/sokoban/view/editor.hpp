#pragma once

#include "engine/core/job.hpp"
#include "engine/play/board_view.hpp"
#include "game/sokoban/player/solver.hpp"
#include "game/sokoban/rules/files/collection.hpp"
#include "game/sokoban/view/editor_sheet.hpp"

namespace igroteka::sokoban {

/// Draws a level. The draft is kept in the settings at every change, so leaving loses nothing.
class Editor {
public:
    explicit Editor(Services& services);

    /// If it is one of the player's own, Save then replaces it. The draft before is one undo away.
    void take_up(const Level& level);
    void frame(Ui& ui, const Rect& area);
    void paste(const std::string& text);

private:
    void name_fields(Ui& ui, const Rect& row);
    void brushes(Ui& ui, const Rect& row);
    void size_stepper(Ui& ui, Rect box, Cell axis);
    void shaping_buttons(Ui& ui, const Rect& row);
    void status(Ui& ui, const Rect& box);
    void last_buttons(Ui& ui, const Rect& row, float gap);
    void check_button(Ui& ui, const Rect& box);

    void begin(const Level& level, const std::string& original);
    void save();
    void follow_draft();

    Services& services_;
    Draft draft_;
    Grid<char> checked_;
    std::variant<Map, Flaw> map_;
    /// None for selecting.
    std::optional<Brush> brush_ = Brush::wall;
    EditorSheet sheet_;
    std::optional<Answer> answer_;
    Job<Answer> solver_;
};

} // namespace igroteka::sokoban
