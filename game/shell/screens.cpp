#include "game/shell/screens.hpp"

#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "game/shell/name_page.hpp"
#include "game/shell/pages.hpp"
#include "game/shell/picture_chooser.hpp"
#include "game/shell/shelf.hpp"

namespace igroteka {
namespace {

std::unique_ptr<Chooser> chooser_of(const Game& game, Seat& seat) {
    const auto* with_pictures = dynamic_cast<const PictureGame*>(&game);
    return with_pictures ? make_picture_chooser(*with_pictures, seat) : game.make_chooser(seat);
}

bool is_side_trip(Screen screen) {
    return screen == Screen::replay || screen == Screen::name;
}

float page_width(Screen screen) {
    return screen == Screen::shelf ? 1080 : screen == Screen::daily ? 940 : 720;
}

} // namespace

Header Screens::header() const {
    const std::string_view game = seat_.game().title();
    const auto titled = [](std::string_view title, std::string_view back) { return Header{std::string(title), back}; };
    const auto beneath = [&](std::string_view title) {
        return over_shelf_ ? Header{std::string(title), tr("Games"), Screen::shelf} : titled(title, game);
    };
    switch (screen_) {
    case Screen::shelf: return titled(tr("Igroteka"), game);
    case Screen::modes: return beneath(tr("Modes"));
    case Screen::saved: return beneath(tr("Saved games"));
    case Screen::settings: return beneath(tr("Settings"));
    case Screen::help: return beneath(tr("Help"));
    case Screen::about: return beneath(tr("About"));
    case Screen::records: return beneath(tr("Records"));
    case Screen::daily: return beneath(tr("Daily round"));
    case Screen::name: return titled(tr("Your name"), tr("Back"));
    case Screen::replay: return titled(replay_ ? replay_->title() : "", tr("Back"));
    case Screen::chooser:
        return chooser_->way_back().empty() ? beneath(chooser_->title())
                                            : titled(chooser_->title(), chooser_->way_back());
    case Screen::game: break;
    }
    if (seat_.match().marks().daily != 0)
        return {std::string(game), tr("Round"), Screen::daily, true};
    return {std::string(game), tr("Games"), Screen::shelf, true};
}

void Screens::show(Screen screen) {
    if (screen == Screen::game)
        seat_.come_back(false);
    else
        seat_.leave(false);
    note_way_back(screen);
    // Back from a replay, the list is as it was left.
    if (screen == Screen::records && (screen_ != Screen::replay || !records_page_))
        records_page_.emplace(seat_);
    else if (screen != Screen::records && screen != Screen::replay)
        records_page_.reset();
    chooser_ = screen == Screen::chooser ? chooser_of(seat_.game(), seat_) : nullptr;
    screen_ = screen == Screen::chooser && !chooser_ ? Screen::modes : screen;
    scroll_ = {};
    key_rows_ = {};
    ui_.start_screen();
    saved_page_.reset();
    replay_.reset();
    if (screen == Screen::saved)
        saved_page_.emplace(seat_.profile().games(seat_.match().kind()), seat_.match());
    if (screen == Screen::daily)
        daily_page_.emplace(local_day(milliseconds_since_1970()));
    if (screen == Screen::replay)
        replay_.emplace(seat_.take_showing());
}

void Screens::note_way_back(Screen next) {
    if (is_side_trip(next) && !is_side_trip(screen_)) {
        opened_from_ = screen_ == Screen::chooser ? Screen::game : screen_;
        scroll_there_ = scroll_;
    }
    if (!is_side_trip(next) && !is_side_trip(screen_))
        over_shelf_ = (screen_ == Screen::shelf && next != Screen::shelf) ||
                      (next == Screen::daily && seat_.match().marks().daily != 0);
}

void Screens::choose_from(const Game& game, const Path& file) {
    show(Screen::shelf);
    screen_ = Screen::chooser;
    chooser_ = chooser_of(game, seat_);
    chooser_->open(file);
}

void Screens::go_back(Screen screen) {
    if (screen_ == Screen::chooser && !chooser_->way_back().empty()) {
        chooser_->go_back();
        ui_.start_screen();
    } else if (is_side_trip(screen_)) {
        show(opened_from_);
        scroll_ = scroll_there_;
    } else {
        show(screen);
    }
}

void Screens::follow_requests() {
    const std::optional<Screen> wanted = seat_.take_wanted_screen();
    if (wanted)
        show(*wanted);
    if (seat_.settle() && !wanted && screen_ != Screen::game)
        show(Screen::game);
}

void Screens::frame(const Rect& area, bool& fullscreen) {
    if (screen_ != Screen::chooser) {
        page(area, fullscreen);
    } else if (chooser_->frame(ui_, area)) {
        seat_.settle();
        show(Screen::game);
        ui_.animate();
    }
}

void Screens::page(const Rect& area, bool& fullscreen) {
    Page page(ui_, area, scroll_, page_width(screen_));
    bool done = false;
    switch (screen_) {
    case Screen::shelf: done = shelf_page(page, seat_, area.h); break;
    case Screen::modes: done = modes_page(page, seat_); break;
    case Screen::saved: done = saved_page_->frame(page, seat_); break;
    case Screen::settings: settings_page(page, seat_, key_rows_, fullscreen); break;
    case Screen::help: help_page(page, seat_, seat_.profile().folder()); break;
    case Screen::about: about_page(page, seat_.profile().folder()); break;
    case Screen::records: records_page_->frame(page, seat_); break;
    case Screen::daily: daily_page_->frame(page, seat_); break;
    case Screen::name: done = name_page(page, seat_, alphabet_); break;
    case Screen::replay:
    case Screen::chooser:
    case Screen::game: break;
    }
    page.finish();
    if (done && !seat_.wants_screen())
        go_back(Screen::game);
}

} // namespace igroteka
