#include "game/snake/view/view.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/end_card.hpp"
#include "engine/ui/live_panel.hpp"
#include "engine/ui/stage.hpp"
#include "game/snake/view/field_view.hpp"
#include "game/snake/view/steering.hpp"
#include "game/snake/view/words.hpp"

namespace igroteka::snake {
namespace {

constexpr Colour orange = rgb(0xff9426);

std::string_view outcome(const Setup& setup, const State& state) {
    const std::optional<int> best = winner(state);
    if (!setup.has_rival())
        return best ? tr("Field filled!") : tr("Game over");
    if (!best)
        return tr("A draw");
    if (setup.mode == Mode::duel)
        return best == 0 ? tr("You win!") : tr("Computer wins");
    return best == 0 ? tr("Player 1 wins") : tr("Player 2 wins");
}

class View final : public GameView {
public:
    explicit View(Match<Rules>& match) : match_(match), field_(match), steering_(match) {}

    Stage frame(Ui& ui, const Rect& area, Host& host) override {
        const Stage stage = lay_out_stage(ui.canvas().bounds(), area, {.rows_beside = 4, .rows_below = 2});
        const FieldLayout layout(stage.board, match_.setup().size);
        steering_.take_keys(ui, host);
        steering_.take_swipes(ui, stage.board, host);
        field_.frame(ui, layout, host);
        info(ui, stage, host);
        if (!match_.playing_back())
            buttons(ui, stage, host);
        field_.draw_crashes(ui, layout);
        if (match_.over() && !match_.playing_back())
            ending(ui, area, stage, host);
        return stage;
    }

private:
    ScoreCard score(Host& host) const { return points_card(match_, host.records(), match_.state().snakes[0].score); }
    void info(Ui& ui, const Stage& stage, Host& host) {
        Rect rest = stage.info;
        const Rect pad = match_.playing_back() ? Rect{}
                         : stage.portrait      ? rest.cut_right(rest.w * 0.42F, stage.gap)
                                               : rest.cut_bottom(rest.h * 0.42F, stage.gap);
        offer_button(ui, rest, stage.gap, host);
        if (match_.setup().has_rival())
            versus_card(ui, rest, stage.gap, host);
        else
            score_card(ui, rest, score(host));
        if (!match_.playing_back())
            steering_.direction_buttons(ui, pad, theme::gap_small, host);
    }

    void versus_card(Ui& ui, const Rect& box, float gap, Host& host) {
        const Palette palette(host.settings());
        const bool duel = match_.setup().mode == Mode::duel;
        const std::array<std::string_view, 2> names{duel ? tr("You") : "1 · WASD", duel ? tr("Computer") : "2 · ←↑↓→"};
        for (int index = 0; index < 2; ++index) {
            Rect room = captioned_card(ui, box.column(index, 2, gap), names[index]);
            const int score = match_.state().snakes[index].score;
            const Rect track = room.cut_bottom(6, theme::gap_tiny);
            progress_bar(ui, key_of("race", index), track, static_cast<float>(score) / winning_score,
                         palette.snakes[index]);
            big_number(ui, room, std::to_string(score), theme::text);
        }
    }

    void buttons(Ui& ui, const Stage& stage, Host& host) {
        const auto [mode, start, computer, menu] = live_rows(stage);
        mode_button(ui, mode, mode_text(match_.choice().mode).title, host);
        if (match_.state().started)
            pause_button(ui, start, match_, host, orange);
        else if (button(ui, key_of("pause"), start, {.text = tr("Start"), .icon = "play", .face = orange}) ||
                 ui.take_key(SDLK_p) || (ui.focus() == no_widget && ui.take_confirm()))
            match_.push(Start{});
        if (match_.setup().mode == Mode::two)
            paragraph(ui, computer, tr("First to {} wins", std::to_string(winning_score)),
                      {theme::small, theme::quiet_text, Align::centre});
        else if (computer_buttons(ui, computer, stage.gap, match_, host))
            field_.start_guiding();
        new_game_button(ui, menu.column(0, 2, stage.gap), host);
        if (button(ui, key_of("about"), menu.column(1, 2, stage.gap), {.text = tr("About"), .icon = "info"}))
            host.show_about();
    }

    void ending(Ui& ui, Rect area, const Stage& stage, Host& host) {
        float highest = 1;
        float lowest = 0;
        for (const Snake& snake : match_.state().snakes) {
            const float y = crash_point(snake).y / static_cast<float>(match_.setup().size);
            highest = snake.crashed ? std::min(highest, y) : highest;
            lowest = snake.crashed ? std::max(lowest, y) : lowest;
        }
        // In a tall window it goes to the end far from any crash.
        Rect room =
            highest < 1 - lowest ? area.cut_bottom(tall_window_card_height) : area.cut_top(tall_window_card_height);
        // It hides the whole of the cards or buttons there, not a part of them.
        room.y = room.y < stage.info.y ? stage.info.y : std::min(room.y, stage.controls.bottom() - room.h);
        live_end_card(ui, stage, {stage.info.x, room.y, stage.info.w, room.h},
                      {outcome(match_.setup(), match_.state()),
                       {},
                       summary(match_),
                       host.records().is_record(match_),
                       field_.ended_at() + 0.4},
                      match_.setup().has_rival() ? ScoreCard() : score(host), host);
    }

    Match<Rules>& match_;
    FieldView field_;
    Steering steering_;
};

} // namespace

std::unique_ptr<GameView> make_view(AnyMatch& match) {
    return std::make_unique<View>(match_of<Rules>(match));
}

} // namespace igroteka::snake
