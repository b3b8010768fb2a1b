#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/cards.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/view/level_marks.hpp"

#include <set>

namespace igroteka::sokoban {

/// A collection that has been read.
struct OpenCollection {
    std::string name;
    Collection collection;
    std::vector<std::string> keys;
    ProgressByBoard progress;

    /// Reads the solutions, so it is for workers.
    OpenCollection(std::string its_name, Collection levels, const StoragePtr& storage);
};

/// The levels of one collection, with the player's progress.
class LevelList {
public:
    LevelList(OpenCollection open, Services& services);

    const std::string& title() const { return title_; }

    /// Returns a level that the player wants to edit.
    std::optional<Level> frame(Ui& ui, Rect area);

private:
    void heading(Ui& ui, Rect row);
    void filters(Ui& ui, Rect row);
    void find_levels();
    void take_keys(Ui& ui, const Page& page, const CardGrid& grid);
    void card(Ui& ui, const Rect& box, int place);
    static void badge(Ui& ui, const Rect& picture, Mark mark);
    void own_level_buttons(Ui& ui, Rect& caption, int index);
    void set_binned(int index, bool binned);
    void play(int index);
    bool is_mine() const { return open_.name == LevelStore::mine; }
    BoardProgress progress_at(int index) const;

    OpenCollection open_;
    Services& services_;
    std::string title_;
    std::string solved_;
    std::set<std::string> under_way_;
    std::string query_;
    /// The levels that the query and the filter let through, and the place among those that the keys are at.
    std::vector<int> shown_;
    int cursor_ = 0;
    /// Passes in which to scroll to the cursor; the first does not yet know how long the page is.
    int reveals_ = 2;
    bool has_cursor_moved_ = false;
    std::set<int> binned_;
    std::optional<Level> to_edit_;
    Scroll scroll_;
};

} // namespace igroteka::sokoban
