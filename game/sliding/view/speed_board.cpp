#include "game/sliding/view/speed_board.hpp"

#include "engine/play/race.hpp"
#include "game/pictures/next_puzzle.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/sliding/view/actions.hpp"

#include <algorithm>

namespace igroteka::sliding {
namespace {

Cell cell_holding(Point place) {
    return {static_cast<int>(place.x), static_cast<int>(place.y)};
}

/// The cells that a straight line enters, each beside the last, so that a quick hand skips none.
std::vector<Cell> cells_entered(Point from, Point to) {
    const auto part_to_edge = [](float start, float end, int cell, int step) {
        return (static_cast<float>(cell + (step > 0 ? 1 : 0)) - start) / (end - start);
    };
    std::vector<Cell> cells;
    const Cell last = cell_holding(to);
    for (Cell cell = cell_holding(from); cell != last; cells.push_back(cell)) {
        const Cell step{std::clamp(last.x - cell.x, -1, 1), std::clamp(last.y - cell.y, -1, 1)};
        const bool across = step.y == 0 || (step.x != 0 && part_to_edge(from.x, to.x, cell.x, step.x) <
                                                               part_to_edge(from.y, to.y, cell.y, step.y));
        cell = cell + (across ? Cell{step.x, 0} : Cell{0, step.y});
    }
    return cells;
}

} // namespace

void SpeedBoard::frame(Ui& ui, const Rect& box, Services& services) {
    // Long enough to show which way a tile went, and over before the next move.
    constexpr double glide_seconds = 0.05;
    const TileLayout layout(ui.canvas(), box, setup().size);
    const Touch touch = ui.touch(key_of("board"), layout.field(), Focusable::no);
    if (!match().over())
        take_pointer(ui, layout, touch, pointer_control(services.settings()));
    const TileLook look{.colouring = speed_colouring(services.settings())};
    const Board& board = state().board;
    layout.draw_frame(ui);
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell_at(index);
        if (board[cell] == blank)
            continue;
        const Point place = glide(ui, board[cell], as_point(cell), glide_seconds);
        if (ui.drawing())
            layout.draw_tile(ui, board[cell], place, look);
    }
    draw_last_tile(ui, layout, look);
    draw_sparks(ui, layout);
}

void SpeedBoard::take_pointer(Ui& ui, const TileLayout& layout, const Touch& touch, PointerControl control) {
    const std::optional<Point> before = std::exchange(trail_, std::nullopt);
    if (!ui.pointer())
        return;
    const Point place = layout.nearest_place(*ui.pointer());
    const Cell cell = cell_holding(place);
    const bool hovers = control == PointerControl::hover;
    has_gap_ |= hovers && touch.hovered && (touch.pressed || state().board[cell] == blank);
    const bool leads = (touch.held && control != PointerControl::press) || (hovers && has_gap_);
    if (touch.pressed || (leads && touch.hovered && !before))
        slide_in_turn({cell});
    else if (leads && before)
        slide_in_turn(cells_entered(*before, place));

    // A hand that overshoots the edge still leads the gap along it.
    const bool near = layout.field().inset(-layout.pitch().x / 2, -layout.pitch().y / 2).contains(*ui.pointer());
    if (leads && (touch.held || touch.hovered || (before && near)))
        trail_ = place;
    else if (state().moves == 0)
        has_gap_ = false;
}

void SpeedBoard::slide_in_turn(const std::vector<Cell>& cells) {
    Board board = state().board;
    for (const Cell cell : cells) {
        const std::vector<Tile> tiles = tiles_sliding_with(board, board[cell]);
        if (!tiles.empty())
            send({tiles.back()});
        for (const Tile tile : tiles)
            slide(board, tile);
    }
}

void SpeedBoard::interrupt() {
    interrupted_ |= Rules::running(state());
    trail_.reset();
    has_gap_ = false;
}

void SpeedBoard::tick(const Settings& /*settings*/) {
    // No command is taken during the pause or its countdown, so it is offered until the rules have it.
    if (interrupted_ && !state().stopwatch->paused)
        send(Command::pause());
}

Cell SpeedBoard::size_after(const Action& resize) const {
    const auto resized = [&](int side) { return std::clamp(side + resize.value, shortest_side, longest_side); };
    return {resized(setup().size.x), resized(setup().size.y)};
}

ActionState SpeedBoard::state_of(const Action& action) const {
    if (action == smaller_board || action == larger_board)
        return {.enabled = !Rules::running(state()) && size_after(action) != setup().size};
    constexpr std::array of_other_modes{
        peek, teach, find_shortest, PictureGame::choose_picture, PictureGame::send_action, next_picture};
    return {.hidden = is_among(action, of_other_modes)};
}

void SpeedBoard::act(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    if (event.released || steer(event, services.settings()))
        return;
    if (event.action == scramble) {
        services.emit(actions::new_game);
    } else if (event.action == smaller_board || event.action == larger_board) {
        choose_size(services.settings(), match().choice().mode, size_after(event.action));
        services.launch({&kind(), match().choice().mode});
    }
}

void SpeedBoard::follow_records(Services& services) {
    if (auto best = services.records().best_in(kind().name, Rules::category(setup()), false);
        best && best->started != match().info().started)
        best_ = std::move(best);
    const History& history = services.history(kind());
    if (const std::pair now(history.revision(), match().over()); std::exchange(reckoned_for_, now) != now) {
        const Series series = history.up_to(match());
        averages_ = RunningAverages(series);
        if (!match().over() && !series.empty())
            previous_ = series.back();
    }
}

Status SpeedBoard::status(Ui& ui, Services& services) {
    follow_records(services);
    const std::int64_t time = milliseconds_in(state().stopwatch->ticks);
    const bool is_record = services.records().is_record(match());
    Status status{
        .figures = {{.label = std::string(tr("Time")),
                     .value = stopwatch_time(time),
                     .best = is_record ? stopwatch_time(time)
                             : best_   ? stopwatch_time(best_->value)
                                       : std::string(no_value),
                     .main = true},
                    {.label = std::string(tr("Moves")), .value = std::to_string(state().moves), .weight = 0.6F},
                    {.label = std::string(tr("Moves/s")), .value = moves_a_second(state()), .weight = 0.7F}},
        .remark = advice(ui, services.settings()),
        .table = split_rows(setup(), state(), best_)};
    if (previous_ && !match().over())
        status.table.push_back({std::string(tr("Last")), solve_time_text(*previous_)});
    status.table.push_back(average_row("Ao5", averages_.of_five));
    status.table.push_back(average_row("Ao12", averages_.of_twelve));
    return status;
}

Remark SpeedBoard::advice(Ui& ui, const Settings& settings) const {
    if (state().stopwatch->paused || (interrupted_ && !match().over()))
        return {std::string(tr("A solve that is paused sets no record, and counts as a DNF."))};
    if (state().moves > 0 || previous_ || match().info().unranked)
        return {};
    if (pointer_control(settings) == PointerControl::hover && !ui.by_finger() && !has_gap_)
        return {std::string(tr("Point at the gap, and it will follow the pointer."))};
    return {std::string(tr("The clock starts with your first move."))};
}

Ending SpeedBoard::ending(Ui& /*ui*/, Services& /*services*/) {
    final_time_ = stopwatch_time(milliseconds_in(state().stopwatch->ticks));
    Ending ending{.title = final_time_,
                  .result = tr_count("{} move", "{} moves", state().moves) + " · " +
                            tr("{} a second", moves_a_second(state())),
                  .first = scramble};
    const bool counted = !match().info().aided() && !match().info().unranked;
    if (state().stopwatch->paused)
        ending.subtitle = tr("Paused, so it is a DNF");
    else if (counted && (averages_.of_twelve.is_record || averages_.of_five.is_record))
        ending.subtitle =
            tr("Best Ao{}: {}", averages_.of_twelve.is_record ? "12" : "5",
               solve_time_text((averages_.of_twelve.is_record ? averages_.of_twelve : averages_.of_five).current));
    return ending;
}

} // namespace igroteka::sliding
