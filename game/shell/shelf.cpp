#include "game/shell/shelf.hpp"

#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "game/shell/controls.hpp"

namespace igroteka {
namespace {

constexpr float words_height = 88;
constexpr float card_button_height = 50;
constexpr float padding = 14;

void shelf_links(Ui& ui, Rect row, float gap, Shell& shell) {
    const std::string standing = shell.daily_standing(local_day(milliseconds_since_1970()));
    if (button(ui, key_of("daily round"), row.cut_left((row.w - gap) / 2, gap),
               {.text = tr("Daily round"), .note = standing}))
        shell.ask(Screen::daily);
    if (button(ui, key_of("all records"), row.column(0, 2, metrics::gap_small),
               {.text = tr("Records"), .icon = "records", .keeps_text = true}))
        shell.ask(Screen::records);
    action_button(ui, row.column(1, 2, metrics::gap_small), fixed_control(actions::paste), shell);
}

} // namespace

Shelf::Shelf(Shell& shell) {
    for (const Game* game : shell.games()) {
        Card& added = cards_.emplace_back(Card{game, game->achievement(shell.records())});
        added.has_records = shell.records().has_any(game->kind().name);
        // Of the mode last played or, failing that, of any.
        const std::string last = shell.launcher().remembered_mode(game->kind());
        for (const std::string_view mode : game->kind().modes) {
            if (const auto best = shell.best_text(*game, mode); best && (added.best.empty() || mode == last)) {
                added.best = *best;
                added.best_mode = mode;
            }
        }
    }
}

void Shelf::words(Ui& ui, Rect box, const Card& card) {
    const Game& game = *card.game;
    label(ui, box.cut_top(34), game.title(), {fonts::title});
    if (const MatchPtr unfinished = card.unfinished.value_or(nullptr)) {
        const std::string& mode = unfinished->choice().mode;
        // The line above may name the mode of the best result.
        const bool has_best = card.achievement.empty() && !card.best.empty();
        const bool is_of_another = mode != (has_best ? card.best_mode : game.kind().modes[0]);
        std::string line =
            (is_of_another ? std::string(game.mode_title(mode)) + " · " : "") + game.summary(*unfinished);
        if (const std::size_t last_part = line.rfind(" · ");
            is_of_another && ui.canvas().text_width(line, fonts::small) > box.w)
            line.resize(last_part);
        label(ui, box.row(1, 2), line, {fonts::small});
    }
    box = box.row(0, 2);
    if (!card.achievement.empty())
        return label(ui, box, card.achievement, {fonts::small, ui.theme().gold});
    if (card.best.empty())
        return label(ui, box, card.has_records ? tr("No best with these options") : tr("No best result yet"),
                     {fonts::small, ui.theme().quiet_text});
    icon(ui, "star", box.cut_left(16, 6).centre(), 16, ui.theme().gold);
    label(ui, box.cut_left(ui.canvas().text_width(card.best, fonts::strong_caption), metrics::gap_small), card.best,
          {fonts::strong_caption, ui.theme().gold});
    label(ui, box, game.mode_title(card.best_mode), {fonts::small, ui.theme().quiet_text});
}

void Shelf::card(Ui& ui, const Rect& box, Card& card, Shell& shell) {
    const Game& game = *card.game;
    const Id id = key_of("shelf", game.kind().name);
    if (!card.unfinished)
        card.unfinished = shell.launcher().game_to_continue(game.kind());
    const bool continues = card.unfinished.value_or(nullptr) != nullptr;
    const Touch touch = ui.touch(key_of(id, "card"), box, Focusable::no);
    ui.canvas().fill(box, mix(ui.theme().card, ui.theme().raised, ui.ease(id, touch.hovered ? 0.8F : 0.F)), 22);

    Rect rest = box.inset(padding);
    const Rect cover = rest.cut_left(std::min(rest.h, rest.w * (ui.is_phone() ? 0.33F : 0.4F)), padding);
    game.draw_cover(ui, Rect::around(cover.centre(), cover.w, cover.w), shell.settings());
    words(ui, rest.cut_top(words_height - metrics::gap_small).inset(metrics::gap_tiny, 0), card);

    Rect buttons = rest.cut_bottom(ui.target(card_button_height));
    const Rect fresh = continues ? buttons.cut_right(ui.target(metrics::control_small), metrics::gap_small) : Rect{};
    const bool go_on =
        button(ui, id, buttons, {.text = continues ? tr("Continue") : tr("Play"), .look = Button::Look::accent}) ||
        touch.clicked;
    const bool anew = continues && button(ui, key_of(id, "new"), fresh, {.icon = "plus", .tooltip = tr("New game")});
    if (!go_on && !anew)
        return;
    LaunchRequest request = shell.launcher().request_to_continue(game.kind());
    request.resume = anew ? LaunchRequest::Resume::never : request.resume;
    shell.launch(std::move(request));
}

void Shelf::frame(Page& page, Shell& shell) {
    const auto count = static_cast<int>(cards_.size());
    const int columns = page.width() >= 640 ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const float gap = page.width() >= 900 ? metrics::gap_large : metrics::gap_small;
    const float links_height = page.ui().target(56);
    const float share =
        (page.area().h - links_height - gap - metrics::gap_small - metrics::gap_large) / static_cast<float>(rows) - gap;
    const float height = std::clamp(
        share, 106 + page.ui().target(card_button_height) + (page.ui().is_phone() ? metrics::gap_small : 0), 240.F);
    page.take(std::max(0.F, (share - height) * static_cast<float>(rows) * 0.4F), 0);
    shelf_links(page.ui(), page.take(links_height, gap), gap, shell);

    Rect row;
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0)
            row = page.take(height, gap);
        card(page.ui(), row.column(index % columns, columns, gap), cards_[index], shell);
    }
}

} // namespace igroteka
