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

void links(Ui& ui, Rect& rest, bool roomy, const ActionHandler& program, Shell& shell) {
    std::vector<std::pair<Control, Button>> all;
    if (roomy) {
        const Control sound = program.control(actions::sound);
        all.emplace_back(sound, Button{.icon = sound.icon(), .look = link});
        for (const Action& action : {actions::records, actions::settings, actions::help})
            all.emplace_back(program.control(action), Button{.text = tr(action.label), .look = link});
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

} // namespace

Rect header(Ui& ui, const Rect& strip, const Header& content, const ActionHandler& program, Shell& shell) {
    constexpr float least_for_links = 1000;
    Rect rest =
        Rect::around(strip.centre(), strip.w, std::max(ui.target(metrics::control_slim), strip.h - metrics::gap_large));
    const Button back{.text = content.back_text, .icon = "back", .look = link};
    if (button(ui, key_of("back"), rest.cut_left(button_width(ui, back)), back))
        shell.ask(GoBack{});
    if (content.menu)
        links(ui, rest, strip.w >= least_for_links && !ui.is_phone(), program, shell);
    if (shell.profile().failing())
        not_saving_mark(ui, rest.cut_right(rest.h));

    const Button mode{
        .text = content.choice ? content.choice->label() : "", .icon = "chevron", .look = link, .icon_follows = true};
    const float title_width = ui.canvas().text_width(content.title, fonts::title) + 2;
    const float width =
        std::min(rest.w, title_width + (!content.choice ? 0 : metrics::gap_tiny + button_width(ui, mode)));
    Rect title{std::max(rest.x, std::min(content.title_centre - width / 2, rest.right() - width)), rest.y, width,
               rest.h};
    label(ui, title.cut_left(title_width, metrics::gap_tiny), content.title, {fonts::title});
    if (content.choice)
        action_button(ui, title, *content.choice, shell, mode);
    return {rest.x, strip.y, rest.w, strip.h};
}

} // namespace igroteka
