#include "game/shell/navigator.hpp"

#include "engine/platform/system.hpp"
#include "game/shell/pages.hpp"
#include "game/shell/rivals_page.hpp"
#include "game/shell/settings_page.hpp"
#include "game/shell/welcome_page.hpp"

namespace igroteka {
namespace {

float page_width(Screen screen) {
    return screen == Screen::shelf || screen == Screen::daily ? metrics::wide_page_width : metrics::page_width;
}

std::string_view title_of(Screen screen) {
    // In the order of Screen. The game, a game's page and a replay have titles of their own.
    const std::array<std::string_view, names_of(Screen{}).size()> titles{
        "",         tr("Igroteka"),  tr("Modes"),  tr("Saved games"),     tr("Settings"),
        tr("Help"), tr("About"),     "",           tr("Records"),         tr("Daily round"),
        "",         tr("Your name"), tr("Rivals"), tr("Send to a friend")};
    return titles[static_cast<int>(screen)];
}

} // namespace

Screen Navigator::way_back() const {
    if (on_side_trip_)
        return opened_from_;
    if (screen_ == Screen::game && !shell_.runner().board().way_back().empty())
        return Screen::chooser;
    if (screen_ == Screen::game)
        return shell_.runner().match().info().daily != 0 ? Screen::daily : Screen::shelf;
    return over_shelf_ ? Screen::shelf : Screen::game;
}

Header Navigator::header() const {
    const Game& game = shell_.runner().game();
    const Screen back = way_back();
    Header content{std::string(title_of(screen_)), on_side_trip_           ? tr("Back")
                                                   : back == Screen::shelf ? tr("Games")
                                                   : back == Screen::daily ? tr("Round")
                                                                           : game.title()};
    content.menu = shows_board();
    content.links_to_settings = screen_ == Screen::shelf;
    if (replay_) {
        content.title = replay_->title();
    } else if (game_page_) {
        content.title = game_page_->title();
        content.back_text = game_page_->way_back().empty() ? content.back_text : game_page_->way_back();
    } else if (screen_ == Screen::game) {
        content.title = game.title();
        content.back_text = back == Screen::chooser ? shell_.runner().board().way_back() : content.back_text;
        const Action* chooser = shell_.runner().keys().find(actions::choose({}, {}).name);
        const std::vector<Action>& bar = game.facts().bar;
        const bool needs_button = chooser && std::find(bar.begin(), bar.end(), *chooser) == bar.end();
        // Where every game begins with choosing, that is wanted more often than another mode.
        if (game.facts().modes.size() > 1 && !(needs_button && game.chooser()->chooses_first()))
            content.choice = {actions::modes, {.label = game.mode_title(shell_.runner().match().choice().mode)}};
        else if (needs_button)
            content.choice = fixed_control(*chooser);
    }
    return content;
}

Options Navigator::options_in_settings() const {
    return shell_.runner().game().options(shell_.settings(), shell_.runner().match().choice().mode);
}

void Navigator::show(Screen screen) {
    GameRunner& runner = shell_.runner();
    if (screen == Screen::replay)
        return show(ReplayRequest{runner.shared_match(), true});
    if (screen == Screen::chooser)
        return runner.game().chooser() ? show(runner.game().chooser()->make_chooser(shell_, {})) : show(Screen::modes);
    if (screen == Screen::game && screen_ == Screen::game)
        return;
    change_to(screen, screen == Screen::name ? Trip::side : Trip::usual);
    const std::optional<Rival>& rival = runner.match().info().rival;
    const bool is_against_friend = rival && rival->kind == Rival::Kind::person;
    // A new size or the like applies at once to a game that has nothing to lose.
    if (screen == Screen::game && options_in_settings() != options_on_leaving_ &&
        ((!runner.match().begun() && !is_against_friend) || runner.match().over()))
        shell_.emit(actions::new_game);
}

void Navigator::show(const ReplayRequest& request) {
    std::unique_ptr<GamePage> page = on_side_trip_ ? nullptr : std::move(game_page_);
    change_to(Screen::replay, Trip::side);
    page_beneath_ = std::move(page);
    replay_.emplace(shell_, request);
}

void Navigator::show(const ReviewRequest& request) {
    const AnyMatch& match = *request.match;
    std::vector<MatchPtr> in_play = shell_.unfinished(match.kind()).matches;
    in_play.push_back(shell_.runner().shared_match());
    for (const MatchPtr& game : in_play) {
        if (MatchInfo info = game->info(); request.own && !game->over() && info.started == match.info().started) {
            info.hinted = true;
            game->set_info(std::move(info));
        }
    }
    change_to(Screen::chooser, Trip::side);
    game_page_ = shell_.catalog().game_of(match.kind()).make_review(match, request.own, shell_);
}

void Navigator::show(std::unique_ptr<GamePage> page) {
    change_to(Screen::chooser, on_side_trip_ || screen_ == Screen::records ? Trip::side : Trip::usual);
    game_page_ = std::move(page);
}

void Navigator::show_new_game() {
    set_menu_open(false);
    if (screen_ != Screen::game)
        change_to(Screen::game);
    if (std::unique_ptr<GamePage> welcome = welcome_page(shell_))
        show(std::move(welcome));
}

void Navigator::go_back() {
    if (game_page_ && !game_page_->way_back().empty()) {
        shell_.launcher().cancel();
        game_page_->go_back();
        return ui_.start_screen();
    }
    if (std::unique_ptr<GamePage> page = std::move(page_beneath_)) {
        change_to(Screen::chooser);
        game_page_ = std::move(page);
        return;
    }
    const bool from_side_trip = on_side_trip_;
    const bool leaves_game = screen_ == Screen::game;
    show(way_back());
    // Or the chooser would lead back to the game, and the game to the chooser.
    over_shelf_ |= leaves_game && screen_ == Screen::chooser;
    if (from_side_trip)
        scroll_ = scroll_there_;
}

void Navigator::change_to(Screen screen, Trip trip) {
    GameRunner& runner = shell_.runner();
    // The player has gone elsewhere while a game was being found.
    shell_.launcher().cancel();
    if (screen_ == Screen::game)
        options_on_leaving_ = options_in_settings();
    if (screen == Screen::game) {
        runner.come_back(PlayClock::Reason::another_page);
        shell_.launcher().forget_offer();
    } else if (screen_ == Screen::game) {
        runner.leave(PlayClock::Reason::another_page);
    }
    set_menu_open(false);
    // Back from a side trip, the list is as it was left.
    if (screen == Screen::records && on_side_trip_ && records_page_ && screen_ != Screen::name)
        records_page_->come_back(shell_);
    else if (screen == Screen::records)
        records_page_.emplace(shell_);
    else if (trip == Trip::usual)
        records_page_.reset();
    else if (records_page_)
        records_page_->leave();
    note_way_back(screen, trip);
    screen_ = screen;
    scroll_ = {};
    key_rows_ = {};
    ui_.start_screen();
    game_page_.reset();
    page_beneath_.reset();
    saved_page_.reset();
    replay_.reset();
    if (screen == Screen::shelf)
        shelf_.emplace(shell_);
    if (screen == Screen::saved)
        saved_page_.emplace(shell_.runner().game());
    if (screen == Screen::daily)
        daily_page_.emplace(local_day(milliseconds_since_1970()));
}

void Navigator::note_way_back(Screen next, Trip trip) {
    const bool was_on_side_trip = std::exchange(on_side_trip_, trip == Trip::side);
    if (on_side_trip_ && !was_on_side_trip) {
        opened_from_ = screen_ == Screen::chooser ? Screen::game : screen_;
        scroll_there_ = scroll_;
    }
    if (!on_side_trip_ && !was_on_side_trip)
        over_shelf_ = (screen_ == Screen::shelf && next != Screen::shelf) ||
                      (next == Screen::daily && shell_.runner().match().info().daily != 0);
}

void Navigator::set_menu_open(bool open) {
    if (std::exchange(menu_open_, open) == open)
        return;
    menu_scroll_ = {};
    ui_.set_focus(no_widget);
    if (open)
        shell_.runner().leave(PlayClock::Reason::menu);
    else
        shell_.runner().come_back(PlayClock::Reason::menu);
}

void Navigator::page_frame(const Rect& area) {
    if (game_page_)
        return game_page_->frame(ui_, area);
    Page page(ui_, area, scroll_, page_width(screen_));
    switch (screen_) {
    case Screen::shelf: shelf_->frame(page, shell_); break;
    case Screen::modes: modes_page(page, shell_); break;
    case Screen::saved: saved_page_->frame(page, shell_); break;
    case Screen::settings: settings_page(page, shell_, key_rows_, full_screen_); break;
    case Screen::help: help_page(page, shell_); break;
    case Screen::about: about_page(page, shell_); break;
    case Screen::records: records_page_->frame(page, shell_); break;
    case Screen::daily: daily_page_->frame(page, shell_); break;
    case Screen::name: name_page(page, shell_, alphabet_); break;
    case Screen::rivals: rivals_page(page, shell_); break;
    case Screen::challenge: challenge_page(page, shell_); break;
    case Screen::replay:
    case Screen::chooser:
    case Screen::game: break;
    }
    page.finish();
}

} // namespace igroteka
