#include "game/shell/pages.hpp"
#include "game/shell/rivals_page.hpp"
#include "game/shell/sharing.hpp"

namespace igroteka {

void challenge_page(Page& page, Shell& shell) {
    const Game& game = shell.runner().game();
    const AnyMatch& match = shell.runner().match();
    const bool has_result = can_be_claimed(match, game) && (match.over() || match.standing().counts);
    label(page.ui(), page.take(metrics::control), std::string(game.title()) + " · " + game.summary(match),
          {fonts::heading, {}, Align::centre});
    page.text(game.setup_text(match.choice()), fonts::small, Align::centre);
    if (has_result)
        name_row(page, shell);
    page.take(0);
    if (button(page.ui(), key_of("send code"), page.take_controls(metrics::control_large),
               {.text = shell.platform().site_address().empty() ? tr("Copy code") : tr("Copy link"),
                .icon = "copy",
                .look = Button::Look::accent}))
        copy_code(match, true, has_result, shell);
    page.text(has_result ? tr("One line for a chat. It carries your name and result, on your word.")
                         : tr("One line for a chat. It starts the same game."),
              fonts::small, Align::centre);
    if (!has_result)
        return;
    if (button(page.ui(), key_of("send replay"), page.take_controls(metrics::control_large),
               {.text = tr("Save as a file"), .icon = "export"}))
        export_replay(match, true, shell);
    page.text(tr("The replay proves your result, and lets them race you move by move."), fonts::small, Align::centre);
}

} // namespace igroteka
