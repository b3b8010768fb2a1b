#include "engine/play/screen_layout.hpp"

#include "engine/ui/panel.hpp"

namespace igroteka {
namespace {

constexpr float least_card_height = 70;
constexpr float most_card_height = 150;
/// Beside the board: enough for three lines of a hint and an offer.
constexpr float remarks_beside = 150;
constexpr float least_panel_width_around = 520;

/// What the window allows.
struct Sizes {
    float room;
    float row;
    float panel_width;
    /// The least side of a control.
    float target;
};

float height_of_rows(int rows, float row, float gap) {
    return std::max(0.F, static_cast<float>(rows) * (row + gap) - gap);
}

ScreenLayout panel_beside(const Rect& area, const LayoutNeeds& needs, const Sizes& sizes) {
    const auto [room, row, panel_width, target] = sizes;
    const float remarks = needs.remark_height > 0 ? std::max(remarks_beside, needs.table_height) : 0;
    ScreenLayout layout{.kind = ScreenLayout::Kind::beside, .rows = needs.rows, .gap = metrics::panel_gap.at(room)};
    const float between = metrics::board_to_panel.at(room);

    const float widest = std::max(0.F, area.w - panel_width - between);
    const float aspect = needs.shape.aspect;
    const float height = aspect > 0 ? std::min(widest / aspect, area.h) : area.h;
    const float width = aspect > 0 ? height * aspect : widest;
    const float controls = height_of_rows(needs.rows, row, layout.gap);
    const float least_panel = controls + remarks + 1.4F * least_card_height * needs.status_cards;

    Rect all =
        Rect::around(area.centre(), width + between + panel_width, std::max(height, std::min(area.h, least_panel)));
    layout.remarks = all.cut_right(panel_width, between);
    layout.controls = layout.remarks.cut_bottom(controls, layout.gap);
    const float status = std::clamp(layout.remarks.h - remarks - layout.gap, least_card_height * needs.status_cards,
                                    most_card_height * needs.status_cards);
    // An offer must still fit beneath it.
    layout.status = layout.remarks.cut_top(std::min(status, layout.remarks.h - (remarks > 0 ? target + layout.gap : 0)),
                                           layout.gap);
    layout.board = Rect::around(all.centre(), all.w, height);
    return layout;
}

ScreenLayout panel_around(const Rect& area, const LayoutNeeds& needs, const Sizes& sizes) {
    const float room = sizes.room;
    ScreenLayout layout{
        .kind = ScreenLayout::Kind::around, .rows = needs.fewest_rows, .gap = metrics::panel_gap.at(room)};
    float status = metrics::status_row.at(room);
    float row = sizes.row;
    float remarks = needs.remark_height;
    const auto panel = [&] { return status + remarks + height_of_rows(layout.rows, row, layout.gap) + 3 * layout.gap; };

    // A board of any shape is given a square, and whatever the panel then leaves.
    const float aspect = needs.shape.upright_aspect > 0 ? needs.shape.upright_aspect
                         : needs.shape.aspect > 0       ? needs.shape.aspect
                                                        : 1;
    const float board = std::clamp(area.h - panel(), 0.F, area.w / aspect);
    const auto spare = [&] { return std::max(0.F, area.h - board - panel()); };
    row += std::min(std::max(0.F, metrics::thumb_row - row), spare() / static_cast<float>(layout.rows));
    remarks += std::min(spare(), metrics::gap_huge);
    status += std::min(spare(), std::max(0.F, metrics::status_row.usual - status));
    if (spare() >= static_cast<float>(needs.rows - layout.rows) * (row + layout.gap))
        layout.rows = needs.rows;

    const float width = needs.shape.aspect > 0 ? board * aspect : area.w;
    Rect all = Rect::around(area.centre(), std::max(width, std::min(area.w, least_panel_width_around)), area.h);
    // The controls stay at the foot, under the thumb.
    layout.controls = all.cut_bottom(height_of_rows(layout.rows, row, layout.gap), layout.gap);
    all.cut_top(needs.shape.aspect > 0 ? spare() / 2 : 0);
    layout.status = all.cut_top(status, layout.gap);
    const Rect strip = all.cut_top(needs.shape.aspect > 0 ? board : board + spare(), layout.gap);
    layout.board = Rect::around(strip.centre(), width, strip.h);
    layout.remarks = all;
    return layout;
}

ScreenLayout bar_beneath(Rect area, const LayoutNeeds& needs, const Sizes& sizes) {
    const float room = sizes.room;
    constexpr float least_for_one_row = 690;
    constexpr float widest = 1180;
    constexpr metrics::Fluid status_width{190, 300};
    constexpr metrics::Fluid controls_width{340, 500};
    ScreenLayout layout{.kind = ScreenLayout::Kind::bar, .gap = metrics::gap_small};
    const bool one_row = area.w >= least_for_one_row;
    const bool has_height = area.h > 1.5F * area.w;
    const float row = std::max(sizes.row, has_height ? metrics::thumb_row : 0);
    const Rect strip = area.cut_bottom(height_of_rows(one_row ? 1 : 2, row, layout.gap), layout.gap);
    layout.board = area;
    layout.remarks = Rect::around(strip.centre(), std::min(strip.w, widest), strip.h);
    layout.controls = one_row ? layout.remarks.cut_right(std::max(controls_width.at(room), 6.5F * row), layout.gap)
                              : layout.remarks.cut_bottom(row, layout.gap);
    const float for_two = one_row ? status_width.at(room) : layout.remarks.w * 0.55F;
    const bool fills_row = !one_row && needs.remark_height == 0;
    layout.status =
        layout.remarks.cut_left(fills_row ? layout.remarks.w : for_two * (needs.figures > 2 ? 1.45F : 1), layout.gap);
    return layout;
}

} // namespace

ScreenLayout lay_out_screen(const Ui& ui, const Rect& area, const LayoutNeeds& needs) {
    const float room = roominess(ui.canvas().bounds());
    const Sizes sizes{room, ui.target(metrics::bar_row.at(room)),
                      std::max(metrics::panel_width.at(room), 5 * ui.target()), ui.target()};
    if (needs.shape.is_table)
        return bar_beneath(area, needs, sizes);
    const ScreenLayout beside = panel_beside(area, needs, sizes);
    const ScreenLayout around = panel_around(area, needs, sizes);
    if (needs.shape.aspect <= 0)
        return area.w > area.h ? beside : around;
    if (needs.shape.upright_aspect > 0 && area.w > area.h)
        return beside;
    return around.board.h > beside.board.h ? around : beside;
}

} // namespace igroteka
