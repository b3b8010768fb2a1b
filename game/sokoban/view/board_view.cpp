#include "game/sokoban/view/board_view.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/player/dead_ends.hpp"

#include <utility>

namespace igroteka::sokoban {

void Warehouse::frame(Ui& ui, const Rect& box, Services& services) {
    const Map& map = setup().map;
    const BoardColours colours(ui.canvas());
    const LevelLayout layout = camera_.frame(ui, box, keeper_.place());
    const Touch touch = touch_to_steer(ui, layout.field().clipped_to(box));
    const std::optional<Cell> under = touch.hovered && ui.pointer() && box.contains(*ui.pointer()) && !match().over()
                                          ? layout.cell_at(*ui.pointer())
                                          : std::nullopt;
    take_wheel(ui, services);
    if (!take_swipe(ui, touch, layout.pitch()) && !take_pan(ui, touch))
        take_pointer(ui, touch, under, services);
    ui.canvas().set_clip(camera_.zoomed() ? box : ui.canvas().bounds());
    if (ui.drawing())
        draw_level(ui.canvas(), layout, map.marks, map.floor, false);
    draw_routes(ui, layout, under);
    keeper_.frame(ui, layout, map, stuck_, services);
    if (picked_)
        ui.canvas().outline(layout.cell(picked_->routes().box()), white, layout.pitch() * 0.16F,
                            std::max(2.F, layout.pitch() * 0.05F));
    if (const float faded = ui.progress(refused_at_, 0.4); faded < 1)
        icon(ui, "close", layout.cell(refused_).centre(), layout.pitch() * 0.6F,
             ui.theme().danger.faded(2 * (1 - faded)));
    draw_hint(ui, layout);
    if (match().over() && keeper_.arrived() && won_at_ == Ui::never)
        celebrate(ui, services);
    sparks_.draw(ui, {layout.field().x, layout.field().y}, layout.pitch());
    ui.canvas().set_clip(ui.canvas().bounds());
}

void Warehouse::interrupt() {
    picked_.reset();
    lookup_.look_again();
}

void Warehouse::step(Ui& ui, Direction way, bool pulls) {
    const std::string move(1, letter_of(way, pulls && setup().map.pulls));
    if (Position ahead = state(); make_moves(setup().map, ahead, move).empty())
        keeper_.bump(ui, way);
    make(move);
}

void Warehouse::make(std::string moves) {
    has_moved_ = true;
    send({std::move(moves)});
}

void Warehouse::take_wheel(Ui& ui, Services& services) {
    if (ui.input().kind != Input::Kind::wheel)
        return;
    wheel_ += std::clamp(ui.input().wheel, -20.F, 20.F);
    const auto notches = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(notches);
    services.go_to_turn(match().turns() - notches);
}

/// A drag that begins on no box moves a zoomed view. True if it does.
bool Warehouse::take_pan(Ui& ui, const Touch& touch) {
    constexpr float tremor = 10;
    const Point pointer = ui.pointer().value_or(panned_to_);
    if (touch.pressed) {
        panned_to_ = pointer;
        pans_ = false;
    }
    if (!touch.held || touch.pressed || picked_ || !camera_.zoomed() || ui.by_finger())
        return false;
    pans_ |= !Rect::around(panned_to_, 2 * tremor, 2 * tremor).contains(pointer);
    if (pans_ && pointer != panned_to_) {
        camera_.pan(pointer - std::exchange(panned_to_, pointer));
        ui.animate();
    }
    return pans_;
}

/// True if the press is no tap, and no drag of a box.
bool Warehouse::take_swipe(Ui& ui, const Touch& touch, float pitch) {
    constexpr float least_stride = 70;
    constexpr double rest_to_grip = 0.25;
    if (ui.input().kind == Input::Kind::pinch) {
        ui.cancel_press();
        picked_.reset();
        return true;
    }
    if (touch.pressed)
        pressed_when_ = ui.now();
    // A swipe may begin anywhere, so a box is dragged only once the finger has rested on it.
    const bool grips_box = picked_ && ui.now() > pressed_when_ + rest_to_grip;
    if (!ui.by_hand() || grips_box || match().over())
        return false;
    if (const std::optional<Direction> way = swipe_.follow(ui, touch, std::max(pitch, least_stride))) {
        picked_.reset();
        step(ui, *way);
    }
    return touch.held && swipe_.begun();
}

void Warehouse::take_pointer(Ui& ui, const Touch& touch, std::optional<Cell> under, Services& services) {
    if (ui.input().kind == Input::Kind::other_down)
        picked_.reset();
    if (!under)
        return;
    const Position& position = state();
    const bool on_picked = picked_ && picked_->routes().box() == *under;
    if (touch.pressed) {
        picked_by_this_press_ = !on_picked && position.box_at(*under) >= 0;
        if (picked_by_this_press_) {
            picked_.emplace(setup().map, position, *under, services.settings().flag(warning_setting, true));
            services.play(sounds::tap(), 0);
        }
    } else if (touch.clicked && !on_picked) {
        go_to(ui, *under, services);
    } else if (touch.clicked && !picked_by_this_press_) {
        picked_.reset();
    }
}

void Warehouse::go_to(Ui& ui, Cell cell, Services& services) {
    const Position& position = state();
    const Map& map = setup().map;
    Walker walker(map, position);
    const bool jumps = can_jump(map, position) && walker.is_free(cell) && cell != position.player;
    const std::string moves = picked_ ? picked_->routes().moves_to(cell)
                              : jumps ? jump_to(map, cell)
                                      : walker.walk(position.player, cell).value_or("");
    if (!moves.empty()) {
        make(moves);
    } else if (map.is_floor(cell) && cell != position.player) {
        refused_ = cell;
        refused_at_ = ui.now();
        services.play(sounds::refusal(), 0);
    }
    picked_.reset();
}

void Warehouse::on_jump(Ui& /*ui*/) {
    keeper_.jump_to(state());
    sparks_.clear();
    picked_.reset();
    won_at_ = Ui::never;
}

void Warehouse::on_events(const Events& events, int /*speed*/, Ui& ui, Services& services) {
    picked_.reset();
    if (std::ranges::any_of(events, [](const Event& event) { return event.moves.empty() || event.moves[0] == '['; }))
        return on_jump(ui);
    for (const Event& event : events)
        keeper_.add(ui, event.moves);
    const bool was_clear = stuck_.empty();
    find_stuck_boxes(services.settings());
    if (was_clear && !stuck_.empty())
        services.play(sounds::refusal(), 0.15);
}

void Warehouse::find_stuck_boxes(const Settings& settings) {
    if (!settings.flag(warning_setting, true)) {
        stuck_.clear();
        stuck_found_at_.reset();
    } else if (std::exchange(stuck_found_at_, match().turn_stamp()) != match().turn_stamp()) {
        stuck_ = dead_boxes(problem_of(setup().map, state()), setup().map.pulls);
    }
}

void Warehouse::draw_routes(Ui& ui, const LevelLayout& layout, std::optional<Cell> under) {
    const Map& map = setup().map;
    const Cell player = state().player;
    if (!ui.drawing())
        return;
    if (picked_)
        picked_->draw(ui, layout, map, player, under);
    else if (const auto walk = under && keeper_.arrived() && !can_jump(map, state())
                                   ? Walker(map, state()).walk(player, *under)
                                   : std::nullopt)
        draw_trail(ui.canvas(), layout, steps_of(map, player, *walk), false, ui.theme().glow.faded(0.55F));
}

void Warehouse::draw_hint(Ui& ui, const LevelLayout& layout) const {
    if (!match().hint() || match().hint()->verdict != Verdict::found)
        return;
    Cell player = state().player;
    for (const Command& command : match().hint()->commands) {
        const Direction way = direction_of(command.moves[0]);
        player = player + offset(way);
        if (!is_push(command.moves[0])) {
            ui.canvas().disc(layout.cell(player).centre(), std::max(1.5F, layout.pitch() * 0.07F), ui.theme().gold);
            continue;
        }
        const Point edge = layout.cell(as_point(player) + as_point(offset(way)) * 0.62F).centre();
        const float radius = std::max(8.F, layout.pitch() * 0.26F);
        ui.canvas().outline(layout.cell(player), ui.theme().gold, layout.pitch() * 0.16F,
                            std::max(2.F, layout.pitch() * 0.06F));
        ui.canvas().disc(edge, radius, ui.theme().gold);
        return icon(ui, name_of(way), edge, radius * 1.5F, dark_ink);
    }
}

void Warehouse::celebrate(Ui& ui, Services& services) {
    constexpr std::size_t most_bursts = 24;
    won_at_ = ui.now();
    ui.animate();
    services.play(sounds::ending(true), 0.15);
    const std::vector<Cell>& goals = setup().map.goals;
    for (std::size_t goal = 0; goal < std::min(goals.size(), most_bursts); ++goal)
        sparks_.burst(as_point(goals[goal]) + Point{0.5F, 0.5F}, ui.theme().gold,
                      won_at_ + 0.05 * static_cast<double>(goal), 12, 1.2F);
}

} // namespace igroteka::sokoban
