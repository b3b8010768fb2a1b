#pragma once

#include "engine/core/job.hpp"
#include "engine/play/board_view.hpp"
#include "game/sokoban/player/solver.hpp"
#include "game/sokoban/rules/draft.hpp"

namespace igroteka::sokoban {

/// Draws a level. The draft is kept in the settings at every change, so leaving loses nothing.
class Editor {
public:
    explicit Editor(Services& services);

    /// One of the player's own, which Save then replaces. The draft before is one undo away.
    void take_up(const Rows& rows);
    void frame(Ui& ui, const Rect& area);
    void paste(const std::string& text);

private:
    void sheet(Ui& ui, const Rect& box);
    void take_keys(Ui& ui);
    void brushes(Ui& ui, const Rect& row);
    void size_stepper(Ui& ui, Rect box, Cell axis);
    void shaping_buttons(Ui& ui, const Rect& row);
    void status(Ui& ui, const Rect& box);
    void last_buttons(Ui& ui, const Rect& row, float gap);
    void check_button(Ui& ui, const Rect& box);

    void save();
    void follow_draft();

    Services& services_;
    Draft draft_;
    Grid<char> checked_;
    std::variant<Map, Flaw> map_;
    Brush brush_ = Brush::wall;
    std::optional<Cell> cursor_;
    std::optional<Cell> last_painted_;
    bool erasing_ = false;
    std::optional<Answer> answer_;
    Job<Answer> solver_;
};

} // namespace igroteka::sokoban
