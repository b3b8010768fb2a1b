#include "game/shell/rivals_page.hpp"

#include "engine/storage/results.hpp"
#include "game/shell/controls.hpp"
#include "game/shell/file_page.hpp"
#include "game/shell/pages.hpp"
#include "game/shell/rival_words.hpp"
#include "game/shell/sharing.hpp"

namespace igroteka {
namespace {

bool is_replay_file(const Path& file) {
    return extension_of(file) == replay_extension;
}

/// A game under way goes on, since its rival plays it from the start. A finished one gives way to the next.
void choose_rival(std::optional<Rival> rival, Shell& shell) {
    shell.ask([&shell, rival = std::move(rival)] {
        GameRunner& runner = shell.runner();
        if (rival && (runner.match().over() || runner.match().info().unranked))
            return shell.launcher().request_next_against(runner.shared_match(), *rival);
        if (!runner.match().over())
            runner.set_rival(rival);
        shell.ask(Screen::game);
    });
}

void race_own_best(Shell& shell) {
    const AnyMatch& match = shell.runner().match();
    shell.on_file_queue([&shell, storage = shell.profile().storage(), saved = shell.profile().save_now(),
                         kind = &match.kind(), category = match.standing().category]() -> Services::Reply {
        saved.wait();
        if (const MatchPtr best = best_game_in(*storage, *kind, category))
            return [&shell, best](Services& /*services*/) { play_against(*best, true, shell); };
        return notice_reply(translatable("The replay of that result is no longer here."));
    });
}

void computer_rows(Page& page, const std::optional<Rival>& rival, Shell& shell) {
    constexpr std::array<std::pair<Rival::Kind, std::string_view>, 3> strengths{
        {{Rival::Kind::easy, translatable("Makes many mistakes. Good for your first games.")},
         {Rival::Kind::medium, translatable("A fair game. It also sets the par in the daily round.")},
         {Rival::Kind::hard, translatable("Seldom wrong.")}}};
    page.heading(tr("Computer"));
    page.text(tr("The computer plays the same deal by the same rules, and sees only what you would."), fonts::small);
    for (const auto& [kind, description] : strengths)
        if (page.option_row(key_of("rival", name_of(kind)), strength_title(kind), tr(description), {},
                            rival && rival->kind == kind))
            choose_rival(Rival{kind}, shell);
}

void friend_rows(Page& page, bool has_result, Shell& shell) {
    page.heading(tr("A friend"));
    page.text(tr("Paste their code, or open their replay and play the same deal."), fonts::small);
    const Rect row = page.take_controls();
    action_button(page.ui(), row.column(0, 2, metrics::gap_small), fixed_control(actions::paste), shell);
    if (button(page.ui(), key_of("open replay"), row.column(1, 2, metrics::gap_small),
               {.text = tr("Open a replay"), .icon = "folder", .keeps_text = true}))
        ask_for_file({translatable("Open a replay"), translatable("Rivals"), Screen::rivals, is_replay_file,
                      [&shell](const Path& file) { open_files({file}, shell); }},
                     shell);
    if (button(page.ui(), key_of("challenge"), page.take_controls(),
               {.text = has_result ? tr("Challenge a friend") : tr("Send to a friend"), .icon = "flag"}))
        shell.ask(Screen::challenge);
}

} // namespace

void rivals_page(Page& page, Shell& shell) {
    const Game& game = shell.runner().game();
    const AnyMatch& match = shell.runner().match();
    const std::optional<Rival>& rival = match.info().rival;
    const Rivalry rivalry = game.rivalry(match.choice());
    if (!rivalry.possible) {
        page.text(tr("A rival cannot be added to this mode."));
        return friend_rows(page, false, shell);
    }
    if (rival && !match.over() &&
        button(page.ui(), key_of("no rival"), page.row(tr("Rival: {}", rival_title(*rival)), {}, page.width() * 0.45F),
               {.text = tr("Play alone")}))
        choose_rival(std::nullopt, shell);
    if (rivalry.computer)
        computer_rows(page, rival, shell);
    if (const auto best = shell.records().best_for(match); best && shell.profile().storage()) {
        page.heading(tr("Yourself"));
        if (page.option_row(key_of("rival", name_of(Rival::Kind::best)), tr("Your best"),
                            tr("Play that game again, with your old self beside you."),
                            game.result_text(match.standing().category, *best),
                            rival && rival->kind == Rival::Kind::best))
            race_own_best(shell);
    }
    friend_rows(page, true, shell);
}

} // namespace igroteka
