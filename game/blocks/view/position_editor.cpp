#include "game/blocks/view/position_editor.hpp"

#include "game/blocks/rules/practice.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

/// One for each shape, and then one that empties the field.
constexpr int editor_buttons = all_shapes.size() + 1;
constexpr std::string_view shape_letters = "IOTSZJLiotszjl";

} // namespace

void PositionEditor::buttons(Ui& ui, Rect& board, const Settings& settings) {
    constexpr float gap = metrics::gap_tiny;
    const int rows = board.column(0, editor_buttons, gap).w >= ui.target(metrics::control_slim) ? 1 : 2;
    const int across = editor_buttons / rows;
    const Rect strip = board.cut_bottom(static_cast<float>(rows) * (ui.target(metrics::control_small) + gap) - gap,
                                        metrics::gap_small);
    const BrickPainter painter(ui.canvas(), settings);
    for (int index = 0; index < editor_buttons; ++index) {
        const Rect box = strip.row(index / across, rows, gap).column(index % across, across, gap);
        const bool empties = index == editor_buttons - 1;
        if (button(
                ui, key_of("set up", index), box,
                {.icon = empties ? "bin" : "", .tooltip = empties ? tr("Empty the field") : tr("Add it to the queue")}))
            press(index);
        if (!empties)
            painter.shape(box, all_shapes[index], std::min(box.w / 4.8F, box.h / 3));
        if (cursor_ == Cell{index, match_.state().field.height()})
            focus_ring(ui, box, metrics::radius_of(box));
    }
}

void PositionEditor::press(int button) {
    const Bricks& field = match_.state().field;
    if (button == editor_buttons - 1) {
        Paint everything{.cells = {}, .fills = false};
        for (int index = 0; index < field.size(); ++index)
            if (field[field.cell_at(index)] != no_brick)
                everything.cells.push_back(field.cell_at(index));
        commands_.emplace_back(std::move(everything));
    } else if (queue_.size() < longest_set_queue) {
        queue_.push_back(all_shapes[button]);
        chosen_after_.push_back(match_.turns());
        commands_.emplace_back(SetQueue{queue_});
    }
}

void PositionEditor::frame(Ui& ui, const WellLayout& layout, const Settings& settings) {
    const Side& side = match_.state();
    const Touch touch = ui.touch(key_of("painting"), layout.field(), Focusable::no);
    const std::optional<Cell> pointed = ui.pointer() ? std::optional(layout.cell_at(*ui.pointer())) : std::nullopt;
    if (touch.pressed && pointed) {
        stroke_ = {.cells = {}, .fills = !side.field.contains(*pointed) || side.field[*pointed] == no_brick};
        cursor_.reset();
    }
    if (touch.held && pointed)
        follow(*pointed);
    if (!stroke_.cells.empty() && (!touch.held || ui.input().kind == Input::Kind::pointer_up))
        commands_.emplace_back(Paint{std::exchange(stroke_.cells, {}), stroke_.fills});

    Canvas& canvas = ui.canvas();
    const BoardColours colours(canvas);
    const BrickPainter painter(canvas, settings);
    for (int y = modern_hidden_rows + 1; y < side.field.height(); ++y)
        canvas.fill(layout.row(y).cut_top(1), white.faded(0.07F));
    for (const Cell cell : stroke_.cells) {
        if (stroke_.fills && side.field[cell] == no_brick)
            painter.brick(layout.cell(cell), garbage);
        if (!stroke_.fills)
            canvas.fill(layout.cell(cell), ui.theme().well.faded(0.85F));
    }
    if (const std::optional<Cell> marked = cursor_         ? cursor_
                                           : touch.hovered ? pointed
                                                           : std::nullopt;
        marked && side.field.contains(*marked))
        canvas.outline(layout.cell(*marked), ui.theme().glow, layout.pitch() * 0.2F, 2);
}

/// A quick hand skips cells, which are filled in.
void PositionEditor::follow(Cell cell) {
    const Cell from = stroke_.cells.empty() ? cell : stroke_.cells.back();
    const int steps = std::max({1, std::abs(cell.x - from.x), std::abs(cell.y - from.y)});
    for (int step = 1; step <= steps; ++step) {
        const Cell between =
            nearest_cell(mix(as_point(from), as_point(cell), static_cast<float>(step) / static_cast<float>(steps)));
        if (can_paint(match_.state(), between)) {
            std::erase(stroke_.cells, between);
            stroke_.cells.push_back(between);
        }
    }
}

void PositionEditor::steer(Move move) {
    const Bricks& field = match_.state().field;
    if (!cursor_) {
        cursor_ = {0, field.height() - 1};
        return;
    }
    const bool on_button = cursor_->y == field.height();
    if (move == Move::drop && on_button)
        press(cursor_->x);
    else if (move == Move::drop)
        commands_.emplace_back(Paint{{*cursor_}, field[*cursor_] == no_brick});
    const Cell moved = *cursor_ + Cell{(move == Move::right ? 1 : 0) - (move == Move::left ? 1 : 0),
                                       (move == Move::down ? 1 : 0) - (move == Move::rotate ? 1 : 0)};
    const int y = std::clamp(moved.y, modern_hidden_rows, field.height());
    cursor_ = {std::clamp(moved.x, 0, (y == field.height() ? editor_buttons : field.width()) - 1), y};
}

void PositionEditor::follow_undo() {
    std::erase_if(chosen_after_, [&](int turns) { return turns >= match_.turns(); });
    queue_.resize(chosen_after_.size());
}

std::string PositionEditor::advice() const {
    if (queue_.empty())
        return std::string(tr("Drag over the field to paint or erase. Press the pieces beneath it to set the queue."));
    std::string letters;
    for (const Shape shape : queue_)
        letters.append(letters.empty() ? "" : " ").push_back(shape_letters[static_cast<std::size_t>(shape)]);
    return tr("Queue: {}", letters);
}

std::vector<Shape> queue_in(std::string_view text) {
    std::vector<Shape> shapes;
    for (const char letter : text) {
        if (const std::size_t index = shape_letters.find(letter);
            index != std::string_view::npos && shapes.size() < longest_set_queue)
            shapes.push_back(all_shapes[index % all_shapes.size()]);
        else if (std::string_view(" ,\t\r\n").find(letter) == std::string_view::npos)
            return {};
    }
    return shapes;
}

} // namespace igroteka::blocks
