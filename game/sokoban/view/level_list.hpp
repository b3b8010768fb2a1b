#pragma once

#include "engine/core/job.hpp"
#include "engine/play/board_view.hpp"
#include "engine/ui/page.hpp"
#include "game/sokoban/rules/files/store.hpp"

namespace igroteka::sokoban {

/// A collection that has been read.
struct OpenCollection {
    std::string name;
    Collection collection;
    /// Of each level's board; empty for one that cannot be played.
    std::vector<std::string> keys;

    OpenCollection(std::string its_name, Collection levels);
};

/// The levels of one collection, with the player's progress.
class LevelList {
public:
    LevelList(OpenCollection open, Services& services);

    const std::string& title() const { return title_; }

    /// Returns a level that the player wants to edit.
    std::optional<Rows> frame(Ui& ui, Rect area);

private:
    void heading(Ui& ui, Rect row);
    void card(Ui& ui, const Rect& box, int index, std::optional<Rows>& to_edit);
    void own_level_buttons(Ui& ui, Rect& caption, int index, std::optional<Rows>& to_edit);
    void set_binned(int index, bool binned);
    /// In moves, from the records or the file.
    std::optional<std::int64_t> best_of(int index) const;

    OpenCollection open_;
    Services& services_;
    std::string title_;
    int solved_ = 0;
    int current_ = -1;
    int passes_ = 0;
    std::vector<std::uint8_t> binned_;
    Scroll scroll_;
};

} // namespace igroteka::sokoban
