#pragma once

#include "engine/core/job.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/library.hpp"
#include "game/pictures/picture_game.hpp"

namespace igroteka {

/// The cards of the built-in pictures and of the player's own, with the puzzles that are under way.
class PictureShelf {
public:
    struct Wish {
        /// Empty unless one was chosen.
        std::string picture = {};
        std::string title = {};
        bool own_file = false;
    };

    PictureShelf(const PictureGame& game, Services& services);
    ~PictureShelf() { remove_binned(); }
    PictureShelf(const PictureShelf&) = delete;
    PictureShelf& operator=(const PictureShelf&) = delete;

    Wish frame(Ui& ui, const Rect& area);
    void read_library();
    /// Before a picture is added, which may be one of them.
    void remove_binned();
    void scroll_to_top() { scroll_ = {}; }

private:
    struct Item {
        std::string picture;
        std::string title;
        MatchPtr unfinished = nullptr;
        /// Until the saves have been read, it may be.
        bool in_use = true;
        /// Until the player leaves, it can be restored.
        bool binned = false;
        /// The player's own stand with the detailed ones.
        Painting::Sort sort = Painting::Sort::detailed;
    };

    void take_listing();
    void find_puzzles();
    void section(Page& page, Painting::Sort sort, std::string_view heading);
    void card(Ui& ui, const Rect& box, Item& item, bool in_view, bool has_own);

    const PictureGame& game_;
    Services& services_;
    PictureLibrary library_;
    std::vector<Item> items_;
    Scroll scroll_;
    Wish wish_;
    bool knows_puzzles_ = false;
    Job<std::vector<Item>> listing_;
};

} // namespace igroteka
