#include "game/snake/view/look.hpp"

#include "engine/language/language.hpp"
#include "game/snake/view/fixtures.hpp"
#include "game/snake/view/snake_painter.hpp"

namespace igroteka::snake {
namespace {

struct Swatches {
    std::string_view setting;
    /// The classic colour first.
    std::array<Colour, 5> colours;

    Colour chosen(const Settings& settings) const { return colours[settings.number(setting, 0, 0, 4)]; }
};

constexpr Swatches field_colours{"snake.field_colour",
                                 {rgb(0x14452a), rgb(0x172a52), rgb(0x22252e), rgb(0x3a1f4a), rgb(0x45301c)}};
constexpr Swatches snake_colours{"snake.snake_colour",
                                 {rgb(0xee3b3b), rgb(0xff9426), rgb(0x86dd45), rgb(0x3cc8f0), rgb(0xb987ff)}};
constexpr Swatches food_colours{"snake.food_colour",
                                {rgb(0xffdd2e), rgb(0xff4a4a), rgb(0xff8fd0), rgb(0xf4f6fb), rgb(0x57ecd8)}};

constexpr Colour stone = rgb(0x8791ad);

void draw_obstacles(Canvas& canvas, const FieldLayout& layout, const Setup& setup) {
    // A course is made of blocks, and a level of single stones.
    const int side = setup.level ? 1 : 2;
    for (int index = 0; index < setup.obstacles.size(); ++index) {
        const Cell cell = setup.obstacles.cell_at(index);
        if (setup.is_open(cell) || setup.other_end(cell) || cell.x % side != 0 || cell.y % side != 0)
            continue;
        const Point corner = layout.at(as_point(cell));
        const float length = static_cast<float>(side) * layout.pitch();
        canvas.picture({"snake/stone"}, {corner.x, corner.y, length, length});
    }
}

} // namespace

Palette::Palette(const Settings& settings)
    : field(field_colours.chosen(settings)), food(food_colours.chosen(settings)) {
    const Colour own = snake_colours.chosen(settings);
    const bool is_cool = own.b > own.r;
    // Red and orange are never on the field together.
    const auto& [red, orange, green, blue, violet] = snake_colours.colours;
    snakes = {own, is_cool ? orange : blue, own == green ? orange : green, own == violet ? blue : violet};
}

void Palette::settings_rows(Page& page, Settings& settings) {
    page.swatch_row(settings, field_colours.setting, field_colours.colours, tr("Field colour"));
    page.swatch_row(settings, snake_colours.setting, snake_colours.colours, tr("Snake colour"));
    page.swatch_row(settings, food_colours.setting, food_colours.colours, tr("Food colour"));
}

FieldLayout::FieldLayout(const Rect& room, int size) : frame_(room) {
    field_ = room.inset(std::min(7.F, room.w * 0.025F));
    pitch_ = field_.w / static_cast<float>(size);
}

void draw_ground(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const Palette& palette) {
    const Rect& field = layout.field();
    const float rim = field.x - layout.frame().x;
    canvas.fill(layout.frame(), setup.walls ? stone : canvas.theme().well, rim * 1.7F);
    canvas.fill(field, palette.field);
    // Mown both ways, like a lawn, so that the eye can follow a row.
    for (int stripe = 1; stripe < setup.size; stripe += 2) {
        const Point corner = layout.at(as_point({stripe, stripe}));
        canvas.fill({corner.x, field.y, layout.pitch(), field.h}, white.faded(0.028F));
        canvas.fill({field.x, corner.y, field.w, layout.pitch()}, white.faded(0.028F));
    }
    draw_obstacles(canvas, layout, setup);
}

void draw_edible(Canvas& canvas, const FieldLayout& layout, Cell cell, const Art& art, Colour glow, float size) {
    // Larger than its cell where cells are tiny, to be found at a glance.
    const float side = layout.pitch() * (layout.pitch() < 16 ? 1.4F : 1.15F);
    const Rect box = Rect::around(layout.at(middle_of(cell)) - Point{0, side * 0.06F}, side, side);
    canvas.picture({"glow"}, box.scaled(2.4F), glow.faded(0.3F * size));
    canvas.picture(art, box, box.scaled(size));
}

void draw_food(Canvas& canvas, const FieldLayout& layout, Cell cell, const Palette& palette, float size) {
    draw_edible(canvas, layout, cell, {"snake/apple", shades_of(palette.food)}, palette.food, size);
}

void draw_still_field(Canvas& canvas, const Rect& room, const Setup& setup, const State& state,
                      const Palette& palette) {
    const FieldLayout layout(room, setup.size);
    draw_ground(canvas, layout, setup, palette);
    draw_fixtures(canvas, layout, setup, state, {});
    if (state.food)
        draw_food(canvas, layout, *state.food, palette, 1);
    for (std::size_t index = 0; index < state.snakes.size(); ++index)
        if (state.snakes[index].steps_out == 0)
            draw_snake(canvas, layout, setup, state.snakes[index], {palette.snakes[index], 1, state.food});
    draw_portals_and_key(canvas, layout, setup, state, 1);
}

} // namespace igroteka::snake
