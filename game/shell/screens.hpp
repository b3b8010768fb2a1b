#pragma once

#include "game/shell/daily_page.hpp"
#include "game/shell/header.hpp"
#include "game/shell/records_page.hpp"
#include "game/shell/replay_screen.hpp"
#include "game/shell/saved_page.hpp"
#include "game/shell/screen.hpp"
#include "game/shell/settings_page.hpp"

namespace igroteka {

/// Which screen is open, what it keeps while it is, and where going back leads.
class Screens {
public:
    Screens(Seat& seat, Ui& ui) : seat_(seat), ui_(ui) {}

    Screen current() const { return screen_; }
    /// Null unless a replay is open.
    ReplayScreen* replay() { return replay_ ? &*replay_ : nullptr; }
    Header header() const;

    void show(Screen screen);
    /// Shows a picture or a file of levels in that game's chooser.
    void choose_from(const Game& game, const Path& file);
    /// To `screen`, unless the one that is open has a nearer way back.
    void go_back(Screen screen);
    /// Goes where the seat has been asked to, or to the board once another game is seated.
    void follow_requests();

    /// Runs a page or a chooser: any screen but the game and a replay.
    void frame(const Rect& area, bool& fullscreen);

private:
    void note_way_back(Screen next);
    void page(const Rect& area, bool& fullscreen);

    Seat& seat_;
    Ui& ui_;
    Screen screen_ = Screen::game;
    Scroll scroll_;
    std::optional<SavedPage> saved_page_;
    std::optional<RecordsPage> records_page_;
    std::optional<DailyPage> daily_page_;
    std::optional<ReplayScreen> replay_;
    std::unique_ptr<Chooser> chooser_;
    KeyRows key_rows_;
    int alphabet_ = 0;
    /// Where a replay or the name page was opened from.
    Screen opened_from_ = Screen::game;
    Scroll scroll_there_;
    /// Going back from this page leads to the shelf, not to the game.
    bool over_shelf_ = false;
};

} // namespace igroteka
