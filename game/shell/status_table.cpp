#include "game/shell/status_table.hpp"

#include "game/shell/status_panel.hpp"

#include <algorithm>

namespace igroteka {
namespace {

constexpr metrics::Fluid table_row_height{19, 28};
constexpr float least_table_column = 230;

/// Details stand first. The last row that is still empty goes, or else the first of all.
void keep_rows_that_fit(std::vector<TableRow>& rows, int most) {
    while (std::ssize(rows) > most) {
        const bool has_details = std::ranges::any_of(rows, &TableRow::is_detail);
        const auto unfilled = std::find_if(rows.rbegin(), rows.rend(), [&](const TableRow& row) {
            return row.value.empty() && row.is_detail == has_details;
        });
        rows.erase(unfilled == rows.rend() ? rows.begin() : std::prev(unfilled.base()));
    }
}

} // namespace

float least_table_height(std::span<const TableRow> rows) {
    constexpr std::size_t most_lines = 3;
    const auto lines = static_cast<float>(std::min((rows.size() + 1) / 2, most_lines));
    return rows.empty() ? 0 : lines * table_row_height.least + 2 * metrics::gap_small;
}

float whole_table_height(std::span<const TableRow> rows) {
    return static_cast<float>(rows.size()) * table_row_height.at(0.5F) + 2 * metrics::gap_small;
}

float status_table(Ui& ui, const Rect& room, std::vector<TableRow> rows) {
    const Rect inside = room.inset(metrics::gap + 2, metrics::gap_small);
    const int most_lines = static_cast<int>((inside.h + 1) / table_row_height.least);
    const int most_columns = std::max(1, static_cast<int>(inside.w / least_table_column));
    keep_rows_that_fit(rows, most_lines * most_columns);
    if (rows.empty())
        return 0;
    const auto count = static_cast<int>(rows.size());
    const int columns = std::min(most_columns, (count + most_lines - 1) / most_lines);
    const int lines = (count + columns - 1) / columns;
    const float height = std::min(inside.h, table_row_height.usual * static_cast<float>(lines));
    const Rect card{room.x, room.y, room.w, height + 2 * metrics::gap_small};
    ui.canvas().fill(card, ui.theme().card, metrics::radius_of(card));
    ui.mark(key_of("table"), card);

    const Rect all{inside.x, inside.y, inside.w, height};
    const bool roomy = all.row(0, lines).h > 22 && all.column(0, columns).w > 280;
    const Font font = roomy ? fonts::caption : fonts::fine;
    const Font bold{font.size, Weight::bold};
    float value_width = 0;
    float note_width = 0;
    for (const TableRow& row : rows) {
        value_width = std::max(value_width, ui.canvas().text_width(row.value.empty() ? no_value : row.value, bold));
        note_width = std::max(note_width, ui.canvas().text_width(row.note, font));
    }
    for (int index = 0; index < count; ++index) {
        const TableRow& row = rows[index];
        Rect rest = all.column(index / lines, columns, metrics::gap_large).row(index % lines, lines);
        if (note_width > 0)
            label(ui, rest.cut_right(note_width, metrics::gap_small), row.note,
                  {font, colour_of(ui.theme(), row.tone), Align::right});
        label(ui, rest.cut_right(value_width, metrics::gap_tiny), row.value.empty() ? no_value : row.value,
              {bold, row.value.empty() ? ui.theme().quiet_text : ui.theme().text, Align::right});
        label(ui, rest, row.label, {font, ui.theme().quiet_text});
    }
    return card.h;
}

} // namespace igroteka
