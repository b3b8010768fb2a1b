#include "game/shell/rival_card.hpp"

#include <cstdlib>

namespace igroteka {
namespace {

// The heights that the words take in one row, in two, and in three with the result large.
constexpr float rival_one_row = 36;
constexpr float rival_two_rows = 54;
constexpr float rival_three_rows = 106;
constexpr float least_for_rival_in_three_rows = 90;
constexpr float least_for_rival_in_one_row = 690;

bool keeps_board_size(const ScreenLayout& with, const ScreenLayout& without) {
    return with.kind == without.kind && with.board.w >= without.board.w - 1 && with.board.h >= without.board.h - 1;
}

/// To the left of the board, in a window that has width to spare.
std::optional<RivalLayout> rival_in_column(const Ui& ui, const Rect& area, const LayoutNeeds& needs,
                                           const ScreenLayout& plain) {
    for (const float width : {260.F, 220.F, 190.F}) {
        Rect rest = area;
        rest.cut_left(width, metrics::gap);
        const ScreenLayout screen = lay_out_screen(ui, rest, needs);
        if (!keeps_board_size(screen, plain))
            continue;
        const float tallness = needs.shape.aspect < 1 ? 1.5F : 1;
        const Rect card{screen.board.x - metrics::gap - width, screen.board.y, width,
                        std::min(screen.board.h, rival_three_rows + tallness * width - metrics::gap_large)};
        Rect board = card.inset(metrics::gap);
        board.cut_top(rival_three_rows - metrics::gap_large);
        return RivalLayout{screen, card, board};
    }
    return std::nullopt;
}

Rect small_board_in(Rect card) {
    constexpr float least_for_words = 200;
    const float side = std::min(card.h, card.w - least_for_words);
    return side < least_for_rival_in_three_rows
               ? Rect()
               : Rect::around(card.cut_right(side).centre(), side, side).inset(metrics::gap_small);
}

RivalLayout rival_in_panel(const Ui& ui, const Rect& area, LayoutNeeds needs, bool has_board) {
    constexpr float least_height_for_board = 600;
    const float cards = has_board && area.h >= least_height_for_board ? 1.2F : 0.8F;
    needs.status_cards += cards;
    ScreenLayout screen = lay_out_screen(ui, area, needs);
    const float height = (screen.status.h + screen.gap) * cards / needs.status_cards - screen.gap;
    const Rect card = screen.status.cut_bottom(std::max(rival_two_rows, height), screen.gap);
    return {screen, card, has_board ? small_board_in(card) : Rect()};
}

RivalLayout rival_in_strip(const Ui& ui, Rect area, const LayoutNeeds& needs, float height) {
    Rect card = area.cut_top(height, metrics::gap_small);
    const ScreenLayout screen = lay_out_screen(ui, area, needs);
    if (screen.kind == ScreenLayout::Kind::around)
        card = {screen.status.x, screen.status.y - metrics::gap_small - height, screen.status.w, height};
    else
        card = Rect::around(card.centre(), std::min(card.w, least_for_rival_in_one_row), height);
    return {screen, card};
}

void rival_name_row(Ui& ui, Rect row, const RivalStatus& status) {
    constexpr float mark = 16;
    const std::string& name =
        ui.canvas().text_width(status.name, fonts::tiny) <= row.w ? status.name : status.short_name;
    const float width = std::min(ui.canvas().text_width(name, fonts::caption) + 1,
                                 row.w - (status.verified ? mark + metrics::gap_tiny : 0));
    label(ui, row.cut_left(width, metrics::gap_tiny), name, {fonts::caption});
    if (status.verified)
        icon(ui, "check", row.cut_left(mark).centre(), mark, ui.theme().glow);
}

void rival_note_row(Ui& ui, Rect row, const RivalStatus& status) {
    const Theme& theme = ui.theme();
    if (status.lead.value_or(0) != 0) {
        const std::string lead = tr("you {}", (*status.lead > 0 ? "+" : "−") + std::to_string(std::abs(*status.lead)));
        constexpr Font font{fonts::small.size, Weight::bold};
        label(ui, row.cut_right(std::min(row.w / 2, ui.canvas().text_width(lead, font) + 1), metrics::gap_small), lead,
              {font, *status.lead > 0 ? theme.gold : theme.danger, Align::right});
    }
    const bool fits = ui.canvas().text_width(status.note, fonts::small) <= row.w;
    label(ui, row, fits ? status.note : status.short_note, {fonts::small, theme.quiet_text});
}

} // namespace

void RivalLayout::give_way_to_end_card() {
    if (card.w <= 0 || (screen.kind == ScreenLayout::Kind::beside && card.x < screen.board.x))
        return;
    if (screen.kind == ScreenLayout::Kind::beside)
        screen.status.h = card.bottom() - screen.status.y;
    card = board = {};
}

RivalLayout lay_out_with_rival(const Ui& ui, const Rect& area, LayoutNeeds needs, bool has_board) {
    const ScreenLayout plain = lay_out_screen(ui, area, needs);
    if (plain.kind == ScreenLayout::Kind::beside) {
        const std::optional<RivalLayout> column = has_board ? rival_in_column(ui, area, needs, plain) : std::nullopt;
        return column ? *column : rival_in_panel(ui, area, needs, has_board);
    }
    if (has_board && plain.kind == ScreenLayout::Kind::around) {
        for (const float height : {150.F, 110.F}) {
            RivalLayout tall = rival_in_strip(ui, area, needs, height);
            tall.board = small_board_in(tall.card);
            if (keeps_board_size(tall.screen, plain))
                return tall;
        }
    }
    const bool is_wide = plain.kind == ScreenLayout::Kind::bar && area.w >= least_for_rival_in_one_row;
    return rival_in_strip(ui, area, needs, is_wide ? rival_one_row : rival_two_rows);
}

void rival_card(Ui& ui, const RivalLayout& layout, const RivalStatus& status) {
    const Id id = key_of("rival");
    ui.canvas().fill(layout.card, ui.theme().card, std::min(metrics::card_radius, layout.card.h * 0.3F));
    ui.touch(id, layout.card, Focusable::no);
    if (!status.tooltip.empty())
        ui.offer_tooltip(id, layout.card, status.tooltip);

    Rect words = layout.card;
    if (const bool board_beneath = layout.board.w > words.w * 0.7F; board_beneath)
        words.h = rival_three_rows;
    else if (layout.board.w > 0)
        words.w = layout.board.x - words.x;
    words = words.inset(metrics::gap + 2, 0);
    if (words.h >= least_for_rival_in_three_rows) {
        Rect rest = Rect::around(words.centre(), words.w, std::min(words.h - metrics::gap_large, 80.F));
        rival_name_row(ui, rest.cut_top(caption_height), status);
        rival_note_row(ui, rest.cut_bottom(caption_height), status);
        return label(ui, rest, status.result, {fonts::title, ui.theme().gold});
    }
    const bool one_row = words.h < rival_two_rows - 1;
    Rect rest = Rect::around(words.centre(), words.w, std::min(words.h, 2 * caption_height + 2));
    Rect first = one_row ? rest.cut_left(rest.w * 0.47F, metrics::gap_huge) : rest.cut_top(rest.h / 2);
    label(ui,
          first.cut_right(std::min(first.w / 2, ui.canvas().text_width(status.result, fonts::strong) + 1),
                          metrics::gap_small),
          status.result, {fonts::strong, ui.theme().gold, Align::right});
    rival_name_row(ui, first, status);
    rival_note_row(ui, rest, status);
}

} // namespace igroteka
