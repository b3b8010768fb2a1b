#include "game/lines/view/view.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/live_panel.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/view/cards.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/review_view.hpp"
#include "game/lines/view/words.hpp"

namespace igroteka::lines {
namespace {

struct ButtonPlaces {
    Rect mode;
    Rect history;
    Rect coach;
    Rect pass;
    Rect restart;
};

ButtonPlaces place_buttons(Stage stage) {
    ButtonPlaces places;
    if (stage.portrait) {
        places.coach = stage.take_row();
        places.history = places.coach.cut_left(places.coach.w * 0.51F, stage.gap);
        places.mode = stage.take_row();
        const Rect last = places.mode.cut_right(places.coach.w, stage.gap);
        places.pass = last.column(0, 2, stage.gap);
        places.restart = last.column(1, 2, stage.gap);
        return places;
    }
    // Beside the board the mode joins the cards.
    places.mode = stage.take_row();
    places.mode.y = stage.info.bottom() + stage.gap;
    places.coach = stage.take_row();
    places.history = stage.take_row();
    places.pass = stage.controls.column(0, 2, stage.gap);
    places.restart = stage.controls.column(1, 2, stage.gap);
    return places;
}

class View final : public GameView {
public:
    explicit View(Match<Rules>& match) : match_(match), board_(match), cards_(match) {}

    Stage frame(Ui& ui, const Rect& area, Host& host) override {
        if (review_ && review_->is_done()) {
            review_.reset();
            ui.start_screen();
        }
        return review_ ? review_->frame(ui, area, host) : play(ui, area, host);
    }

private:
    Stage play(Ui& ui, const Rect& area, Host& host) {
        const float aspect = BoardLayout::aspect(match_.state().board);
        const Stage stage =
            lay_out_stage(ui.canvas().bounds(), area, {.aspect = aspect, .rows_beside = 4, .rows_below = 2});
        board_.follow_rules(ui, host);
        board_.frame(ui, stage.board, host);
        draw_countdown(ui, stage.board, host);
        if (match_.over() && !match_.playing_back())
            banner(ui, stage.board, host);
        cards_.frame(ui, stage, board_.animation(), host);
        if (match_.playing_back())
            return stage;
        const ButtonPlaces places = place_buttons(stage);
        mode_switch(ui, places.mode, stage.gap, host);
        computer_buttons(ui, places.coach, stage.gap, match_, host, !host.offer() && !match_.paused());
        history_buttons(ui, places.history, stage.gap, host);
        if (match_.setup().variant.is_puzzle()) {
            restart_button(ui, places, host);
        } else {
            pass_button(ui, places.pass);
            new_game_button(ui, places.restart, host);
        }
        return stage;
    }

    /// The two plain modes are a click apart.
    void mode_switch(Ui& ui, Rect box, float gap, Host& host) {
        const auto mode = static_cast<int>(match_.setup().mode);
        if (mode > static_cast<int>(Mode::long_lines))
            return mode_button(ui, box, mode_text(match_.choice().mode).title, host);
        const Rect more = box.cut_right(std::min(44.F, box.w * 0.14F), gap / 2);
        const std::array titles{mode_text(Rules::modes[0]).title, mode_text(Rules::modes[1]).title};
        if (const auto chosen = segments(ui, key_of("plain mode"), box, titles, mode))
            host.change_mode(Rules::modes[*chosen]);
        mode_button(ui, more, {}, host);
    }

    void history_buttons(Ui& ui, const Rect& box, float gap, Host& host) {
        const bool has_clock = Rules::has_clock(match_.setup());
        if (match_.moving() || (match_.paused() && !match_.over()))
            return pause_button(ui, box, match_, host);
        // An untouched game has nothing to undo.
        if (continue_button(ui, box, host))
            return;
        if (!has_clock)
            undo_buttons(ui, box, gap, match_, host);
        else if (!match_.over())
            paragraph(ui, box, tr("The clock starts with your first click"),
                      {theme::small, theme::quiet_text, Align::centre});
        // Otherwise the computer would start again as soon as its last move was taken back.
        if (match_.watch_speed() > 0)
            match_.watch(0);
    }

    void pass_button(Ui& ui, const Rect& box) {
        const bool enabled = !match_.over() && !match_.paused() && match_.watch_speed() == 0;
        const bool only_way = count_balls(match_.state().board) == 0;
        const bool advised = match_.advice() && !advised_move(*match_.advice());
        if (button(ui, key_of("pass"), box,
                   {.text = tr("Make a move"),
                    .tooltip = with_key(tr("Gives up your turn: no ball moves, and new ones appear"), "M"),
                    .enabled = enabled}) ||
            ui.take_key(SDLK_m))
            match_.push(Pass{});
        if (enabled && (only_way || advised))
            ui.canvas().outline(box, theme::gold, theme::button_radius, 2);
    }

    void restart_button(Ui& ui, const ButtonPlaces& places, Host& host) {
        const Rect box{places.pass.x, places.pass.y, places.restart.right() - places.pass.x, places.pass.h};
        if (button(ui, key_of("new game"), box, {.text = tr("Start over"), .enabled = match_.begun()}))
            start_puzzle(host, match_.setup().puzzle);
    }

    void banner(Ui& ui, const Rect& board, Host& host) {
        constexpr std::string_view title = "Игра окончена";
        const std::string_view translation = tr("Game over");
        const int puzzle = match_.setup().puzzle;
        EndCard card{title, translation == title ? "" : translation, summary(match_),
                     puzzle == 0 && host.records().is_record(match_), board_.animation().ends_at()};
        const auto open_review = [&] {
            review_.emplace(match_);
            ui.start_screen();
        };
        if (is_solved(match_.setup(), match_.state())) {
            card.title = tr("Solved!");
            card.subtitle = {};
            card.first = {tr("Next puzzle"),
                          [&] { start_puzzle(host, puzzle % static_cast<int>(puzzles().size()) + 1); }};
        } else if (match_.can_undo()) {
            card.second = {tr("Review"), open_review};
        }
        ui.canvas().fill(board, theme::well.faded(0.4F * ui.progress(card.since, 0.25)), theme::card_radius);
        // A narrow board would squeeze it.
        end_card(ui, Rect::around(board.centre(), std::max(board.w, 330.F), board.h), card, host);
        if (card.second.press && ui.take_key(SDLK_r))
            open_review();
    }

    Match<Rules>& match_;
    BoardView board_;
    Cards cards_;
    std::optional<ReviewView> review_;
};

} // namespace

std::unique_ptr<GameView> make_view(AnyMatch& match) {
    return std::make_unique<View>(match_of<Rules>(match));
}

} // namespace igroteka::lines
