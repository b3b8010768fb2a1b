#include "game/shell/welcome_page.hpp"

#include "engine/ui/panel.hpp"
#include "game/shell/preferences.hpp"

#include <algorithm>

namespace igroteka {
namespace {

class WelcomePage final : public GamePage {
public:
    explicit WelcomePage(Shell& shell) : shell_(shell), game_(shell.runner().game()) {}

    std::string_view title() const override { return tr("How will you play?"); }

    void frame(Ui& ui, const Rect& area) override {
        constexpr Point largest{760, 720};
        const std::vector<FirstChoice>& choices = game_.facts().first_choices;
        const Rect room = area.inset(window_margin(ui.canvas().bounds()), metrics::gap_small);
        Rect all = Rect::around(room.centre(), std::min(room.w, largest.x), std::min(room.h, largest.y));
        paragraph(ui, all.cut_bottom(metrics::control_slim),
                  tr("You can change the mode at any time, beside the game's name."),
                  {fonts::small, ui.theme().quiet_text, Align::centre});
        const auto count = static_cast<int>(choices.size());
        float words = 0;
        for (const FirstChoice& choice : choices)
            words = std::max(words, paragraph_height(ui, tr(choice.description), fonts::small,
                                                     all.column(0, count, metrics::gap).w - 2 * metrics::gap));
        for (int index = 0; index < count; ++index)
            card(ui, all.column(index, count, metrics::gap), choices[index], words);
        if (ui.focus() == no_widget && ui.take_confirm())
            choose(choices.front().mode);
    }

private:
    void card(Ui& ui, const Rect& box, const FirstChoice& choice, float description_height) {
        const Id id = key_of("first choice", choice.mode);
        const Touch touch = ui.touch(id, box);
        ui.canvas().fill(box, mix(ui.theme().card, ui.theme().raised, ui.ease(id, touch.hovered ? 1.F : 0.F)),
                         metrics::card_radius);
        Rect rest = box.inset(metrics::gap);
        paragraph(ui, rest.cut_bottom(description_height), tr(choice.description),
                  {fonts::small, ui.theme().quiet_text, Align::centre});
        label(ui, rest.cut_bottom(metrics::control_slim, metrics::gap_small), tr(choice.title),
              {fonts::title, {}, Align::centre});
        game_.draw_mode(ui, rest, choice.mode);
        if (touch.focused)
            focus_ring(ui, box, metrics::card_radius);
        if (touch.clicked)
            choose(choice.mode);
    }

    void choose(std::string_view mode) {
        shell_.ask([&shell = shell_, mode] {
            if (!shell.launcher().change_mode(shell.runner().shared_match(), mode))
                shell.ask(Screen::game);
        });
    }

    Shell& shell_;
    const Game& game_;
};

} // namespace

std::unique_ptr<GamePage> welcome_page(Shell& shell) {
    const Game& game = shell.runner().game();
    const bool has_played = shell.settings().values().contains(preferences::tip_of(game.kind().name));
    if (game.facts().first_choices.empty() || !shell.teaching() || has_played || !shell.launcher().mode_is_unchosen())
        return nullptr;
    return std::make_unique<WelcomePage>(shell);
}

} // namespace igroteka
