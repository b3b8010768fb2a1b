#include "game/lines/view/board_view.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/motion.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/study/practice.hpp"

namespace igroteka::lines {
namespace {

/// In widths of the board.
constexpr float column_width = 0.13F;
constexpr double refusal_seconds = 0.3;
/// Faster than this, the computer's turns follow too closely to be seen or heard.
constexpr int fastest_acted_out = 4;

/// Several turns can pass between two frames while the computer plays.
Events last_turn_of(const Events& events) {
    const auto is_move = [](const Event& event) { return std::holds_alternative<Moved>(event); };
    const auto last_move = std::find_if(events.rbegin(), events.rend(), is_move);
    return {last_move == events.rend() ? events.begin() : std::prev(last_move.base()), events.end()};
}

} // namespace

Balls::Balls(AnyMatch& shown)
    : BoardViewOf(shown), animation_(setup().variant.shows_landing ? landing_size : 0),
      score_(state().score), cursor_{state().board.width() / 2, state().board.height() / 2} {}

BoardShape Balls::shape() const {
    return {BoardLayout::aspect(state().board) * (has_columns_ ? 1 + 2 * column_width : 1)};
}

Rect Balls::between_columns(Ui& ui, Rect room) const {
    if (!has_columns_)
        return room;
    const float width = room.w * column_width / (1 + 2 * column_width);
    const Rect kings = room.cut_left(width).cut_left(width - metrics::gap_small);
    throne_.draw(ui, kings, room.cut_right(width).cut_right(kings.w), true);
    return room;
}

std::optional<Move> Balls::advised() const {
    return match().hint() && !match().over() ? advised_move(*match().hint()) : std::nullopt;
}

void Balls::on_jump(Ui& ui) {
    animation_.cancel();
    blocked_at_ = -Ui::never;
    dragged_from_.reset();
    selected_at_ = last_aimed_at_ = ui.now();
}

void Balls::on_events(const Events& events, int speed, Ui& ui, Services& services) {
    if (speed > fastest_acted_out && !match().over())
        return animation_.cancel();
    const auto is_selection = [](const Event& event) { return std::holds_alternative<Selected>(event); };
    // A player's click has already finished the last turn; the computer's lets it play out.
    if (!std::all_of(events.begin(), events.end(), is_selection))
        animation_.begin(ui, last_turn_of(events), services,
                         services.records().is_record(match()) || is_solved(setup(), state()));
    for (const Event& event : events) {
        if (std::holds_alternative<Selected>(event)) {
            selected_at_ = last_aimed_at_ = ui.now();
            services.play(sounds::tap(), 0);
        } else if (const auto* blocked = std::get_if<Blocked>(&event)) {
            blocked_ = blocked->cell;
            blocked_at_ = ui.now();
            services.play(sounds::refusal(), 0);
        }
    }
}

void Balls::frame(Ui& ui, const Rect& box, Services& /*services*/) {
    const Rect room = between_columns(ui, box);
    steered_past_hint_ &= advised().has_value();
    const BoardLayout layout(ui.canvas(), room, state().board);
    const BallPainter balls(ui.canvas());
    const std::optional<Cell> aim_before = aim_;
    const Touch touch = ui.touch(key_of("board"), room, Focusable::no);
    take_pointer(ui, layout, touch);

    if (by_keyboard_)
        aim_ = cursor_;
    if (match().over())
        aim_.reset();
    if (aim_ != aim_before)
        last_aimed_at_ = ui.now();

    layout.draw_frame(ui.canvas());

    draw_tiles(ui, layout);
    draw_guides(ui, layout, balls);
    draw_balls(ui, layout, balls);
    if (by_keyboard_ && aim_ && ui.focus() == no_widget)
        outline_tile(ui.canvas(), layout.tile(cursor_).inset(-layout.pitch() * 0.03F), ui.theme().text);
    animation_.draw(ui, layout, balls);
}

void Balls::take_pointer(Ui& ui, const BoardLayout& layout, const Touch& touch) {
    if ((std::exchange(last_pointer_, ui.pointer()) != ui.pointer() && touch.hovered) ||
        ui.input().kind == Input::Kind::pointer_down)
        by_keyboard_ = false;
    aim_ = touch.hovered && ui.pointer() ? layout.cell_at(*ui.pointer()) : std::nullopt;
    const Board& board = state().board;
    if (touch.pressed && aim_) {
        cursor_ = *aim_;
        dragged_from_ = board[*aim_] != no_ball ? aim_ : std::nullopt;
        click(*aim_);
    } else if (ui.input().kind == Input::Kind::pointer_up) {
        // Well inside the cell: a hand that slips off a ball while clicking it has not dragged it.
        const bool dropped = aim_ && board[*aim_] == no_ball && layout.tile(*aim_).scaled(0.8F).contains(*ui.pointer());
        if (const auto from = std::exchange(dragged_from_, std::nullopt); from && from == state().selected && dropped)
            click(*aim_);
    }
}

void Balls::act(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    const Action& action = event.action;
    if (event.released)
        return;
    if (const std::optional<Direction> way = actions::direction_of(action); way || action == choose_cell) {
        const Cell size{state().board.width(), state().board.height()};
        steered_past_hint_ = true;
        // The first key only shows where the cursor is.
        if (!std::exchange(by_keyboard_, true))
            return;
        if (!way)
            return click(cursor_);
        const Cell next = cursor_ + offset(*way) + size;
        cursor_ = {next.x % size.x, next.y % size.y};
    } else if (action == pass_turn) {
        send(Pass{});
    } else if (const std::optional<Move> move = advised(); move && action == play_hint) {
        click(move->from);
        click(move->to);
    } else if (action == practise || action == all_puzzles) {
        services.open_page(action == practise ? make_practice(services) : make_puzzles_page(services));
    } else if (action == restart_puzzle && !is_solved(setup(), state())) {
        services.emit(actions::new_game);
    } else {
        services.launch(request_for_puzzle(setup().puzzle + action.value));
    }
}

ActionState Balls::state_of(const Action& action) const {
    const bool is_puzzle = setup().variant.is_puzzle();
    if (action == pass_turn)
        return {.hidden = is_puzzle,
                .suggested = count_balls(state().board) == 0 || (match().hint() && !advised_move(*match().hint()))};
    if (action == play_hint)
        return {.enabled = advised() && !steered_past_hint_};
    if (action == all_puzzles)
        return {.hidden = !is_puzzle};
    if (action == restart_puzzle)
        return {.enabled = match().begun(), .hidden = !is_puzzle};
    if (const int wanted = setup().puzzle + action.value; action == previous_puzzle || action == next_puzzle)
        return {.enabled = is_puzzle && wanted >= 1 && wanted <= std::ssize(puzzles()), .hidden = !is_puzzle};
    return {};
}

void Balls::click(Cell cell) {
    if (match().over())
        return;
    animation_.finish();
    send(Click{cell});
}

void Balls::draw_tiles(Ui& ui, const BoardLayout& layout) const {
    const State& state = this->state();
    const bool choosing = state.selected && !state.over;
    const Grid<int> distance = choosing ? distances_from(state.board, *state.selected) : Grid<int>();
    for (int index = 0; index < state.board.size(); ++index) {
        const Cell cell = state.board.cell_at(index);
        Tile kind = cell == aim_ ? Tile::hovered : Tile::plain;
        if (cell == state.selected)
            kind = Tile::selected;
        else if (choosing && state.board[cell] == no_ball && distance[cell] == out_of_reach)
            kind = Tile::cut_off;
        const Rect tile = layout.tile(cell).moved({cell == blocked_ ? layout.pitch() * refusal_shake(ui) : 0, 0});
        draw_tile(ui.canvas(), tile, kind);
        if (kind == Tile::selected)
            outline_tile(ui.canvas(), tile, ui.theme().glow);
        const bool refused = cell == blocked_ && ui.now() < blocked_at_ + refusal_seconds;
        if (refused || (kind == Tile::cut_off && cell == aim_))
            icon(ui, "close", tile.centre(), tile.w * 0.42F, refused ? ui.theme().danger : ui.theme().disabled_text);
        if (refused) {
            outline_tile(ui.canvas(), tile, ui.theme().danger);
            ui.wake_at(blocked_at_ + refusal_seconds);
        }
    }
}

void Balls::draw_guides(Ui& ui, const BoardLayout& layout, const BallPainter& balls) const {
    const std::optional<Cell>& selected = state().selected;
    const std::optional<Move> advised = this->advised();
    const bool follows_advice = advised && advised->from == selected && advised->to == aim_;
    if (selected && aim_ && !follows_advice)
        draw_route(ui.canvas(), layout, balls, state().board, {*selected, *aim_}, ui.theme().glow);
    const float shown = ui.ease(key_of("advice"), advised ? 1.F : 0.F, 0.2);
    if (advised) {
        ui.canvas().set_opacity(shown);
        draw_arrow(ui.canvas(), layout, balls, state().board, *advised, ui.theme().gold);
        ui.canvas().set_opacity(1);
    }
}

void Balls::draw_balls(Ui& ui, const BoardLayout& layout, const BallPainter& balls) const {
    const State& state = this->state();
    draw_landings(layout, balls, state.board, state.landing, state.next,
                  overshoot(ui.progress(animation_.balls_added_at() + 0.15, 0.2)));
    for (int index = 0; index < state.board.size(); ++index) {
        const Cell cell = state.board.cell_at(index);
        if (state.board[cell] == no_ball || animation_.shows(cell))
            continue;
        if (cell == state.selected && !state.over)
            balls.draw(layout.tile(cell).moved({layout.pitch() * refusal_shake(ui), 0}), state.board[cell], bounce(ui));
        else
            balls.draw(layout.tile(cell), state.board[cell]);
    }
}

Pose Balls::bounce(Ui& ui) const {
    constexpr double period = 0.56;
    // It comes to rest, on a landing, when the player has gone: a still window costs no power.
    constexpr double patience = 12;
    const double hops = std::ceil((last_aimed_at_ + patience - selected_at_) / period);
    if (!ui.window_active() || ui.progress(selected_at_, hops * period) >= 1)
        return {};
    const auto phase = static_cast<float>(std::fmod(ui.now() - selected_at_, period) / period);
    constexpr float in_air = 0.78F;
    if (phase >= in_air)
        return {.squash = 0.085F * std::sin(pi * (phase - in_air) / (1 - in_air))};
    const float flight = phase / in_air;
    return {.lift = 0.13F * 4 * flight * (1 - flight)};
}

float Balls::refusal_shake(Ui& ui) const {
    return 0.09F * shake(ui.progress(blocked_at_, refusal_seconds));
}

} // namespace igroteka::lines
