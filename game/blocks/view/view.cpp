#include "game/blocks/view/view.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/end_card.hpp"
#include "engine/ui/live_panel.hpp"
#include "engine/ui/stage.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/view/controls.hpp"
#include "game/blocks/view/gestures.hpp"
#include "game/blocks/view/well_view.hpp"
#include "game/blocks/view/words.hpp"

#include <fmt/format.h>

namespace igroteka::blocks {
namespace {

struct Figure {
    std::string_view name;
    std::string value;
};

std::array<Figure, 2> figures_of(const Setup& setup, const State& state) {
    const Figure lines{tr("Rows"), std::to_string(state.lines)};
    const Figure level{setup.mode == Mode::classic ? tr("Speed") : tr("Level"), std::to_string(state.speed)};
    const Figure score{tr("Score"), std::to_string(state.score)};
    const auto left = [](std::int64_t count) {
        return Figure{tr("Rows left"), std::to_string(std::max<std::int64_t>(0, count))};
    };
    switch (setup.mode) {
    case Mode::classic: return {lines, level};
    case Mode::marathon: return {left(marathon_lines - state.lines), level};
    case Mode::sprint: return {left(sprint_lines - state.lines), score};
    case Mode::dig: return {left(rows_of_garbage(state.field)), score};
    case Mode::timed:
        return {Figure{tr("Time"), clock_text((timed_microseconds - state.time + 999'999) / 1'000'000)}, lines};
    default: return {lines, {tr("Time"), clock_text(state.time / 1'000'000)}};
    }
}

class View final : public GameView {
public:
    explicit View(Match<Rules>& match)
        : match_(match), well_(match), controls_(match), gestures_(match), score_(match.state().score) {}

    Stage frame(Ui& ui, const Rect& area, Host& host) override {
        const System system = match_.setup().system();
        const Stage stage = lay_out_stage(ui.canvas().bounds(), area, {WellLayout::aspect(system), 4, 2});
        const WellLayout layout(ui.canvas(), stage.board, system);
        if (std::exchange(needs_countdown_, false)) {
            host.pause();
            host.resume();
        }
        controls_.take_keys(ui, host);
        gestures_.frame(ui, layout, stage.board);
        well_.frame(ui, layout, host);
        info(ui, stage, host);
        if (match_.playing_back())
            return stage;
        auto [mode, pause, computer, restart] = live_rows(stage);
        mode_button(ui, mode, mode_text(match_.choice().mode).title, host);
        pause_button(ui, pause, match_, host);
        if (computer_buttons(ui, computer, stage.gap, match_, host)) {
            well_.hint_asked();
            // A pause would hide it.
            if (host.countdown() == 0)
                host.resume();
        }
        if (match_.setup().mode == Mode::calm)
            undo_buttons(ui, restart.cut_left(restart.w * 0.44F, stage.gap), theme::gap_tiny, match_, host);
        new_game_button(ui, restart, host);
        if (match_.over())
            live_end_card(ui, stage,
                          Rect::around(stage.board.centre(), std::max(stage.board.w, 330.F), tall_window_card_height),
                          {outcome(), {}, summary(match_), host.records().is_record(match_), well_.ended_at() + 0.5},
                          main_card(ui, host), host);
        return stage;
    }

    void tick(Host& host) override { controls_.tick(host.settings()); }
    void interrupt() override { controls_.release_all(); }

private:
    void info(Ui& ui, const Stage& stage, Host& host) {
        Rect rest = stage.info;
        const Rect row = stage.portrait ? rest.cut_right(rest.w * 0.46F, stage.gap)
                                        : rest.cut_bottom(std::max(80.F, rest.h * 0.31F), stage.gap);
        offer_button(ui, rest, stage.gap, host);
        score_card(ui, rest, main_card(ui, host));
        int index = 0;
        for (const Figure& figure : figures_of(match_.setup(), match_.state()))
            big_number(ui, captioned_card(ui, row.column(index++, 2, stage.gap), figure.name).inset(0, 3), figure.value,
                       theme::text);
    }

    ScoreCard main_card(Ui& ui, Host& host) {
        const State& state = match_.state();
        if (!match_.setup().is_race()) {
            const std::int64_t shown = score_.shown(ui, state.score);
            ScoreCard card = points_card(match_, host.records(), shown);
            if (match_.setup().mode == Mode::classic)
                card.value = fmt::format("{:06}", shown);
            return card;
        }
        const auto best = host.records().best_for(match_);
        const float done = match_.setup().mode == Mode::sprint
                               ? static_cast<float>(state.lines) / sprint_lines
                               : 1 - static_cast<float>(rows_of_garbage(state.field)) / garbage_rows;
        // Hundredths would only flicker while the clock runs.
        const std::string time = race_time(state.time / 1000);
        return {caption_of(match_, tr("Time")), state.over ? time : time.substr(0, time.size() - 1),
                best ? race_time(best->value) : std::string(no_best), done};
    }

    std::string_view outcome() const {
        if (!match_.state().won)
            return tr("Game over");
        return match_.setup().mode == Mode::timed ? tr("Time is up") : tr("Finished!");
    }

    Match<Rules>& match_;
    WellView well_;
    Controls controls_;
    Gestures gestures_;
    CountUp score_;
    /// Where time counts, the clock does not start before the player is ready.
    bool needs_countdown_ = !match_.playing_back() && match_.state().time == 0 &&
                            (match_.setup().is_race() || match_.setup().mode == Mode::timed);
};

} // namespace

std::unique_ptr<GameView> make_view(AnyMatch& match) {
    return std::make_unique<View>(match_of<Rules>(match));
}

} // namespace igroteka::blocks
