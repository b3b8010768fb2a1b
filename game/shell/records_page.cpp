#include "game/shell/records_page.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/document.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/panel.hpp"
#include "game/shell/pages.hpp"

namespace igroteka {
namespace {

constexpr int rows_at_a_time = 10;

std::string remarks_on(const Result& result) {
    const MatchInfo& info = result.info;
    // Translators: a strftime format.
    std::string text = info.started > 0 ? local_time(info.started, tr("%Y-%m-%d, %H:%M")) : "";
    for (const auto& [applies, remark] :
         {std::pair(info.daily != 0, tr("daily")), std::pair(info.undone, tr("undo")),
          std::pair(info.hinted, tr("hints")), std::pair(info.retried, tr("second try")),
          std::pair(info.unranked, tr("unranked")), std::pair(!result.over, tr("unfinished"))})
        if (applies)
            text.append(text.empty() ? "" : " · ").append(remark);
    return text;
}

/// `Request` is for its replay or its review.
template <class Request>
void open_result(const Path& name, Shell& shell) {
    shell.on_file_queue([&shell, name, storage = shell.storage(),
                         kinds = shell.catalog().kinds()]() -> Services::Reply {
        try {
            return
                [&shell, match = open_save(storage->read(name, save_format.limit_mib), kinds)](Services& /*services*/) {
                    shell.ask(Request{match, true});
                };
        } catch (const BadInput& error) {
            return [name, error](Services& services) { services.notify(refusal_text(name, error)); };
        }
    });
}

void attempts_row(Page& page, std::int64_t attempts) {
    if (attempts > 0)
        page.text(tr_count("And {} attempt that was restarted.", "And {} attempts that were restarted.", attempts),
                  fonts::small, Align::centre);
}

std::string title_of(const Game& game, const Results& results, const std::string& category) {
    try {
        return game.setup_text(results.categories.at(category));
    } catch (const BadInput&) {
        return category;
    }
}

/// A score of 0 is no record, but is a result.
bool has_value(const Result& result) {
    return result.counts || (result.over && !result.lower_is_better);
}

/// A record whose game is no longer among the saves still heads its list.
void add_lost_record(std::vector<Result>& ranking, const std::optional<Records::Best>& best) {
    if (best && (ranking.empty() || best->beats({ranking[0].value})))
        ranking.insert(ranking.begin(), {.info = {best->started}, .value = best->value, .counts = true, .over = true});
}

} // namespace

RecordsPage::RecordsPage(Shell& shell) : saved_(shell.profile().save_now()) {
    choose_game(shell.runner().game(), shell);
}

void RecordsPage::choose_game(const Game& game, Shell& shell) {
    game_ = &game;
    statistics_.reset();
    part_.reset();
    asked_at_ = Ui::never;
    job_.start([saved = saved_, storage = shell.storage(), kind = &game.kind(),
                writes = shell.profile().storage() != nullptr](const Cancel& cancel) {
        saved.wait();
        return storage ? gather_results(*storage, *kind, writes, cancel) : Results();
    });
}

void RecordsPage::choose_category(int index, Shell& shell) {
    category_ = index;
    const std::string& category = categories_[index];
    Statistics& shown = statistics_.emplace(results_, category);
    page_is_shared_ = !results_.categories.contains(category);
    category_title_ = page_is_shared_ ? std::string(game_->mode_title(category)) : title_of(*game_, results_, category);
    attempts_ = shell.records().attempts_in(game_->kind().name, category);
    points_.clear();
    for (const Result& game : shown.games) {
        lower_is_better_ = game.lower_is_better;
        if (has_value(game) && !game.info.unranked && !page_is_shared_)
            points_.push_back({game.value, game.info.aided()});
    }
    add_lost_record(shown.unaided, shell.records().best_in(game_->kind().name, category, false));
    add_lost_record(shown.aided, shell.records().best_in(game_->kind().name, category, true));
    list_ = page_is_shared_          ? List::recent
            : !shown.unaided.empty() ? List::unaided
            : !shown.aided.empty()   ? List::aided
                                     : List::recent;
    rows_ = rows_at_a_time;
}

void RecordsPage::gather_pages(Shell& shell) {
    results_ = job_.take();
    names_.clear();
    for (Result& result : results_.all) {
        if (std::string page = game_->records_page_of(result.category); page != result.category) {
            names_[result.file] = title_of(*game_, results_, result.category);
            result.category = std::move(page);
        }
    }
    categories_ = categories_by_recency(results_);
    part_ = game_->make_records_part(shell);
    const Statistics all(results_, std::nullopt);
    totals_ = tr("In all: {}, {}", tr_count("{} game", "{} games", std::ssize(all.games)),
                 clock_text(all.play_time / ticks_per_second));
    const auto in_play = std::find(categories_.begin(), categories_.end(),
                                   game_->records_page_of(shell.runner().match().standing().category));
    if (!categories_.empty())
        choose_category(in_play == categories_.end() ? 0 : static_cast<int>(in_play - categories_.begin()), shell);
}

void RecordsPage::frame(Page& page, Shell& shell) {
    Ui& ui = page.ui();
    if (const Game* chosen = game_tabs(page, key_of("records game"), *game_, shell))
        choose_game(*chosen, shell);
    if (ui.has_ended(job_))
        gather_pages(shell);
    if (job_.busy()) {
        asked_at_ = std::min(asked_at_, ui.now());
        if (waiting_card(ui, page.take(200), tr("Reading your games…"), asked_at_, job_.progress()))
            shell.ask(Screen::game);
        return;
    }
    if (!statistics_) {
        paragraph(ui, page.take(200), tr("No games yet.\nYour best results, progress and replays will gather here."),
                  {fonts::body, ui.theme().quiet_text, Align::centre});
        attempts_row(page, shell.records().attempts_in(game_->kind().name, shell.runner().match().standing().category));
    } else {
        category_row(page, shell);
        figures(page);
        attempts_row(page, attempts_);
        list(page, shell);
        chart(page);
        if (part_)
            part_->rows(page, categories_[category_]);
        page.text(totals_, fonts::small, Align::centre);
    }
    name_row(page, shell);
}

void RecordsPage::category_row(Page& page, Shell& shell) {
    Rect row = page.take_controls();
    const auto count = static_cast<int>(categories_.size());
    const Rect before = row.cut_left(page.ui().target(56), metrics::gap_small);
    const Rect after = row.cut_right(page.ui().target(56), metrics::gap_small);
    if (count > 1) {
        if (button(page.ui(), key_of("category before"), before, {.icon = "left"}))
            choose_category((category_ + count - 1) % count, shell);
        if (button(page.ui(), key_of("category after"), after, {.icon = "right"}))
            choose_category((category_ + 1) % count, shell);
        label(page.ui(), row.cut_bottom(16), std::to_string(category_ + 1) + " / " + std::to_string(count),
              {fonts::tiny, page.ui().theme().quiet_text, Align::centre});
    }
    label(page.ui(), row, category_title_, {fonts::heading, page.ui().theme().text, Align::centre});
}

std::string RecordsPage::value_text(std::int64_t value) const {
    return game_->result_text(categories_[category_], {value, 0, lower_is_better_});
}

bool RecordsPage::was_lost(const Result& result) const {
    return result.over && !has_value(result) && game_->can_be_lost(result.category);
}

std::pair<std::string_view, std::string> RecordsPage::games_figure(std::span<const Result> games) const {
    const std::string played = std::to_string(games.size());
    if (std::ranges::none_of(games, [this](const Result& game) { return was_lost(game); }))
        return {tr("Games played"), played};
    return {tr("Games won"), std::to_string(std::ranges::count_if(games, &Result::counts)) + " / " + played};
}

void RecordsPage::figures(Page& page) const {
    double sum = 0;
    for (const ChartPoint& point : points_)
        sum += static_cast<double>(point.value);
    const std::array<std::pair<std::string_view, std::string>, 3> cards{{
        games_figure(statistics_ ? std::span<const Result>(statistics_->games) : std::span<const Result>()),
        {tr("Time played"), clock_text(statistics_ ? statistics_->play_time / ticks_per_second : 0)},
        {tr("Average"),
         points_.empty() ? std::string(no_value) : value_text(std::llround(sum / static_cast<double>(points_.size())))},
    }};
    figure_cards(page.ui(), page.take(84), std::span(cards).first(page_is_shared_ ? 2 : 3));
}

void RecordsPage::chart(Page& page) const {
    if (points_.size() < 2)
        return;
    const Rect room = captioned_card(page.ui(), page.take(180), tr("Game by game, and the best so far"));
    progress_chart(page.ui(), room, points_, lower_is_better_,
                   [this](std::int64_t value) { return value_text(value); });
}

void RecordsPage::list(Page& page, Shell& shell) {
    const std::array names{tr("Unaided"), tr("With undo or hints"), tr("Recent")};
    if (page_is_shared_) {
        page.heading(names.back());
    } else if (const auto chosen =
                   segments(page.ui(), key_of("records list"), page.take_controls(), names, static_cast<int>(list_))) {
        list_ = static_cast<List>(*chosen);
        rows_ = rows_at_a_time;
    }
    if (!statistics_)
        return;
    const auto& results = list_ == List::unaided ? statistics_->unaided
                          : list_ == List::aided ? statistics_->aided
                                                 : statistics_->games;
    const auto count = static_cast<int>(results.size());
    if (count == 0)
        label(page.ui(), page.take(64), tr("No best result yet"),
              {fonts::body, page.ui().theme().quiet_text, Align::centre});
    for (int index = 0; index < std::min(rows_, count); ++index)
        result_row(page, shell, results[list_ == List::recent ? count - 1 - index : index], index + 1);
    if (count > rows_ && button(page.ui(), key_of("more results"), page.take_controls(), {.text = tr("Show more")}))
        rows_ += 2 * rows_at_a_time;
}

void RecordsPage::result_row(Page& page, Shell& shell, const Result& result, int place) const {
    Ui& ui = page.ui();
    Rect box = page.take_controls(62, 6);
    if (game_->facts().reviews) {
        const Rect side = box.cut_right(box.h, 6);
        if (!result.file.empty() && button(ui, key_of("review result", place), side,
                                           {.icon = actions::review.icon, .tooltip = tr(actions::review.label)}))
            open_result<ReviewRequest>(path_from_utf8(result.file), shell);
    }
    const Id id = key_of("result", place);
    const Touch touch = result.file.empty() ? Touch{} : ui.touch(id, box);
    if (touch.clicked)
        open_result<ReplayRequest>(path_from_utf8(result.file), shell);
    if (!page.in_view(box))
        return;
    const bool first = place == 1 && list_ != List::recent;
    ui.canvas().fill(box, mix(ui.theme().card, ui.theme().raised, ui.ease(id, touch.hovered ? 0.6F : 0.F)),
                     metrics::button_radius);
    Rect rest = box.inset(metrics::gap, metrics::gap_small);
    const Rect badge = rest.cut_left(list_ == List::recent ? 0 : 36, metrics::gap_small);
    if (first)
        icon(ui, "star", badge.centre(), 22, ui.theme().gold);
    else if (list_ != List::recent)
        label(ui, badge, std::to_string(place), {fonts::body, ui.theme().quiet_text, Align::centre});
    if (const Rect play = rest.cut_right(36, metrics::gap_small); !result.file.empty())
        icon(ui, "replay", play.centre(), 24, touch.hovered ? ui.theme().text : ui.theme().quiet_text);
    const std::string value =
        has_value(result) ? value_text(result.value) : std::string(was_lost(result) ? tr("Lost") : no_value);
    constexpr Font large = fonts::heading;
    label(ui, rest.cut_right(ui.canvas().text_width(value, large), metrics::gap), value,
          {large, first ? ui.theme().gold : ui.theme().text});
    const std::string& name = page_is_shared_ ? names_.at(result.file) : result.info.player;
    label(ui, rest.cut_top(26), name.empty() ? tr("Player") : name, {});
    label(ui, rest, remarks_on(result), {fonts::fine, ui.theme().quiet_text});
    ui.offer_tooltip(id, box, tr("Watch the replay"));
    if (touch.focused)
        focus_ring(ui, box, metrics::button_radius);
}

} // namespace igroteka
