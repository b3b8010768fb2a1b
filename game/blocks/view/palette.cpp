#include "game/blocks/view/palette.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/blocks/view/look.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr int shape_count = all_shapes.size();

// Settings hold places in this list, so it only ever grows.
constexpr std::array paints{rgb(0xf25f8b), rgb(0x25c4ad), rgb(0xf7bd3f), rgb(0x8f7fff), rgb(0x9ed14a),
                            rgb(0xff7d4a), rgb(0x48aef7), rgb(0xee4b4b), rgb(0x4fdcea), rgb(0xf3e463),
                            rgb(0xc566e8), rgb(0x45bd62), rgb(0xe9edf6), rgb(0x5277f0)};
constexpr Colour garbage_paint = rgb(0x6f7894);

/// A paint for each shape.
using Scheme = std::array<int, shape_count>;
/// Ours, and the hues that players of other games know the pieces by.
constexpr std::array<Scheme, 2> schemes{{{0, 1, 2, 3, 4, 5, 6}, {8, 2, 10, 4, 7, 13, 5}}};

/// The piece whose colour is being chosen.
constexpr std::string_view painted_shape_setting = "blocks.colour_for";

std::string colour_setting(Shape shape) {
    return "blocks.colour." + std::string(name_of(shape));
}

Scheme chosen_scheme(const Settings& settings) {
    Scheme scheme = schemes[0];
    for (int index = 0; index < shape_count; ++index)
        scheme[index] = settings.number(colour_setting(all_shapes[index]), scheme[index], 0, paints.size() - 1);
    return scheme;
}

/// True if it was clicked.
bool colour_cell(Ui& ui, Id id, const Rect& box, bool taken) {
    const Touch touch = ui.touch(id, box);
    const Rect face = box.inset(2);
    if (taken || touch.hovered)
        ui.canvas().fill(face, taken ? ui.theme().chosen : ui.theme().raised, metrics::radius_of(face));
    if (touch.focused)
        focus_ring(ui, face, metrics::radius_of(face));
    return touch.clicked;
}

} // namespace

Palette::Palette(const Settings& settings) {
    const Scheme scheme = chosen_scheme(settings);
    std::transform(scheme.begin(), scheme.end(), colours_.begin(), [](int paint) { return paints[paint]; });
    colours_.back() = garbage_paint;
}

void Palette::settings_rows(Page& page, Settings& settings) {
    Ui& ui = page.ui();
    const Scheme scheme = chosen_scheme(settings);
    const auto ready_made = std::find(schemes.begin(), schemes.end(), scheme);
    const std::array names{tr("Igroteka"), tr("Familiar")};
    if (const auto chosen =
            page.choice_row(key_of("blocks.palette"), tr("Piece colours"), names,
                            ready_made == schemes.end() ? -1 : static_cast<int>(ready_made - schemes.begin())))
        for (int index = 0; index < shape_count; ++index)
            settings.set(colour_setting(all_shapes[index]), schemes[*chosen][index]);

    constexpr int rows = 1 + paints.size() / shape_count;
    const Rect card = page.take(ui.target(metrics::control) * rows + 2 * metrics::gap_small);
    ui.canvas().fill(card, ui.theme().card, metrics::button_radius);
    const auto cell = [&](int index) {
        return card.inset(metrics::gap_small).row(index / shape_count, rows).column(index % shape_count, shape_count);
    };
    const int painted = settings.number(painted_shape_setting, 0, 0, shape_count - 1);
    const BrickPainter painter(ui.canvas(), settings);
    for (int index = 0; index < shape_count; ++index) {
        if (colour_cell(ui, key_of(painted_shape_setting, index), cell(index), index == painted))
            settings.set(painted_shape_setting, index);
        painter.shape(cell(index), all_shapes[index], std::min(cell(index).w / 5, cell(index).h / 3));
    }
    for (int paint = 0; paint < std::ssize(paints); ++paint) {
        const Rect box = cell(shape_count + paint);
        if (colour_cell(ui, key_of("blocks.paint", paint), box, paint == scheme[painted]))
            settings.set(colour_setting(all_shapes[painted]), paint);
        ui.canvas().disc(box.centre(), metrics::icon * 0.6F, paints[paint]);
    }
    page.text(tr("Choose a piece, and then its colour."), fonts::small);
}

} // namespace igroteka::blocks
