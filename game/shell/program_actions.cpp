#include "game/shell/program_actions.hpp"

#include "game/shell/game_actions.hpp"
#include "game/shell/navigator.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/sharing.hpp"

namespace igroteka {
namespace {

constexpr std::array<std::pair<const Action*, Screen>, 8> page_openers{{{&actions::rivals, Screen::rivals},
                                                                        {&actions::send_answer, Screen::challenge},
                                                                        {&actions::daily, Screen::daily},
                                                                        {&actions::records, Screen::records},
                                                                        {&actions::saved, Screen::saved},
                                                                        {&actions::settings, Screen::settings},
                                                                        {&actions::help, Screen::help},
                                                                        {&actions::about, Screen::about}}};

} // namespace

std::vector<Action> actions::of_program() {
    return {rivals,   daily, records, saved, copy_code, paste, sound,       full_screen,
            settings, help,  about,   more,  escape,    quit,  send_answer, try_again};
}

ActionState ProgramActions::state_of(const Action& action) const {
    if (action == actions::more)
        return {.enabled = navigator_.shows_board()};
    if ((action == actions::quit && !shell_.platform().can_quit()) ||
        (action == actions::full_screen && !shell_.platform().can_fill_screen()))
        return {.enabled = false, .hidden = true};
    if (action == actions::rivals && navigator_.replay())
        return {.enabled = false, .hidden = true};
    if (action != actions::sound)
        return {};
    const bool on = shell_.settings().flag(preferences::sound, true);
    return {.label = on ? tr("Turn the sound off") : tr("Turn the sound on"), .icon = on ? "sound" : "muted"};
}

void ProgramActions::perform(const ActionEvent& event) {
    const Action& action = event.action;
    for (const auto& [opener, page] : page_openers)
        if (action == *opener)
            return navigator_.show(navigator_.current() == page ? Screen::game : page);

    if (action == actions::copy_code)
        copy_code_on_show();
    else if (action == actions::try_again)
        shell_.launcher().request_again(shell_.runner().match());
    else if (action == actions::paste)
        shell_.platform().ask_to_paste();
    else if (action == actions::sound)
        shell_.settings().set(preferences::sound, !shell_.settings().flag(preferences::sound, true));
    else if (action == actions::full_screen)
        navigator_.full_screen() = !navigator_.full_screen();
    else if (action == actions::more)
        navigator_.set_menu_open(!navigator_.menu_open());
    else if (action == actions::escape)
        escape();
    else if (action == actions::quit)
        quitting_ = true;
}

void ProgramActions::copy_code_on_show() {
    const ReplayScreen* replay = navigator_.replay();
    const AnyMatch& match = replay ? replay->whole() : shell_.runner().match();
    copy_code(match, !replay || replay->is_own(),
              match.over() && can_be_claimed(match, shell_.catalog().game_of(match.kind())), shell_);
}

void ProgramActions::escape() {
    const bool in_game = navigator_.current() == Screen::game;
    if (navigator_.menu_open())
        navigator_.set_menu_open(false);
    else if (in_game && ui_.focus() != no_widget)
        ui_.set_focus(no_widget);
    else if (!in_game || !game_.escape())
        navigator_.go_back();
}

} // namespace igroteka
