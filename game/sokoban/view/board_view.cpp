#include "game/sokoban/view/board_view.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/player/dead_boxes.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/names.hpp"

#include <utility>

namespace igroteka::sokoban {
namespace {

/// Dots along the way that the keeper, or else the box, would go.
void draw_trail(Canvas& canvas, const LevelLayout& layout, Cell player, std::string_view moves, bool of_box,
                Colour colour) {
    for (const char letter : moves) {
        player = player + offset(direction_of(letter));
        if (is_push(letter) == of_box)
            canvas.disc(layout.cell(of_box ? player + offset(direction_of(letter)) : player).centre(),
                        std::max(1.5F, layout.pitch() * 0.07F), colour);
    }
}

} // namespace

void Warehouse::frame(Ui& ui, const Rect& box, Services& services) {
    const Map& map = setup().map;
    const BoardColours colours(ui.canvas());
    const LevelLayout layout = camera_.frame(ui, box, keeper_.place());
    const Touch touch = touch_to_steer(ui, layout.field().clipped_to(box));
    const std::optional<Cell> under = touch.hovered && ui.pointer() && box.contains(*ui.pointer()) && !match().over()
                                          ? layout.cell_at(*ui.pointer())
                                          : std::nullopt;
    take_wheel(ui, services);
    if (!take_swipe(ui, touch, layout.pitch()))
        take_pointer(ui, touch, under, services);
    ui.canvas().set_clip(camera_.zoomed() ? box : ui.canvas().bounds());
    if (ui.drawing())
        draw_level(ui.canvas(), layout, map.marks, map.floor, false);
    draw_routes(ui, layout, under);
    keeper_.frame(ui, layout, map, stuck_, services);
    if (routes_)
        ui.canvas().outline(layout.cell(routes_->box()), white, layout.pitch() * 0.16F,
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

void Warehouse::act(const ActionEvent& event, Ui& ui, Services& services) {
    const Action& action = event.action;
    if (event.released)
        return;
    if (const std::optional<Direction> way = actions::direction_of(action)) {
        step(ui, *way);
    } else if (action == restart) {
        send({});
    } else if (action == zoom_in || action == zoom_out) {
        constexpr float zoom_step = 1.6F;
        camera_.zoom(action == zoom_in ? zoom_step : 1 / zoom_step);
    } else if (action == copy_board) {
        copy_level(setup(), services);
    } else if (action == copy_solution) {
        services.platform().copy_text(History(setup(), match().session().recording()).moves());
        services.notify(std::string(tr("The moves have been copied.")));
    } else if (action == find_way_back) {
        services.emit(actions::hint);
    } else if (action == take_way_back) {
        services.go_to_turn(match().turns() - turns_back_.value_or(0));
    } else if (action == go_through && facts_) {
        std::vector<std::string> lines = lines_of(facts_->moves);
        loaded_turns_ = match().turns() + static_cast<int>(lines.size());
        services.play_lines(std::move(lines), true);
    } else if (action == next_level && facts_) {
        play_level(services, facts_->next.value_or(Options()));
    } else if (action == same_level) {
        services.launch(LaunchRequest::exactly(kind(), match().choice(), match().info().daily));
    }
}

ActionState Warehouse::state_of(const Action& action) const {
    if (action == restart || action == copy_solution)
        return {.enabled = state().moves > 0};
    if (action == zoom_in || action == zoom_out)
        return {.enabled = action == zoom_in ? camera_.can_zoom_in() : camera_.zoomed(),
                .hidden = !camera_.is_needed()};
    if (action == choose_level && is_test_play())
        return {.label = tr("Editor"), .icon = "pencil"};
    return {};
}

bool Warehouse::paste(const std::string& text, Services& services) {
    if (const std::optional<std::string> moves = parse_moves(trimmed(text)))
        paste_moves(*moves, setup().map, state(), services);
    else
        paste_levels(text, services);
    return true;
}

void Warehouse::step(Ui& ui, Direction way) {
    const std::string move(1, letter_of(way));
    if (Position ahead = state(); make_moves(setup().map, ahead, move).empty())
        keeper_.bump(ui, way);
    send({move});
}

void Warehouse::take_wheel(Ui& ui, Services& services) {
    if (ui.input().kind != Input::Kind::wheel)
        return;
    wheel_ += std::clamp(ui.input().wheel, -20.F, 20.F);
    const auto notches = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(notches);
    services.go_to_turn(match().turns() - notches);
}

/// True if the press is no tap, and no drag of a box.
bool Warehouse::take_swipe(Ui& ui, const Touch& touch, float pitch) {
    constexpr float least_stride = 70;
    constexpr double rest_to_grip = 0.25;
    if (ui.input().kind == Input::Kind::pinch) {
        ui.cancel_press();
        routes_.reset();
        return true;
    }
    if (touch.pressed)
        pressed_when_ = ui.now();
    // A swipe may begin anywhere, so a box is dragged only once the finger has rested on it.
    const bool grips_box = routes_ && ui.now() > pressed_when_ + rest_to_grip;
    if (!ui.by_hand() || grips_box || match().over())
        return false;
    if (const std::optional<Direction> way = swipe_.follow(ui, touch, std::max(pitch, least_stride))) {
        routes_.reset();
        step(ui, *way);
    }
    return touch.held && swipe_.begun();
}

void Warehouse::take_pointer(Ui& ui, const Touch& touch, std::optional<Cell> under, Services& services) {
    if (ui.input().kind == Input::Kind::other_down)
        routes_.reset();
    if (!under)
        return;
    const Position& position = state();
    const bool on_picked = routes_ && routes_->box() == *under;
    if (touch.pressed) {
        picked_by_this_press_ = !on_picked && position.box_at(*under) >= 0;
        if (picked_by_this_press_) {
            routes_.emplace(setup().map, position, *under);
            services.play(sounds::tap(), 0);
        }
    } else if (touch.clicked && !on_picked) {
        go_to(ui, *under, services);
    } else if (touch.clicked && !picked_by_this_press_) {
        routes_.reset();
    }
}

void Warehouse::go_to(Ui& ui, Cell cell, Services& services) {
    const Position& position = state();
    const std::string moves =
        routes_ ? routes_->moves_to(cell) : Walker(setup().map, position).walk(position.player, cell).value_or("");
    if (!moves.empty()) {
        send({moves});
    } else if (setup().map.is_floor(cell) && cell != position.player) {
        refused_ = cell;
        refused_at_ = ui.now();
        services.play(sounds::refusal(), 0);
    }
    routes_.reset();
}

void Warehouse::on_jump(Ui& /*ui*/) {
    keeper_.jump_to(state());
    sparks_.clear();
    routes_.reset();
    won_at_ = Ui::never;
}

void Warehouse::on_events(const Events& events, int /*speed*/, Ui& ui, Services& services) {
    routes_.reset();
    if (std::any_of(events.begin(), events.end(), [](const Event& event) { return event.moves.empty(); }))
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
        stuck_ = dead_boxes(problem_of(setup().map, state()));
    }
}

void Warehouse::draw_routes(Ui& ui, const LevelLayout& layout, std::optional<Cell> under) {
    Canvas& canvas = ui.canvas();
    const Map& map = setup().map;
    const Position& position = state();
    const float radius = layout.pitch() * 0.14F;
    if (!ui.drawing())
        return;
    if (!routes_) {
        if (const auto walk =
                under && keeper_.arrived() ? Walker(map, position).walk(position.player, *under) : std::nullopt)
            draw_trail(canvas, layout, position.player, *walk, false, ui.theme().glow.faded(0.55F));
        return;
    }
    for (const Cell cell : map.floor.cells_with(1))
        if (routes_->reaches(cell))
            canvas.fill(layout.cell(cell).inset(layout.pitch() * 0.07F), ui.theme().accent.faded(0.42F), radius);
    if (under && routes_->reaches(*under)) {
        draw_trail(canvas, layout, position.player, routes_->moves_to(*under), true, white);
        draw_crate(canvas, layout.cell(*under), map.is_goal(*under) ? Crate::home : Crate::loose, 0.6F);
    }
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
