#pragma once

#include "engine/ui/ui.hpp"
#include "game/sokoban/rules/draft.hpp"

namespace igroteka::sokoban {

/// The editor's grid, on which the pointer and the keys paint, select and move.
class EditorSheet {
public:
    /// With no `brush` it selects.
    void frame(Ui& ui, const Rect& box, Draft& draft, std::optional<Brush> brush);

private:
    void take_keys(Ui& ui, Draft& draft, std::optional<Brush> brush);
    void paint(const Touch& touch, std::optional<Cell> under, Draft& draft, Brush brush);
    void select(const Touch& touch, Cell under, Draft& draft);

    std::optional<Cell> cursor_;
    std::optional<Cell> last_painted_;
    bool erasing_ = false;
    /// The corner that a selection grows from; or if it is being moved, where within it it is held.
    Cell anchor_;
    bool moving_ = false;
};

} // namespace igroteka::sokoban
