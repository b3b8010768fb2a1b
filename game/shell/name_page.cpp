#include "game/shell/pages.hpp"

#include "engine/core/utf8.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/text_field.hpp"
#include "game/shell/preferences.hpp"

namespace igroteka {
namespace {

constexpr std::array<std::string_view, 5> alphabet_names{"ABC", "abc", "АБВ", "абв", "カナ"};
constexpr std::array<std::string_view, 5> alphabets{
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ0123456789-.",
    "abcdefghijklmnopqrstuvwxyzáčďéěíňóřšťúůýž0123456789-.",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789-.",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789-.",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨワンラリルレロャュョッーガギグゲゴザジ"
    "ズゼゾダヂヅデドバビブベボパピプペポァィゥェォ",
};

/// The letter that was pressed, if any.
std::string letter_grid(Page& page, std::string_view letters) {
    const int columns = std::clamp(
        static_cast<int>(page.width() / (page.ui().target(metrics::control_slim) + metrics::gap_tiny)), 1, 10);
    std::string pressed;
    Rect row;
    for (int index = 0; !letters.empty(); ++index) {
        std::string letter;
        append_utf8(letter, take_character(letters));
        if (index % columns == 0)
            row = page.take_controls(metrics::control_small, metrics::gap_tiny);
        if (button(page.ui(), key_of("letter", index), row.column(index % columns, columns, metrics::gap_tiny),
                   {.text = letter}))
            pressed = letter;
    }
    return pressed;
}

} // namespace

void name_page(Page& page, Shell& shell, std::optional<int>& alphabet) {
    Ui& ui = page.ui();
    std::string name = shell.launcher().player();
    const Id id = key_of("name field");
    // With the focus on a button, Space presses that.
    if ((ui.input().kind == Input::Kind::typed && ui.input().text != " ") || !ui.composing().empty())
        ui.set_focus(no_widget);
    if (ui.focus() == no_widget)
        ui.listen(id);
    page.text(tr("It goes beside your results, and into the replays that you share."));
    Rect field = page.take_controls(56);
    const Rect done_box = field.cut_right(120, metrics::gap_small);
    const Rect erase_box = field.cut_right(field.h, metrics::gap_small);
    const Typing typing = text_field(ui, id, field, name, {.font = {22}});
    const bool done = button(ui, key_of("name done"), done_box, {.text = tr("Done"), .look = Button::Look::accent}) ||
                      typing == Typing::entered || typing == Typing::escaped;
    if (button(ui, key_of("erase"), erase_box, {.icon = "erase"}) ||
        ui.take_key(SDLK_BACKSPACE, Modifiers::none, Repeats::yes))
        name.resize(without_last_character(name).size());
    if (!ui.wants_typing())
        ui.ask_for_typing(field);

    Rect row = page.take_controls(metrics::control_small);
    if (button(ui, key_of("blank"), row.cut_right(120, metrics::gap_small), {.text = tr("Space")}))
        name += ' ';
    const int shown = alphabet.value_or(current_language() == "ru" ? 2 : current_language() == "ja" ? 4 : 0);
    if (const auto chosen = segments(ui, key_of("alphabet"), row, alphabet_names, shown))
        alphabet = chosen;
    name += letter_grid(page, alphabets[alphabet.value_or(shown)]);
    if (name != shell.launcher().player()) {
        shell.settings().set(preferences::player, name);
        shell.ask([&shell] { shell.runner().sign(); });
    }
    if (done)
        shell.ask(GoBack{});
}

void name_row(Page& page, Shell& shell) {
    const std::string name = shell.launcher().player();
    if (button(page.ui(), key_of("name"), page.row(tr("Your name"), {}, page.width() * 0.5F),
               {.text = name.empty() ? tr("Player") : name, .icon = "pencil", .keeps_text = true}))
        shell.ask(Screen::name);
}

} // namespace igroteka
