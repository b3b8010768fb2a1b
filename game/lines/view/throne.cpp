#include "game/lines/view/throne.hpp"

#include "engine/ui/labels.hpp"
#include "engine/ui/motion.hpp"

namespace igroteka::lines {
namespace {

/// Of the drawings.
constexpr float figure_aspect = 60.F / 84;

/// Returns where its figure stands.
Rect draw_column(Ui& ui, const Rect& box, float part, std::string_view number) {
    constexpr Colour stone = rgb(0xaab2c8);
    Canvas& canvas = ui.canvas();
    const float tall = std::min(box.w / figure_aspect, box.h * 0.5F);
    const float wide = tall * figure_aspect;
    const float slab = std::max(2.F, wide * 0.1F);
    Rect room = box;
    if (!number.empty() || box.h > 3 * box.w)
        label(ui, room.cut_bottom(24, 2), number, {fonts::strong_caption, ui.theme().quiet_text, Align::centre});
    // The crown needs room too.
    const float height = 2 * slab + part * std::max(0.F, room.h - 1.16F * tall - 2 * slab);
    Rect column = Rect::around(room.cut_bottom(height).centre(), wide * 0.9F, height);
    const Rect figure{column.centre().x - wide / 2, column.y - tall, wide, tall};
    canvas.fill(column.cut_top(slab), stone, slab / 3);
    canvas.fill(column.cut_bottom(slab), stone, slab / 3);
    const Rect shaft = column.inset(wide * 0.13F, 0);
    constexpr std::array<float, 7> shades{0.3F, 0.12F, 0.26F, 0.16F, 0.36F, 0.3F, 0.52F};
    for (int flute = 0; flute < std::ssize(shades); ++flute)
        canvas.fill(shaft.column(flute, static_cast<int>(shades.size())), mix(stone, dark_ink, shades[flute]));
    return figure;
}

} // namespace

void Throne::follow(Ui& ui, const AnyMatch& match, const Records& records, std::int64_t score) {
    const std::optional<Records::Best> best = records.best_for(match);
    if (!best || best->started != match.info().started)
        record_ = best ? best->value : 0;
    score_ = score;
    const bool has_won = score > record_.value_or(0) && !match.info().unranked;
    crown_ = ui.ease(key_of("crown"), has_won ? 1.F : 0.F, 0.9);
}

void Throne::draw(Ui& ui, const Rect& kings, const Rect& pretenders, bool with_numbers) const {
    constexpr std::int64_t least_top = 100;
    const std::int64_t record = record_.value_or(0);
    const auto top = static_cast<float>(std::max({record, score_, least_top}));
    const auto number = [&](std::int64_t value) { return with_numbers && value > 0 ? std::to_string(value) : ""; };
    const Rect king = draw_column(ui, kings, static_cast<float>(record) / top, number(record));
    const Rect pretender = draw_column(ui, pretenders, static_cast<float>(score_) / top, number(score_));
    Canvas& canvas = ui.canvas();
    canvas.picture({crown_ > 0 ? "lines/king-deposed" : "lines/king"}, king);
    canvas.picture({crown_ < 1 ? "lines/pretender" : "lines/pretender-crowned"}, pretender);
    const auto head = [](const Rect& figure) { return Point{figure.centre().x, figure.y + figure.h * 0.02F}; };
    const Point place = mix(head(king), head(pretender), crown_) - Point{0, king.h * 0.3F * std::sin(pi * crown_)};
    canvas.picture({"lines/crown"}, Rect::around(place, king.w * 0.5F, king.w * 0.4F));
}

} // namespace igroteka::lines
