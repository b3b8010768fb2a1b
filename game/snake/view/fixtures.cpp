#include "game/snake/view/fixtures.hpp"

#include "engine/ui/motion.hpp"
#include "game/snake/rules/moves.hpp"
#include "game/snake/rules/rounds.hpp"

#include <algorithm>
#include <cmath>

namespace igroteka::snake {
namespace {

/// Spikes give so many steps' warning.
constexpr int warning_steps = 5;

void draw_gates(Canvas& canvas, const FieldLayout& layout, const Level& level, int keys, float sunk) {
    for (int lock = 0; lock < std::ssize(level.locks); ++lock) {
        const float size = lock >= keys ? 1 : lock == keys - 1 ? 1 - sunk : 0;
        for (const Cell gate : level.locks[lock].gates) {
            const Rect box = layout.box_of(gate);
            canvas.fill(box.scaled(0.9F), colour_of_lock(lock).faded(0.1F), box.w * 0.1F);
            if (size > 0)
                canvas.picture({"snake/gate", shades_of(colour_of_lock(lock))}, box, box.scaled(size));
        }
    }
}

/// The plate is green while it may be crossed, yellow as the points come up, and red while they stand.
void draw_spikes(Canvas& canvas, const FieldLayout& layout, const Spikes& spikes, std::int64_t steps, float glided) {
    const Rect box = layout.box_of(spikes.cell);
    const float until_up = static_cast<float>(Spikes::steps_down - spikes.phase(steps)) - glided;
    const bool up = spikes.wait(steps) > 0;
    const bool warns = !up && until_up < warning_steps;
    const Colour plate = up ? rgb(0xd8323c) : warns ? rgb(0xb4c436) : rgb(0x3fa860);
    canvas.fill(box.scaled(0.94F), up || warns ? plate : plate.faded(0.55F), box.w * 0.14F);
    for (const Point hole : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}})
        canvas.disc(box.centre() + hole * (box.w * 0.22F), box.w * 0.08F, black.faded(0.45F));
    const float until_down = static_cast<float>(spikes.wait(steps)) - glided;
    const float height = up      ? std::min(1.F, 0.55F + 0.15F * until_down)
                         : warns ? 0.6F - 0.3F * until_up / warning_steps
                                 : 0;
    if (height > 0)
        canvas.picture({"snake/spikes"}, box, box.scaled(height));
}

/// A ring of beads runs down with their time.
void draw_cherries(Canvas& canvas, const FieldLayout& layout, const Cherries& cherries, float size) {
    constexpr int beads = 16;
    const Point centre = layout.at(middle_of(cherries.cell));
    const float radius = std::max(13.F, layout.pitch()) * 0.95F * size;
    const bool runs_out = cherries.steps_left * 4 <= cherries.steps_at_first;
    for (int bead = 0; bead < beads; ++bead) {
        const float angle = 2 * pi * static_cast<float>(bead) / beads;
        const bool lit = std::int64_t{bead} * cherries.steps_at_first < std::int64_t{cherries.steps_left} * beads;
        canvas.disc(centre + Point{-std::sin(angle), -std::cos(angle)} * radius, std::max(1.F, radius * 0.09F),
                    !lit       ? white.faded(0.12F)
                    : runs_out ? cherry_colour
                               : white);
    }
    draw_edible(canvas, layout, cherries.cell, {"snake/cherries"}, cherry_colour, size);
}

} // namespace

Colour colour_of_lock(int lock) {
    return lock == 0 ? rgb(0xffb62e) : rgb(0x5fe0ff);
}

void draw_burrow(Canvas& canvas, const FieldLayout& layout, Cell cell, float size) {
    const Rect box = layout.box_of(cell).scaled(1.6F);
    const Rect flag = layout.box_of(cell).moved(Point{0.85F, -0.8F} * layout.pitch());
    canvas.picture({"snake/burrow"}, box, box.scaled(size));
    canvas.picture({"snake/flag"}, flag, flag.scaled(size));
}

void draw_fixtures(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const State& state,
                   const FixtureMotion& motion) {
    if (!state.round)
        return;
    const Round& round = *state.round;
    if (const Level* level = setup.level) {
        draw_gates(canvas, layout, *level, round.keys, motion.gates);
        for (const Spikes& spikes : level->spikes) {
            // After a crash they stand as the snake met them.
            const bool were_hit = state.snakes[0].crashed && cell_ahead(setup, state.snakes[0]) == spikes.cell;
            const bool covered = std::any_of(state.snakes.begin(), state.snakes.end(),
                                             [&](const Snake& snake) { return snake.lies_on(spikes.cell); });
            const std::int64_t shown = covered    ? Spikes::period - spikes.lead
                                       : were_hit ? Spikes::period + Spikes::steps_down - spikes.lead
                                                  : state.steps;
            draw_spikes(canvas, layout, spikes, shown, motion.glided);
        }
        if (is_burrow_open(setup, state)) {
            canvas.picture({"glow"}, layout.box_of(level->burrow).scaled(5), white.faded(0.3F * motion.goal));
            draw_burrow(canvas, layout, level->burrow, motion.goal);
        }
    }
    if (round.mushroom)
        draw_edible(canvas, layout, *round.mushroom, {"snake/mushroom"}, mushroom_colour, motion.mushroom);
    if (round.cherries)
        draw_cherries(canvas, layout, *round.cherries, motion.cherries);
}

void draw_portals_and_key(Canvas& canvas, const FieldLayout& layout, const Setup& setup, const State& state,
                          float key_size) {
    constexpr std::array colours{rgb(0xd06bff), rgb(0x35e6c8), rgb(0xff9426), rgb(0xf4f6fb)};
    for (std::size_t pair = 0; pair < setup.portals.size(); ++pair) {
        for (const Cell end : setup.portals[pair]) {
            const Rect box = layout.box_of(end).scaled(1.45F);
            canvas.picture({"glow"}, box.scaled(2.2F), colours[pair].faded(0.35F));
            canvas.picture({"snake/portal", shades_of(colours[pair])}, box);
            // The second pair differs in more than its colour.
            if (pair % 2 == 1)
                canvas.outline(box.scaled(1.25F), colours[pair], box.w * 0.625F, std::max(1.F, box.w * 0.05F));
        }
    }
    if (const std::optional<Cell> key = key_to_fetch(setup, state)) {
        const Colour colour = colour_of_lock(state.round->keys);
        draw_edible(canvas, layout, *key, {"snake/key", shades_of(colour)}, colour, key_size);
    }
}

} // namespace igroteka::snake
