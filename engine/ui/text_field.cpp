#include "engine/ui/text_field.hpp"

#include "engine/core/utf8.hpp"
#include "engine/ui/line_editor.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka {
namespace {

using Reach = LineEditor::Reach;

/// Takes the key with any of Shift and Ctrl, and says which were down.
std::optional<Modifiers> take_editing_key(Ui& ui, SDL_Keycode key) {
    const Modifiers held = ui.input().modifiers;
    return held < Modifiers::alt && ui.take_key(key, held, Repeats::yes) ? std::optional(held) : std::nullopt;
}

Reach reach_with(Modifiers held) {
    return held >= Modifiers::command ? Reach::word : Reach::character;
}

void take_caret_keys(Ui& ui, LineEditor& line) {
    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_RIGHT, SDLK_HOME, SDLK_END})
        if (const auto held = take_editing_key(ui, key))
            line.move(key == SDLK_RIGHT || key == SDLK_END,
                      key == SDLK_HOME || key == SDLK_END ? Reach::line : reach_with(*held),
                      held == Modifiers::shift || held == Modifiers::command_shift);
    if (const auto held = take_editing_key(ui, SDLK_DELETE))
        line.erase(true, reach_with(*held));
}

void take_clipboard_keys(Ui& ui, LineEditor& line) {
    if (ui.take_key(SDLK_a, Modifiers::command))
        line = {line.text(), line.text().size(), 0};
    const bool cut = ui.take_key(SDLK_x, Modifiers::command);
    if (cut || ui.take_key(SDLK_c, Modifiers::command))
        ui.copy(std::string(line.selection()));
    if (cut)
        line.insert({}, 0);
}

void take_typing(Ui& ui, LineEditor& line, std::size_t most) {
    const Input& input = ui.input();
    if (input.kind == Input::Kind::typed)
        line.insert(input.text, most);
    else if (const auto held = take_editing_key(ui, SDLK_BACKSPACE))
        line.erase(false, reach_with(*held));
    // A key that types comes as a key too, which must not also act as a shortcut.
    const bool types = input.kind == Input::Kind::key_down && !input.is_shortcut() && input.pad == Pad::none &&
                       input.key >= SDLK_SPACE && input.key != SDLK_DELETE && (input.key & SDLK_SCANCODE_MASK) == 0;
    if (types || input.kind == Input::Kind::typed)
        ui.take_input();
}

/// Where a line lies in its box, scrolled so that the caret shows.
class LineLayout {
public:
    LineLayout(Canvas& canvas, const LineEditor& line, const Rect& box, Font font, bool has_caret)
        : canvas_(canvas), line_(line), font_(font), start_{box.x, box.centre().y} {
        start_.x -= has_caret ? std::max(0.F, caret().right() - box.right()) : 0;
    }

    Point start() const { return start_; }
    Rect between(std::size_t from, std::size_t to) const {
        return {x_of(from), start_.y - font_.size * 0.625F, x_of(to) - x_of(from), font_.size * 1.25F};
    }
    Rect caret() const {
        Rect bar = between(line_.caret(), line_.caret());
        bar.w = 2;
        return bar;
    }
    std::size_t place_at(float x) const {
        std::size_t place = 0;
        for (std::string_view rest = line_.text(); !rest.empty(); place = line_.text().size() - rest.size()) {
            take_character(rest);
            if (x < between(place, line_.text().size() - rest.size()).centre().x)
                break;
        }
        return place;
    }

private:
    float x_of(std::size_t place) const {
        return start_.x + canvas_.text_width(std::string_view(line_.text()).substr(0, place), font_);
    }

    Canvas& canvas_;
    const LineEditor& line_;
    Font font_;
    Point start_;
};

/// What an input method offers stands at the caret, underlined.
void draw_line(Ui& ui, LineEditor line, const Rect& box, const TextField& field, bool hears) {
    Canvas& canvas = ui.canvas();
    const std::size_t from = line.selection_start();
    const bool composing = hears && !ui.composing().empty();
    if (composing)
        line.insert(ui.composing(), std::string::npos);
    if (line.text().empty())
        label(ui, box.inset(metrics::gap_tiny, 0), field.placeholder, {field.font, ui.theme().disabled_text});
    const LineLayout layout(canvas, line, box, field.font, hears);
    const Rect clip = canvas.clip();
    canvas.set_clip(box.clipped_to(clip));
    if (composing)
        canvas.fill(layout.between(from, line.caret()).cut_bottom(2), ui.theme().text);
    else
        canvas.fill(layout.between(from, from + line.selection().size()), ui.theme().glow.faded(0.4F));
    canvas.text(line.text(), layout.start(), field.font, ui.theme().text);
    if (hears) {
        canvas.fill(layout.caret(), ui.theme().glow);
        ui.ask_for_typing(layout.caret());
    }
    canvas.set_clip(clip);
}

} // namespace

Typing text_field(Ui& ui, Id id, const Rect& box, std::string& text, const TextField& field) {
    const auto has_caret = [&] { return ui.is_listening(id) || ui.focus() == id; };
    const bool is_open = has_caret();
    const bool hears = is_open || (field.takes_typing && ui.focus() == no_widget);
    const Caret before = is_open ? ui.caret(id) : Caret();
    LineEditor line(text, text.size() - std::min(text.size(), before.place),
                    text.size() - std::min(text.size(), before.anchor));
    Typing result = Typing::none;
    if (hears)
        take_typing(ui, line, field.most_characters);
    if (hears && !is_open && !text.empty() && ui.take_key(SDLK_a, Modifiers::command)) {
        ui.listen(id);
        line = {text, text.size(), 0};
    }
    if (is_open) {
        if (const std::string pasted = ui.take_pasted(); !pasted.empty())
            line.insert(pasted, field.most_characters);
        take_caret_keys(ui, line);
        take_clipboard_keys(ui, line);
        result = ui.take_key(SDLK_RETURN) ? Typing::entered : ui.take_key(SDLK_ESCAPE) ? Typing::escaped : result;
    }
    if (result != Typing::none)
        ui.set_focus(no_widget);
    if (ui.is_listening(id) && (result != Typing::none || (ui.focus() != no_widget && ui.focus() != id)))
        ui.listen(no_widget);
    if (line.text() != text) {
        text = line.text();
        result = Typing::changed;
    }

    Canvas& canvas = ui.canvas();
    Rect inside = box.inset(metrics::gap, 0);
    const Rect icon_box =
        inside.cut_left(field.icon.empty() ? 0 : metrics::icon, field.icon.empty() ? 0 : metrics::gap_small);
    if (const Touch touch = ui.touch(id, box); touch.held && ui.pointer()) {
        ui.listen(id);
        // A finger that drags means to scroll the page.
        if (!ui.by_finger())
            ui.claim_drag();
        line.move_to(LineLayout(canvas, line, inside, field.font, hears).place_at(ui.pointer()->x),
                     !touch.pressed && !ui.by_finger());
    }
    if (has_caret())
        ui.caret(id) = {text.size() - line.caret(), text.size() - line.anchor()};

    canvas.fill(box, ui.theme().well, metrics::radius_of(box));
    canvas.outline(box, is_open ? ui.theme().glow : ui.theme().chosen, metrics::radius_of(box), is_open ? 2 : 1);
    if (!field.icon.empty())
        icon(ui, field.icon, icon_box.centre(), metrics::icon - 2, ui.theme().quiet_text);
    draw_line(ui, line, inside, field, hears);
    return result;
}

} // namespace igroteka
