#pragma once

#include "engine/play/status.hpp"

namespace igroteka {

/// The room beneath the board of a tall window that a table asks for.
float least_table_height(std::span<const TableRow> rows);
/// In one column, beside the board.
float whole_table_height(std::span<const TableRow> rows);

/// Draws a table on a card at the top of `room`, in as many columns as fit, and returns the card's height. Where that
/// is too little, rows with no value give way, from the last, and then the others, from the first.
float status_table(Ui& ui, const Rect& room, std::vector<TableRow> rows);

} // namespace igroteka
