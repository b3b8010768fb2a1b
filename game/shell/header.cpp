#include "game/shell/header.hpp"

#include "game/shell/program_actions.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {
namespace {

constexpr auto link = Button::Look::link;

void not_saving_mark(Ui& ui, const Rect& box) {
    const Id id = key_of("not saving");
    ui.touch(id, box, Focusable::no);
    icon(ui, "info", box.centre(), metrics::icon, ui.theme().danger);
    ui.offer_tooltip(id, box, tr("Saving is not working: progress lasts only until you quit"));
}

void links(Ui& ui, Rect& rest, const std::vector<Action>& shown, const ActionHandler& program, Shell& shell) {
    std::vector<std::pair<Control, Button>> all;
    for (const Action& action : shown) {
        const Control control = program.control(action);
        all.emplace_back(control, action == actions::sound ? Button{.icon = control.icon(), .look = link}
                                                           : Button{.text = tr(action.label), .look = link});
    }
    all.emplace_back(program.control(actions::more),
                     Button{.text = tr(actions::more.label), .icon = "menu", .look = link});
    float width = 0;
    for (const auto& [control, look] : all)
        width += button_width(ui, look);
    Rect row = rest.cut_right(width);
    for (const auto& [control, look] : all)
        action_button(ui, row.cut_left(button_width(ui, look)), control, shell, look);
}

void settings_link(Ui& ui, Rect& rest, const ActionHandler& program, Shell& shell) {
    constexpr float least_for_words = 480;
    const Control control = program.control(actions::settings);
    const Button look{.text = rest.w < least_for_words ? "" : control.label(), .icon = control.icon(), .look = link};
    action_button(ui, rest.cut_right(std::max(ui.target(), button_width(ui, look))), control, shell, look);
}

} // namespace

std::vector<Action> header_links(const Ui& ui, const Rect& strip) {
    constexpr float least_for_links = 1000;
    if (strip.w < least_for_links || ui.is_phone())
        return {};
    return {actions::sound, actions::records, actions::settings, actions::help};
}

Rect header(Ui& ui, const Rect& strip, const Header& content, const ActionHandler& program, Shell& shell) {
    Rect rest =
        Rect::around(strip.centre(), strip.w, std::max(ui.target(metrics::control_slim), strip.h - metrics::gap_large));
    const Button back{.text = content.back_text, .icon = "back", .look = link};
    if (button(ui, key_of("back"), rest.cut_left(button_width(ui, back)), back))
        shell.ask(GoBack{});
    if (content.menu)
        links(ui, rest, header_links(ui, strip), program, shell);
    if (content.links_to_settings)
        settings_link(ui, rest, program, shell);
    if (shell.profile().failing())
        not_saving_mark(ui, rest.cut_right(rest.h));

    const Button mode{
        .text = content.choice ? content.choice->label() : "", .icon = "chevron", .look = link, .icon_follows = true};
    const float title_width = ui.canvas().text_width(content.title, fonts::title) + 2;
    const float width =
        std::min(rest.w, title_width + (!content.choice ? 0 : metrics::gap_tiny + button_width(ui, mode)));
    // Close to the way back, the two would read as one phrase.
    const float leftmost = rest.x + std::min(metrics::gap_huge, rest.w - width);
    Rect title{std::max(leftmost, std::min(content.title_centre - width / 2, rest.right() - width)), rest.y, width,
               rest.h};
    label(ui, title.cut_left(title_width, metrics::gap_tiny), content.title, {fonts::title});
    if (content.choice)
        action_button(ui, title, *content.choice, shell, mode);
    return {rest.x, strip.y, rest.w, strip.h};
}

} // namespace igroteka
