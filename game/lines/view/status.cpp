// What the Lines board says beside itself: the score or the puzzle, the next balls, the clock and the coach's words.

#include "engine/ui/motion.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/view/board_view.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/words.hpp"

namespace igroteka::lines {

Status Balls::status(Ui& ui, Services& services) {
    constexpr int hurry_seconds = 15;
    Status status{.remark = remark()};
    if (setup().variant.is_puzzle()) {
        const bool solved = services.records().best_for(match()).has_value();
        status.figures = {{.label = std::string(tr("Puzzle")),
                           .value = std::to_string(setup().puzzle) + "/" + std::to_string(puzzles().size()),
                           .tone = solved ? Tone::good : Tone::plain,
                           .main = true},
                          {std::string(tr("Moves left")), std::to_string(state().moves_left)}};
        if (status.remark.text.empty())
            status.remark.text = solved ? tr("You have solved it before.") : tr("Clear the board.");
        return status;
    }
    const bool has_clock = Rules::has_clock(setup());
    const bool has_throne = setup().mode == Mode::year_1992;
    has_columns_ = has_throne && ui.canvas().bounds().w >= 1.4F * ui.canvas().bounds().h;
    const std::int64_t score = score_.shown(ui, state().score, animation_.scored_at());
    status.figures = {score_figure(match(), services.records(), score)};
    if (services.settings().flag(shows_next_setting, true))
        status.figures.push_back(
            {.label = std::string(has_clock || (has_throne && !has_columns_) ? tr("Next") : tr("Next balls")),
             .picture = [this](Ui& its_ui, const Rect& room) { draw_next_balls(its_ui, room); },
             .weight = 1.2F});
    if (has_throne)
        throne_.follow(ui, match(), services.records(), score);
    if (has_throne && !has_columns_)
        status.figures.push_back({.picture =
                                      [this](Ui& its_ui, Rect room) {
                                          // It has no label, and takes that room too.
                                          room = {room.x, room.y - caption_height, room.w, room.h + caption_height};
                                          throne_.draw(its_ui, room.column(0, 2), room.column(1, 2), false);
                                      },
                                  .weight = 0.8F});
    if (const int seconds = (state().microseconds_left + 999'999) / 1'000'000; has_clock)
        status.figures.push_back({.label = std::string(tr("Time")),
                                  .value = clock_text(seconds),
                                  .tone = seconds <= hurry_seconds ? Tone::bad : Tone::plain,
                                  .weight = 0.8F});
    return status;
}

Remark Balls::remark() {
    const auto& hint = match().hint();
    if (!hint) {
        const bool waits = Rules::has_clock(setup()) && !state().clock_started;
        return {std::string(waits ? tr("The clock starts with your first click") : "")};
    }
    if (hint->verdict != Verdict::found)
        return {std::string(hint->verdict == Verdict::impossible ? tr("The moves left are too few. Take one back.")
                                                                 : tr("The coach finds no way from here.")),
                Tone::bad};
    // Too slow to work out in every frame.
    Explained now{Rules::see(setup(), state()), advised_move(*hint), std::string(current_language())};
    if (!explained_ || std::tie(now.sight, now.move, now.language) !=
                           std::tie(explained_->sight, explained_->move, explained_->language)) {
        now.words = explanation(now.sight, now.move);
        explained_ = std::move(now);
    }
    return {explained_->words, Tone::good};
}

Ending Balls::ending(Ui& /*ui*/, Services& /*services*/) {
    constexpr std::string_view banner = "Игра окончена";
    Ending ending{.title = banner,
                  .subtitle = std::string(tr("Game over") == banner ? "" : tr("Game over")),
                  .since = animation_.ends_at(),
                  .covers_board = true};
    if (setup().variant.is_puzzle()) {
        ending.is_record = false;
        ending.title = state().moves_left == 0 ? tr("No moves left") : tr("Game over");
        ending.subtitle = {};
    }
    if (is_solved(setup(), state())) {
        ending.title = tr("Solved!");
        ending.first = actions::new_game;
        ending.first->label = next_puzzle.label;
    } else if (match().can_undo()) {
        ending.second = actions::review;
    }
    return ending;
}

void Balls::draw_next_balls(Ui& ui, const Rect& room) const {
    constexpr float largest_tile = 74;
    const BallPainter balls(ui.canvas());
    const std::vector<BallColour>& next = state().next;
    // They stay in the row until they appear on the board.
    const std::vector<BallColour>& added = animation_.colours_added();
    const int count = setup().variant.balls_per_turn;
    const float gap = std::min(metrics::gap, room.w * 0.2F / static_cast<float>(count));
    const float side = ui.canvas().snap(std::min({room.h, room.column(0, count, gap).w, largest_tile}));
    const float pitch = std::min((room.w - side) / static_cast<float>(std::max(1, count - 1)), side * 1.6F);
    for (int index = 0; index < count; ++index) {
        const Rect tile{ui.canvas().snap(room.x + pitch * static_cast<float>(index)),
                        ui.canvas().snap(room.centre().y - side / 2), side, side};
        draw_tile(ui.canvas(), tile, Tile::plain);
        const float grown = ui.progress(animation_.balls_added_at() + 0.04 * index, 0.2);
        if (grown <= 0 && index < std::ssize(added))
            balls.draw(tile, added[index]);
        else if (index < std::ssize(next))
            balls.draw(tile, next[index], {.size = overshoot(grown)});
    }
}

} // namespace igroteka::lines
