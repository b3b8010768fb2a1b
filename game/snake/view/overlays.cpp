#include "game/snake/view/overlays.hpp"

#include "engine/ui/motion.hpp"
#include "game/snake/rules/rounds.hpp"
#include "game/snake/view/options.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

Rect moved_within(Rect box, const Rect& room) {
    box.x = std::max(room.x, std::min(box.x, room.right() - box.w));
    box.y = std::max(room.y, std::min(box.y, room.bottom() - box.h));
    return box;
}

/// Between the head and what it hit.
Point crash_point(const FieldLayout& layout, const Snake& snake) {
    return layout.at(middle_of(snake.body.front()) + as_point(offset(snake.heading)) * 0.6F);
}

/// In the order of W, A, S and D.
std::string keys_of_person(int person, Services& services) {
    std::string keys;
    for (const Direction way : {Direction::up, Direction::left, Direction::down, Direction::right}) {
        const std::string name = services.key_name(actions::steer(way, false), person);
        // "Num" once is enough.
        const std::size_t space = keys.empty() ? std::string::npos : name.rfind(' ');
        keys.append(keys.empty() ? "" : " ").append(space == std::string::npos ? name : name.substr(space + 1));
    }
    return keys;
}

} // namespace

Rect crash_ring(const FieldLayout& layout, const Snake& snake, float closed) {
    const float side = 2 * std::clamp(layout.pitch() * 1.4F, 18.F, 34.F) * (3 - 2 * closed);
    return moved_within(Rect::around(crash_point(layout, snake), side, side), layout.frame());
}

void draw_crash(Canvas& canvas, const FieldLayout& layout, const Snake& snake, float closed) {
    const Rect ring = crash_ring(layout, snake, closed);
    const float side = std::max(13.F, layout.pitch() * 0.8F);
    canvas.outline(ring, white.faded(0.9F * closed), ring.w / 2, 2.5F);
    canvas.picture({"snake/bang"}, moved_within(Rect::around(crash_point(layout, snake), side, side), layout.frame()));
}

void draw_name_tags(Ui& ui, const FieldLayout& layout, const Setup& setup, const State& state, Services& services) {
    constexpr float height = 28;
    const Palette palette(services.settings());
    const bool shows_keys = setup.people().size() > 1 && !ui.by_hand();
    int person = 0;
    for (int index = 0; index < setup.snakes(); ++index) {
        std::string text = snake_name(setup, index);
        if (shows_keys && setup.players[index] == PlayerKind::person)
            text.append(" · ").append(keys_of_person(person++, services));
        const Snake& snake = state.snakes[index];
        const float top = static_cast<float>(std::min(snake.body.front().y, snake.body.back().y));
        const float bottom = static_cast<float>(std::max(snake.body.front().y, snake.body.back().y) + 1);
        const float width = ui.canvas().text_width(text, fonts::strong_caption) + 2 * metrics::gap;
        const auto box_at = [&](bool above) {
            const Point place = layout.at({middle_of(snake.body[snake.body.size() / 2]).x, above ? top : bottom});
            return moved_within(Rect::around(place + Point{0, (above ? -0.75F : 0.75F) * height}, width, height),
                                layout.field());
        };
        // Towards the nearer edge, where the others' tags are not, unless the apple is there.
        const bool above = 2 * top < static_cast<float>(setup.size) - 1;
        const bool hides_food = state.food && box_at(above).contains(layout.at(middle_of(*state.food)));
        const Rect box = box_at(above != hides_food);
        ui.canvas().fill(box, palette.snakes[index], height / 2);
        label(ui, box, text, {fonts::strong_caption, dark_ink, Align::centre});
    }
}

void draw_countdown(Ui& ui, const FieldLayout& layout, const Setup& setup, const State& state) {
    constexpr int beat = 700'000;
    const int left = state.round->steps_left * step_microseconds(setup, state) - state.clock;
    label(ui, layout.field(), std::to_string(std::clamp(left / beat + 1, 1, 3)),
          {{std::min(160.F, layout.field().w * 0.3F), Weight::bold}, white.faded(0.5F), Align::centre});
}

void draw_stars(Ui& ui, const FieldLayout& layout, const Setup& setup, const State& state, double since) {
    Canvas& canvas = ui.canvas();
    const float shown = ease_out(ui.progress(since, 0.25));
    if (shown <= 0)
        return;
    const std::array<bool, most_stars> earned = stars_earned(setup, state);
    const std::array<std::string, most_stars> reasons{std::string(tr("Finished")), std::string(tr("No life lost")),
                                                      tr("Within {}", clock_text(par_seconds(setup, state)))};
    const float width = std::min(layout.field().w * 0.94F, 520.F);
    const Rect plaque = Rect::around(layout.field().centre(), width, width * 0.26F + 76);
    canvas.set_opacity(shown);
    canvas.fill(layout.field(), black.faded(0.35F));
    canvas.fill(plaque, dark_ink.faded(0.92F), metrics::card_radius);
    for (int star = 0; star < most_stars; ++star) {
        Rect column = plaque.inset(metrics::gap).column(star, most_stars, metrics::gap_small);
        paragraph(ui, column.cut_bottom(metrics::control_small), reasons[star],
                  {fonts::caption, earned[star] ? white : white.faded(0.45F), Align::centre});
        const Rect box = Rect::around(column.centre(), column.h * 0.8F, column.h * 0.8F);
        const float grown = overshoot(ui.progress(since + seconds_between_stars * (star + 1), 0.25));
        canvas.picture({"icons/star"}, box, white.faded(0.1F));
        if (earned[star] && grown > 0.01F) {
            canvas.picture({"glow"}, box.scaled(1.7F), ui.theme().gold.faded(0.3F * grown));
            canvas.picture({"icons/star"}, box, box.scaled(grown), ui.theme().gold);
        }
    }
    canvas.set_opacity(1);
}

} // namespace igroteka::snake
