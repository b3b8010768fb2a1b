#include "engine/ui/text_field.hpp"

#include "engine/core/utf8.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka {
namespace {

std::size_t characters_in(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count)
        take_character(text);
    return count;
}

std::size_t first_character_size(std::string_view text) {
    const std::size_t size = text.size();
    if (size > 0)
        take_character(text);
    return size - text.size();
}

/// The text on each side of the caret.
struct Halves {
    std::string before;
    std::string after;

    void insert(std::string_view typed, std::size_t most) {
        for (std::size_t count = characters_in(before + after); !typed.empty() && count < most; ++count) {
            const char32_t code = take_character(typed);
            append_utf8(before, code < U' ' ? U' ' : code);
        }
    }
    void put_caret_at(std::size_t place) {
        const std::string whole = before + after;
        before = whole.substr(0, place);
        after = whole.substr(place);
    }
};

void take_caret_keys(Ui& ui, Halves& text) {
    const auto key = [&](SDL_Keycode code) { return ui.take_key(code, Modifiers::none, Repeats::yes); };
    if (key(SDLK_LEFT))
        text.put_caret_at(without_last_character(text.before).size());
    else if (key(SDLK_RIGHT))
        text.put_caret_at(text.before.size() + first_character_size(text.after));
    else if (key(SDLK_HOME))
        text.put_caret_at(0);
    else if (key(SDLK_END))
        text.put_caret_at(text.before.size() + text.after.size());
    else if (key(SDLK_DELETE))
        text.after.erase(0, first_character_size(text.after));
}

void take_typing(Ui& ui, Halves& text, std::size_t most) {
    const Input& input = ui.input();
    if (input.kind == Input::Kind::typed)
        text.insert(input.text, most);
    else if (ui.take_key(SDLK_BACKSPACE, Modifiers::none, Repeats::yes))
        text.before.resize(without_last_character(text.before).size());
    else if (ui.take_key(SDLK_BACKSPACE, Modifiers::command))
        text.before.clear();
    // A key that types comes as a key too, which must not also act as a shortcut.
    const bool types = input.kind == Input::Kind::key_down && !input.is_shortcut() && input.pad == Pad::none &&
                       input.key >= SDLK_SPACE && input.key != SDLK_DELETE && (input.key & SDLK_SCANCODE_MASK) == 0;
    if (types || input.kind == Input::Kind::typed)
        ui.take_input();
}

std::size_t place_at(Canvas& canvas, std::string_view text, Font font, float x) {
    std::size_t place = 0;
    for (float left = 0; place < text.size();) {
        const std::size_t next = place + first_character_size(text.substr(place));
        const float right = canvas.text_width(text.substr(0, next), font);
        if (x < (std::exchange(left, right) + right) / 2)
            break;
        place = next;
    }
    return place;
}

} // namespace

Typing text_field(Ui& ui, Id id, const Rect& box, std::string& text, const TextField& field) {
    Canvas& canvas = ui.canvas();
    const bool is_open = ui.is_listening(id) || ui.focus() == id;
    const bool hears = is_open || (field.takes_typing && ui.focus() == no_widget);
    Halves halves{text, {}};
    halves.put_caret_at(is_open ? text.size() - std::min(text.size(), ui.bytes_after_caret(id)) : text.size());
    Typing result = Typing::none;
    if (hears) {
        ui.ask_for_typing();
        take_typing(ui, halves, field.most_characters);
    }
    if (is_open) {
        halves.insert(ui.take_pasted(), field.most_characters);
        take_caret_keys(ui, halves);
        result = ui.take_key(SDLK_RETURN) ? Typing::entered : ui.take_key(SDLK_ESCAPE) ? Typing::escaped : result;
    }
    if (result != Typing::none)
        ui.set_focus(no_widget);
    if (ui.is_listening(id) && (result != Typing::none || (ui.focus() != no_widget && ui.focus() != id)))
        ui.listen(no_widget);
    if (halves.before + halves.after != text) {
        text = halves.before + halves.after;
        result = Typing::changed;
    }

    Rect line = box.inset(metrics::gap, 0);
    const Rect icon_box =
        line.cut_left(field.icon.empty() ? 0 : metrics::icon, field.icon.empty() ? 0 : metrics::gap_small);
    const float start = line.x - (hears ? std::max(0.F, canvas.text_width(halves.before, field.font) + 2 - line.w) : 0);
    if (const Touch touch = ui.touch(id, box); touch.held && ui.pointer()) {
        ui.listen(id);
        halves.put_caret_at(place_at(canvas, text, field.font, ui.pointer()->x - start));
    }
    if (ui.is_listening(id) || ui.focus() == id)
        ui.bytes_after_caret(id) = halves.after.size();

    canvas.fill(box, ui.theme().well, metrics::radius_of(box));
    canvas.outline(box, is_open ? ui.theme().glow : ui.theme().chosen, metrics::radius_of(box), is_open ? 2 : 1);
    if (!field.icon.empty())
        icon(ui, field.icon, icon_box.centre(), metrics::icon - 2, ui.theme().quiet_text);
    if (text.empty())
        label(ui, line.inset(metrics::gap_tiny, 0), field.placeholder, {field.font, ui.theme().disabled_text});
    const Rect clip = canvas.clip();
    canvas.set_clip(line.clipped_to(clip));
    canvas.text(text, {start, line.centre().y}, field.font, ui.theme().text);
    if (hears)
        canvas.fill(Rect::around({start + canvas.text_width(halves.before, field.font) + 1, line.centre().y}, 2,
                                 field.font.size * 1.25F),
                    ui.theme().glow);
    canvas.set_clip(clip);
    return result;
}

} // namespace igroteka
