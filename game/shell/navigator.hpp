#pragma once

#include "game/shell/daily_page.hpp"
#include "game/shell/header.hpp"
#include "game/shell/keys_page.hpp"
#include "game/shell/records_page.hpp"
#include "game/shell/replay_screen.hpp"
#include "game/shell/saved_page.hpp"
#include "game/shell/shelf.hpp"

namespace igroteka {

/// Which screen is open, what it keeps while it is, and where going back leads.
class Navigator {
public:
    Navigator(Shell& shell, Ui& ui) : shell_(shell), ui_(ui) {}

    Screen current() const { return screen_; }
    bool shows_board() const { return screen_ == Screen::game || screen_ == Screen::replay; }
    /// Each is null unless it is open.
    ReplayScreen* replay() { return replay_ ? &*replay_ : nullptr; }
    GamePage* game_page() const { return game_page_.get(); }
    Header header() const;

    /// The chooser and the replay are those of the game in play.
    void show(Screen screen);
    void show(const ReplayRequest& request);
    void show(const ReviewRequest& request);
    void show(std::unique_ptr<GamePage> page);
    void go_back();
    /// The board of a game that has just been taken up.
    void show_new_game();

    bool menu_open() const { return menu_open_; }
    void set_menu_open(bool open);
    Scroll& menu_scroll() { return menu_scroll_; }
    /// As the player wants it; the window follows.
    bool& full_screen() { return full_screen_; }

    /// Runs a page: any screen but the game and a replay.
    void page_frame(const Rect& area);

private:
    enum class Trip { usual, side };

    void change_to(Screen screen, Trip trip = Trip::usual);
    void note_way_back(Screen next, Trip trip);
    Screen way_back() const;
    Options options_in_settings() const;

    Shell& shell_;
    Ui& ui_;
    Screen screen_ = Screen::game;
    Scroll scroll_;
    std::optional<Shelf> shelf_;
    std::optional<SavedPage> saved_page_;
    std::optional<RecordsPage> records_page_;
    std::optional<DailyPage> daily_page_;
    std::optional<ReplayScreen> replay_;
    std::unique_ptr<GamePage> game_page_;
    /// The one that a replay was opened from.
    std::unique_ptr<GamePage> page_beneath_;
    KeyRows key_rows_;
    std::optional<int> alphabet_;
    bool menu_open_ = false;
    Scroll menu_scroll_;
    bool full_screen_ = false;

    /// A replay, a game's review or the name page leads back to where it was opened from.
    bool on_side_trip_ = false;
    Screen opened_from_ = Screen::game;
    Scroll scroll_there_;
    /// Going back from this page leads to the shelf, not to the game.
    bool over_shelf_ = false;
    /// What the settings chose when the player left the board.
    Options options_on_leaving_;
};

} // namespace igroteka
