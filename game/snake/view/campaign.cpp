#include "game/snake/view/campaign.hpp"

#include "engine/play/scrolling_page.hpp"
#include "engine/ui/cards.hpp"
#include "game/snake/rules/rounds.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/snake/view/look.hpp"

namespace igroteka::snake {
namespace {

constexpr CardGrid level_cards{.count = level_count, .least_width = 150, .aspect = 0.86F};

void draw_level_picture(Ui& ui, const Rect& box, int level, const Palette& palette) {
    const Setup setup = Rules::configure({"campaign", request_for_level(level).options});
    Events unheard;
    draw_still_field(ui.canvas(), box, setup, Rules::start(setup, unheard), palette);
}

/// True if it was pressed.
bool level_card(Ui& ui, const Rect& box, int level, bool is_open, Services& services) {
    const int stars = best_stars(services.records(), level);
    const bool is_current = level == services.settings().number(level_setting, 1, 1, level_count);
    ChoiceCard card;
    ui.untouchable_if(!is_open, [&] { card = choice_card(ui, key_of("level", level), box, is_current); });
    const Rect picture = card.picture.cut_top(card.picture.w, metrics::gap_tiny);
    const std::string number = std::to_string(level);
    if (ui.drawing())
        draw_level_picture(ui, picture, level, Palette(services.settings()));
    if (!is_open) {
        ui.canvas().fill(picture.inset(-1), ui.theme().card.faded(0.72F));
        icon(ui, "lock", card.picture.centre() + Point{0, 3}, metrics::icon, ui.theme().quiet_text);
        label(ui, card.caption, number, {fonts::small, ui.theme().disabled_text, Align::centre});
        return false;
    }
    const Rect row = Rect::around(card.picture.centre() + Point{0, 3}, most_stars * metrics::icon, metrics::icon);
    for (int star = 0; star < most_stars; ++star)
        icon(ui, "star", row.column(star, most_stars).centre(), metrics::icon - 2,
             star < stars ? ui.theme().gold : ui.theme().chosen);
    label(ui, card.caption, number + ". " + std::string(tr(level_numbered(level).design.title)),
          {fonts::small, ui.theme().text, Align::centre});
    return card.clicked;
}

} // namespace

int best_stars(const Records& records, int level) {
    const std::optional<Records::Best> missed = records.best_in(kind().name, missed_stars_category(level));
    return missed ? most_stars - static_cast<int>(std::clamp<std::int64_t>(missed->value, 0, most_stars - 1)) : 0;
}

int total_stars(const Records& records) {
    int stars = 0;
    for (int level = 1; level <= level_count; ++level)
        stars += best_stars(records, level);
    return stars;
}

int last_open_level(const Records& records) {
    int finished = level_count;
    while (finished > 0 && best_stars(records, finished) == 0)
        --finished;
    return std::min(level_count, finished + 2);
}

std::string stars_text(const Records& records) {
    return tr("★ {} of {}", std::to_string(total_stars(records)), std::to_string(most_stars * level_count));
}

LaunchRequest request_for_level(int level) {
    return {&kind(), "campaign", {{"level", std::to_string(level)}}};
}

void level_grid(Page& page, Services& services) {
    const int last_open = last_open_level(services.records());
    page.heading(stars_text(services.records()));
    level_cards.lay_out(page, [&](int index, const Rect& box) {
        if (level_card(page.ui(), box, index + 1, index < last_open, services))
            services.launch(request_for_level(index + 1));
    });
}

std::unique_ptr<GamePage> make_levels_page(Services& services) {
    const auto row_before_current = [index = services.settings().number(level_setting, 1, 1, level_count) -
                                             1](const Page& page) {
        return level_cards.offset_of(page, std::max(0, index - level_cards.columns(page)));
    };
    return std::make_unique<ScrollingPage>(
        translatable("Campaign"), [&services](Page& page) { level_grid(page, services); }, row_before_current);
}

} // namespace igroteka::snake
