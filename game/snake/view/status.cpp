// What the field says beside itself: the score, a level's lives or a match's tally, and how the game has ended.

#include "engine/play/race.hpp"
#include "game/snake/rules/rounds.hpp"
#include "game/snake/view/actions.hpp"
#include "game/snake/view/campaign.hpp"
#include "game/snake/view/field_view.hpp"
#include "game/snake/view/options.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

void draw_lives(Ui& ui, const Rect& room, int lives) {
    const float side = std::min({room.w / lives_in_a_level, room.h, metrics::gap_huge});
    Rect row{room.x, room.centre().y - side / 2, side * lives_in_a_level, side};
    for (int life = 0; life < lives_in_a_level; ++life)
        icon(ui, "heart", row.cut_left(side).centre(), side * 0.86F,
             life < lives ? ui.theme().danger : ui.theme().well);
}

/// A snake's name and rounds won, over a bar of its apples in this round.
void draw_tally_row(Ui& ui, Rect row, const Setup& setup, const Snake& snake, int index, Colour colour) {
    const bool is_out = snake.crashed;
    row = Rect::around(row.centre(), row.w, std::min(row.h, metrics::control_slim));
    const Font number{std::clamp(row.h * 0.9F, fonts::fine.size, 30.F), Weight::bold};
    label(ui, row.cut_right(number.size * 1.3F, metrics::gap_tiny), std::to_string(snake.wins),
          {number, ui.theme().text, Align::right});
    const Rect bar = row.cut_bottom(std::max(4.F, row.h * 0.18F), 1);
    for (int apple = 0; apple < winning_score; ++apple)
        ui.canvas().fill(bar.column(apple, winning_score, 2),
                         colour.faded(apple >= snake.score ? 0.2F
                                      : is_out             ? 0.45F
                                                           : 1.F),
                         1.5F);
    ui.canvas().disc(row.cut_left(10, 6).centre(), 5, colour.faded(is_out ? 0.3F : 1.F));
    label(ui, row, snake_name(setup, index),
          {row.h < 20 ? fonts::fine : fonts::caption, is_out ? ui.theme().disabled_text : ui.theme().text});
}

void draw_tally(Ui& ui, const Rect& room, const Setup& setup, const State& state, const Palette& palette) {
    constexpr float least_row = 27;
    const int columns = room.h >= least_row * static_cast<float>(setup.snakes()) ? 1 : 2;
    const int rows = (setup.snakes() + columns - 1) / columns;
    for (int index = 0; index < setup.snakes(); ++index)
        draw_tally_row(ui, room.row(index / columns, rows, 3).column(index % columns, columns, metrics::gap_large),
                       setup, state.snakes[index], index, palette.snakes[index]);
}

Remark level_remark(const Setup& setup, const State& state) {
    if (state.snakes[0].crashed || (!state.started && state.round->number > 1))
        return {
            tr_count("{} life left. Your apples are kept.", "{} lives left. Your apples are kept.", lives_left(state)),
            Tone::bad};
    if (is_burrow_open(setup, state))
        return {std::string(tr("The burrow is open!")), Tone::good};
    if (key_to_fetch(setup, state))
        return {std::string(tr("Fetch the key!")), Tone::good};
    return {std::string(tr(setup.level->design.note)), state.started ? Tone::quiet : Tone::plain};
}

Status level_status(const Setup& setup, const State& state) {
    const Level& level = *setup.level;
    const int score = state.snakes[0].score;
    const float par_gone =
        static_cast<float>(milliseconds_played(setup, state)) / 1000.F / static_cast<float>(par_seconds(setup, state));
    return {
        .heading = std::string(tr(level.design.title)),
        .subheading = tr("#{} · par {}", std::to_string(level.number), clock_text(par_seconds(setup, state))),
        .figures = {{.label = std::string(tr("Apples")),
                     .value = std::to_string(score) + "/" + std::to_string(level.design.goal),
                     .progress = static_cast<float>(score) / static_cast<float>(level.design.goal),
                     .weight = 1.1F},
                    {.label = std::string(tr("Lives")),
                     .picture = [lives = lives_left(state)](Ui& ui, const Rect& room) { draw_lives(ui, room, lives); }},
                    {.label = std::string(tr("Time")),
                     .value = clock_text(milliseconds_played(setup, state) / 1000),
                     .tone = par_gone > 1 ? Tone::quiet : Tone::plain,
                     .progress = std::max(0.F, 1 - par_gone)}},
        .remark = level_remark(setup, state)};
}

Remark match_remark(const Setup& setup, const State& state) {
    const std::optional<int> winner = state.round->winner;
    if (state.phase() != Phase::round_over)
        return {std::string(tr("Eat ten first, or outlive the others. Cherries count as three."))};
    if (!winner)
        return {std::string(tr("Nobody wins this round.")), Tone::plain};
    const auto is_in = [&](int snake) { return !state.snakes[snake].crashed; };
    if (std::ranges::none_of(setup.people(), is_in) && state.snakes[*winner].score < winning_score &&
        std::ranges::count(state.snakes, false, &Snake::crashed) > 1)
        return {tr("With only computers left, the round goes to the leader: {}", snake_name(setup, *winner)),
                Tone::bad};
    return {tr("This round: {}", snake_name(setup, *winner)),
            setup.players[*winner] == PlayerKind::person ? Tone::good : Tone::bad};
}

Status match_status(const Setup& setup, const State& state, const Palette& palette) {
    return {.figures = {{.label = tr("Round {} · first to {}", std::to_string(state.round->number),
                                     std::to_string(setup.rounds)),
                         .picture = [&setup, &state, palette](
                                        Ui& ui, const Rect& room) { draw_tally(ui, room, setup, state, palette); },
                         .main = true}},
            .remark = match_remark(setup, state)};
}

Status race_status(const Setup& setup, const State& state, const Palette& palette) {
    Status status{.remark = {tr("First to {} wins", std::to_string(winning_score))}};
    for (int index = 0; index < setup.snakes(); ++index)
        status.figures.push_back({.label = snake_name(setup, index),
                                  .value = std::to_string(state.snakes[index].score),
                                  .progress = static_cast<float>(state.snakes[index].score) / winning_score,
                                  .colour = palette.snakes[index]});
    if (setup.mode == Mode::two && !state.started)
        status.remark.text = tr("WASD against the arrows. Eat ten first, or outlive the other.");
    return status;
}

std::string_view outcome(const Setup& setup, const State& state) {
    const std::optional<int> best = winner(state);
    if (setup.snakes() == 1)
        return best ? tr("Field filled!") : tr("Game over");
    if (!best)
        return tr("A draw");
    const std::vector<int> people = setup.people();
    const auto person = std::find(people.begin(), people.end(), *best);
    if (person == people.end())
        return tr("Computer wins");
    const std::array titles{tr("Player 1 wins"), tr("Player 2 wins"), tr("Player 3 wins"), tr("Player 4 wins")};
    return people.size() == 1 ? tr("You win!") : titles[person - people.begin()];
}

} // namespace

Status FieldView::status(Ui& /*ui*/, Services& services) {
    Status status = setup().level ? level_status(setup(), state())
                    : setup().snakes() == 1
                        ? Status{.figures = {score_figure(match(), services.records(), state().snakes[0].score)}}
                        : (setup().mode == Mode::match ? match_status : race_status)(setup(), state(),
                                                                                     Palette(services.settings()));
    // It may be a friend's, or left from another evening, and there is no time to find out once the snake moves.
    if (const std::string_view speed = speed_text(setup()); !speed.empty() && !match().begun())
        status.remark = {tr("Speed: {}.", speed) + (status.remark.text.empty() ? "" : " " + status.remark.text),
                         Tone::plain};
    return status;
}

Ending FieldView::ending(Ui& /*ui*/, Services& services) {
    if (setup().level)
        return level_ending(services);
    Ending ending{.title = outcome(setup(), state()), .since = ended_at_ + 0.4};
    if (setup().mode == Mode::match && winner(state()) != 0)
        ending.is_record = false;
    for (int index = 0; setup().snakes() > 2 && index < setup().snakes(); ++index)
        ending.figures.push_back({snake_name(setup(), index), std::to_string(state().snakes[index].wins)});
    if (!ending.figures.empty())
        ending.result = time_played(match());
    return ending;
}

Ending FieldView::level_ending(Services& services) const {
    const int number = setup().level->number;
    Action again = restart_level;
    again.label = translatable("Try again");
    if (winner(state()) != 0)
        return {.title = tr("No lives left"), .since = ended_at_ + 0.4, .first = again, .second = all_levels};
    const bool goes_on = number < last_open_level(services.records());
    Ending ending{.title = number == level_count ? tr("Campaign won!") : tr("Home!"),
                  .result = race_time(milliseconds_played(setup(), state()), 1),
                  .since = ended_at_ + seconds_to_burrow,
                  .first = goes_on ? next_level : all_levels,
                  .second = again};
    if (match().info().unranked)
        return ending;
    const std::optional<Records::Best> best = services.records().best_for(match());
    if (number == level_count)
        ending.subtitle = stars_text(services.records());
    else if (best && !services.records().is_record(match()))
        ending.subtitle = tr("Your best: {}", race_time(best->value, 1));
    return ending;
}

} // namespace igroteka::snake
