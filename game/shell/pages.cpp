#include "game/shell/pages.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"
#include "game/shell/game_actions.hpp"
#include "game/shell/keys_page.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/program_actions.hpp"
#include "game/shell/tips.hpp"

namespace igroteka {

void help_page(Page& page, Shell& shell) {
    const Game& game = shell.runner().game();
    page.heading(tr("How to play"));
    game.help(page);
    if (button(page.ui(), key_of("teach again"), page.take_controls(),
               {.text = tr("Show the first steps again"), .icon = "hint"})) {
        show_tips_again(shell);
        shell.ask(Screen::game);
    }
    page.heading(tr("Modes"));
    for (const ModeFacts& mode : game.facts().modes)
        if (mode.listed) {
            label(page.ui(), page.take(metrics::icon, 0), tr(mode.title), {fonts::strong});
            page.text(tr(mode.description));
        }
    page.heading(tr("Records"));
    page.text(tr("Games are kept with their replays; a race or a scramble that is restarted only counts as an attempt. "
                 "Games with undo or hints are ranked apart. The computer plays in a copy, which sets no records."));
    page.heading(tr("Rivals"));
    page.text(
        tr("Under More, choose the computer, your own best or a friend to play against on the same deal. A second "
           "try at a deal is ranked with undo and hints."));
    page.heading(tr("Keys"));
    const GameActions handler(shell, page.ui());
    std::vector<Action> of_mode = handler.keys().actions();
    std::erase_if(of_mode, [&](const Action& action) { return handler.state_of(action).hidden; });
    key_rows(page, handler.keys(), of_mode);
    page.key_row("Tab", tr("Go from button to button"));
    const KeyMap everywhere({}, actions::of_program());
    key_rows(page, everywhere, everywhere.actions());
    controller_rows(page, of_mode);
    page.heading(tr("About"));
    about_page(page, shell);
}

void about_page(Page& page, Shell& shell) {
    Rect row = page.take(96, metrics::gap);
    page.ui().canvas().picture({"icon"}, row.cut_left(row.h, 2 * metrics::gap));
    label(page.ui(), row, tr("Igroteka"), {fonts::banner});
    page.text(tr("Igroteka {}. Free software under the MIT licence. The typefaces Inter and M PLUS 1 are under the SIL "
                 "Open Font License.",
                 IGROTEKA_VERSION));
    page.text(tr("Every game saves itself as you play, and stays on this computer."));
    if (const StoragePtr& storage = shell.profile().storage())
        page.text(utf8_of(storage->file_of({})), fonts::small);
}

const Game* game_tabs(Page& page, Id id, const Game& taken, const Shell& shell) {
    std::vector<std::string_view> titles;
    for (const Game* game : shell.games())
        titles.push_back(game->title());
    const auto chosen = segments(page.ui(), id, page.take_controls(), titles, place_among(shell.games(), &taken));
    return chosen ? shell.games()[*chosen] : nullptr;
}

void modes_page(Page& page, Shell& shell) {
    const Game& game = shell.runner().game();
    const std::string current = shell.runner().match().choice().mode;
    game.option_rows(page, shell.settings(), current);
    for (const std::string_view mode : game.kind().modes) {
        const ModeFacts& facts = game.mode(mode);
        if (!facts.listed && mode != current)
            continue;
        Page::Picture picture;
        if (game.facts().pictures_modes)
            picture = [&](const Rect& box) { game.draw_mode(page.ui(), box, mode); };
        if (page.option_row(key_of("mode", mode), tr(facts.title), tr(facts.description),
                            shell.best_text(game, mode).value_or(""), mode == current, picture)) {
            shell.ask([&shell, mode] {
                if (!shell.launcher().change_mode(shell.runner().shared_match(), mode))
                    shell.ask(Screen::game);
            });
        }
        page.set_in([&] { game.mode_rows(page, shell, mode); });
    }
}

} // namespace igroteka
