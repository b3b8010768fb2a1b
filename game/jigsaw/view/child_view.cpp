#include "game/jigsaw/view/child_view.hpp"

#include "engine/ui/motion.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "game/jigsaw/view/confetti.hpp"
#include "game/jigsaw/view/table_painter.hpp"
#include "game/jigsaw/view/tools.hpp"

#include <algorithm>

namespace igroteka::jigsaw {
namespace {

constexpr int misses_before_help = 2;

} // namespace

ChildView::ChildView(AnyMatch& shown)
    : PuzzleView(shown), cut_(setup()), waiting_order_(shuffled_pieces(setup())), motions_(setup().count()) {}

Status ChildView::status(Ui& /*ui*/, Services& /*services*/) {
    return {.figures = {pieces_figure(pieces_fitted(state()))}};
}

Ending ChildView::ending(Ui& ui, Services& services) {
    Ending ending = PuzzleView::ending(ui, services);
    ending.title = tr("Well done!");
    ending.result = tr_count("{} piece", "{} pieces", setup().count());
    ending.is_record = false;
    return ending;
}

ActionState ChildView::state_of(const Action& action) const {
    return {.hidden = is_table_tool(action)};
}

void ChildView::use(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    if (const std::optional<Direction> way = actions::direction_of(event.action))
        return steer(*way);
    if (event.action != take_piece)
        return;
    if (held_)
        return put_down_held(services);
    if (pointed_ < 0 || is_placed(pointed_))
        steer(Direction::right);
    held_ = {.piece = pointed_, .at = as_point(setup().home_of(0)), .by_keys = true};
    services.play(sounds::tap(), 0);
}

/// From place to place with the piece in hand, or else from piece to piece.
void ChildView::steer(Direction way) {
    if (held_) {
        const Point at = held_->at.value_or(as_point(setup().home_of(0))) +
                         as_point({offset(way).x * setup().cell.x, offset(way).y * setup().cell.y});
        const Point last = as_point(setup().home_of(setup().count() - 1));
        held_->at = {std::clamp(at.x, -last.x, last.x), std::clamp(at.y, -last.y, last.y)};
        held_->by_keys = true;
        return;
    }
    std::vector<int> order = waiting_order_;
    if (way == Direction::up || way == Direction::left)
        std::ranges::reverse(order);
    if (const auto current = std::ranges::find(order, pointed_); current != order.end())
        std::rotate(order.begin(), current + 1, order.end());
    const auto next = std::ranges::find_if(order, [&](int piece) { return !is_placed(piece); });
    pointed_ = next == order.end() ? -1 : *next;
}

void ChildView::take_pointer(Ui& ui, const Rect& table, const ChildLayout& layout, Services& services) {
    // A small hand that taps slides a good way.
    constexpr float tremor = 20;
    bool is_pressed = ui.touch(key_of("board"), table, Focusable::no).pressed;
    int under_pointer = -1;
    for (int place = 0; place < setup().count(); ++place) {
        const int piece = waiting_order_[place];
        const Touch touch = is_placed(piece)
                                ? Touch()
                                : ui.touch(key_of("waiting", piece), layout.waiting_places[place], Focusable::no);
        under_pointer = touch.hovered || touch.pressed ? piece : under_pointer;
        is_pressed |= touch.pressed;
    }
    if (!ui.pointer())
        return;
    const Point pointer = *ui.pointer();
    const bool has_moved = std::exchange(last_pointer_, pointer) != pointer;
    pointed_ = has_moved && !ui.by_finger() ? under_pointer : pointed_;
    if (is_pressed && under_pointer >= 0 && (!held_ || held_->piece != under_pointer || ui.by_finger())) {
        held_ = {.piece = under_pointer, .pressed_at = pointer};
        services.play(sounds::tap(), 0);
    }
    if (!held_)
        return;
    if (held_->pressed_at && length_of(pointer - *held_->pressed_at) > tremor)
        held_->pressed_at.reset();
    held_->by_keys &= !is_pressed;
    // After a click the piece follows the mouse; after a tap it waits for the finger.
    if (!held_->by_keys && !held_->pressed_at && (is_pressed || has_moved))
        held_->at = layout.to_table(
            {std::clamp(pointer.x, table.x, table.right()), std::clamp(pointer.y, table.y, table.bottom())});
    if (ui.input().kind == Input::Kind::pointer_up && !held_->by_keys &&
        !std::exchange(held_->pressed_at, std::nullopt))
        put_down_held(services);
}

void ChildView::put_down_held(Services& services) {
    const Held held = std::exchange(held_, std::nullopt).value();
    if (!held.at)
        return;
    if (is_near_enough_for_child(setup(), held.piece, nearest_cell(*held.at)))
        return send(Move{held.piece, nearest_cell(*held.at)});
    if (cut_.picture().contains(*held.at))
        misses_ = std::exchange(missed_, held.piece) == held.piece ? misses_ + 1 : 1;
    services.play(sounds::rewind(), 0);
}

void ChildView::on_events(const Events& events, int /*speed*/, Ui& ui, Services& services) {
    if (events.back().kind == Event::Kind::finished)
        finale(ui, services);
    else
        reward_fit(ui, events.back().piece, services);
}

int ChildView::hinted_piece() const {
    if (const auto& hint = match().hint())
        return std::get<Move>(hint->commands.back()).piece;
    return misses_ >= misses_before_help && !is_placed(missed_) ? missed_ : -1;
}

void ChildView::frame(Ui& ui, const Rect& box, Services& services) {
    if (!load_picture(ui, box, services))
        return;
    if (!state().over || finished_at() < 0)
        table_ = box;
    const ChildLayout layout(setup(), table_);
    if (!state().over)
        take_pointer(ui, box, layout, services);
    if (!ui.drawing())
        return;
    const BoardColours colours(ui.canvas());
    if (state().over)
        return draw_finished(ui, box, services.settings());
    ui.canvas().set_clip(box);
    draw_board(ui, layout, services.settings());
    draw_pieces(ui, layout);
    draw_sparks(ui, layout.board.centre(), layout.zoom);
    ui.canvas().set_clip(ui.canvas().bounds());
}

void ChildView::draw_board(Ui& ui, const ChildLayout& layout, const Settings& settings) const {
    constexpr Colour paper = rgb(0xf4efe4);
    constexpr Colour pencil = rgb(0x4a4438);
    Canvas& canvas = ui.canvas();
    canvas.fill(table_, table_colour(settings), metrics::gap);
    canvas.fill(layout.board.inset(-metrics::gap_tiny), paper, metrics::gap_tiny);
    draw_picture(canvas, *picture(), {0, 0, 1, 1}, layout.board, 0, white.faded(0.36F));
    const Point axis{layout.zoom * canvas.scale(), 0};
    const Cell origin = nearest_cell(layout.board.centre() * canvas.scale());
    SpriteBatch batch(canvas, cut_, *picture());
    if (const int hinted = hinted_piece(); hinted >= 0)
        batch.add({hinted, axis, Sprite::Part::halo}, origin, ui.theme().gold.faded(0.8F));
    // Letting go now would put it in.
    if (held_ && held_->at && is_near_enough_for_child(setup(), held_->piece, nearest_cell(*held_->at)))
        batch.add({held_->piece, axis, Sprite::Part::halo}, origin, white.faded(0.8F));
    for (int piece = 0; piece < setup().count(); ++piece)
        batch.add({piece, axis, Sprite::Part::outline}, origin, pencil.faded(0.5F));
    batch.draw();
}

bool ChildView::move_on(Ui& ui, const ChildLayout& layout, int piece) {
    // Each size is painted afresh, so a piece grows by a few steps.
    constexpr float size_steps = 4;
    const auto place = std::ranges::find(waiting_order_, piece) - waiting_order_.begin();
    const bool is_held = held_ && held_->piece == piece;
    Whereabouts where = Whereabouts::waiting;
    // Its tabs count in centring it.
    const Point lopsided = cut_.bounds(piece).centre() - as_point(setup().home_of(piece));
    Pose goal{layout.waiting_places[place].centre() - lopsided * layout.waiting_zoom, layout.waiting_zoom};
    if (is_placed(piece) || (is_held && held_->at)) {
        where = is_placed(piece) ? Whereabouts::placed : Whereabouts::held;
        goal = {layout.to_window(is_placed(piece) ? as_point(setup().home_of(piece)) : *held_->at), layout.zoom};
    }
    Motion& motion = motions_[piece];
    if (motion.where != where)
        motion = {where, motion.shown, motion.shown, motion.where == Whereabouts::unseen ? -Ui::never : ui.now()};
    const float gone = ease_out(ui.progress(motion.since, is_held ? 0.12 : 0.25));
    motion.shown = gone >= 1 ? goal
                             : Pose{mix(motion.from.at, goal.at, gone),
                                    mix(goal.zoom, motion.from.zoom, std::round((1 - gone) * size_steps) / size_steps)};
    return is_held || gone < 1;
}

void ChildView::draw_pieces(Ui& ui, const ChildLayout& layout) {
    const float scale = ui.canvas().scale();
    SpriteBatch batch(ui.canvas(), cut_, *picture());
    std::vector<int> placed;
    std::vector<int> loose;
    for (int piece = 0; piece < setup().count(); ++piece) {
        if (move_on(ui, layout, piece))
            loose.push_back(piece);
        else if (is_placed(piece))
            placed.push_back(piece);
        else
            loose.insert(loose.begin(), piece);
    }
    for (const Sprite::Part part : {Sprite::Part::shadow, Sprite::Part::face})
        for (const int piece : placed)
            batch.add({piece, {layout.zoom * scale, 0}, part, joined_sides(setup(), state(), piece)},
                      nearest_cell(layout.board.centre() * scale));
    for (const int piece : loose) {
        const Pose& pose = motions_[piece].shown;
        const Point axis{pose.zoom * scale, 0};
        const Cell origin = nearest_cell((pose.at - as_point(setup().home_of(piece)) * pose.zoom) * scale);
        const bool is_chosen = held_ ? held_->piece == piece : piece == pointed_ && !is_placed(piece);
        if (is_chosen || piece == hinted_piece())
            batch.add({piece, axis, Sprite::Part::halo}, origin, piece == hinted_piece() ? ui.theme().gold : white);
        batch.add({piece, axis}, origin);
    }
    batch.draw();
}

/// The last piece settles; then the seams go, and the picture grows to fill what the end card leaves.
void ChildView::draw_finished(Ui& ui, const Rect& box, const Settings& settings) {
    const ChildLayout layout(setup(), table_);
    const float seamless = ui.progress(finished_at() + 0.3, 0.25);
    const float grown = ease_in_out(ui.progress(finished_at() + 0.55, 0.4));
    const auto between = [grown](const Rect& from, const Rect& to) {
        return Rect::around(mix(from.centre(), to.centre(), grown), mix(from.w, to.w, grown), mix(from.h, to.h, grown));
    };
    const Rect table = between(table_, box);
    const Rect board = between(layout.board, fitted(layout.board.w / layout.board.h, box.inset(metrics::gap_large)));
    ui.mark(key_of("board"), box);
    ui.canvas().set_clip(table);
    if (seamless < 1) {
        draw_board(ui, layout, settings);
        draw_pieces(ui, layout);
    } else {
        ui.canvas().fill(table, table_colour(settings), metrics::gap);
    }
    draw_picture(ui.canvas(), *picture(), {0, 0, 1, 1}, board, metrics::gap * grown, white.faded(seamless));
    draw_sparks(ui, board.centre(), board.w / cut_.picture().w);
    draw_confetti(ui, table, finished_at() + 0.3);
    ui.canvas().set_clip(ui.canvas().bounds());
}

} // namespace igroteka::jigsaw
