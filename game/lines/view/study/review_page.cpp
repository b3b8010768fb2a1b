#include "game/lines/view/study/review_page.hpp"

#include "engine/core/job.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/panel.hpp"
#include "game/lines/rules/study/grading.hpp"
#include "game/lines/view/study/practice.hpp"
#include "game/lines/view/study/study_board.hpp"
#include "game/lines/view/words.hpp"

#include <mutex>

namespace igroteka::lines {
namespace {

/// Passes a review from the worker to the page as it grows.
class Handover {
public:
    void put(const Review& review) {
        const std::lock_guard lock(mutex_);
        extend(held_, review);
    }
    void take_into(Review& review) {
        const std::lock_guard lock(mutex_);
        extend(review, held_);
    }

private:
    static void extend(Review& part, const Review& whole) {
        if (part.turns.empty())
            part = whole;
        part.grades.insert(part.grades.end(), whole.grades.begin() + std::ssize(part.grades), whole.grades.end());
    }

    std::mutex mutex_;
    Review held_;
};

/// The turn on show: what was played, the coach's moves, and any that the player tries.
class TurnStudy {
public:
    TurnStudy(Sight sight, Assessment grade)
        : sight_(std::move(sight)), grade_(std::move(grade)), played_(card_of_played(tr("Played"), sight_, grade_)) {
        // Of moves that the review cannot tell apart, the first must be the one that Hint would show.
        if (grade_.best.size() > 1 && grade_.best[1].loss == 0)
            hint_.start([sight = sight_](const Cancel& cancel) {
                return coach_for(sight.variant).advise(sight, Effort::strong, cancel);
            });
        else if (is_poor(grade_.played.loss))
            choose(0);
    }

    void try_move(Move move) {
        trial_.start([sight = sight_, move](const Cancel& cancel) { return grade_move(sight, move, cancel); });
    }

    void collect(Ui& ui) {
        if (ui.has_ended(hint_)) {
            if (const SuggestedMove hint = hint_.take(); hint.move) {
                std::erase_if(grade_.best, [&](const RatedMove& rated) { return rated.move == hint.move; });
                grade_.best.insert(grade_.best.begin(), {hint.move});
                grade_.best.resize(std::min(grade_.best.size(), Assessment::most_best));
            }
            if (is_poor(grade_.played.loss))
                choose(0);
        }
        if (ui.has_ended(trial_)) {
            const Assessment grade = trial_.take();
            tried_ = {grade.played, card_of_played(tr("Tried"), sight_, grade)};
        }
    }

    StudyBoard::Arrows arrows() const {
        return {tried_ ? tried_->first : grade_.played, better_ ? grade_.best[better_->first].move : std::nullopt};
    }

    void rows(Page& page, StudyBoard& board) {
        (tried_ ? tried_->second : played_).frame(page);
        if (hint_.busy())
            return;
        if (better_)
            better_->second.frame(page);
        const Rect row = page.take_controls(metrics::control_large);
        for (int place = 0; place < std::ssize(grade_.best); ++place) {
            const RatedMove& rated = grade_.best[place];
            const std::string text = move_text(sight_.board, rated.move);
            const std::string note = rated.loss > 0 ? loss_text(rated.loss)
                                                    : std::string(place == 0 ? grade_name(Grade::best) : tr("As good"));
            if (button(page.ui(), key_of("coach's move", place),
                       row.column(place, Assessment::most_best, metrics::gap_tiny),
                       {.text = text,
                        .tooltip = tr("One of the coach's best three"),
                        .note = note,
                        .suggested = better_ && better_->first == place})) {
                choose(place);
                board.put_down();
            }
        }
        if (tried_)
            played_.frame(page);
        else
            page.text(tr("Try any move on the board to have it graded."), fonts::small);
    }

private:
    void choose(int place) {
        const bool is_better = is_poor(grade_.played.loss) && grade_.best[place].loss < grade_.played.loss;
        better_ = {place, card_of_better(is_better ? tr("Better") : tr("Coach"), sight_, grade_.best[place].move)};
    }

    Sight sight_;
    Assessment grade_;
    MoveCard played_;
    /// With its place among the best.
    std::optional<std::pair<int, MoveCard>> better_;
    std::optional<std::pair<RatedMove, MoveCard>> tried_;
    Job<SuggestedMove> hint_;
    Job<Assessment> trial_;
};

class ReviewPage final : public GamePage {
public:
    ReviewPage(const AnyMatch& match, bool own, Services& services)
        : services_(services), match_(match.copy()), own_(own) {
        job_.start([game = match_of<Rules>(match).session().recording(), own, storage = services.storage(),
                    handover = handover_](const Cancel& cancel) {
            const Review review =
                review_game(game, storage, cancel, [&](const Review& so_far) { handover->put(so_far); });
            handover->put(review);
            return own && !note_review(game, review, storage).mistakes.empty();
        });
    }

    std::string_view title() const override { return tr("Review"); }
    bool fills_window() const override { return true; }
    void frame(Ui& ui, const Rect& area) override;

private:
    void collect(Ui& ui);
    void show(int turn);
    /// The next that is so poor, going round; nothing if there is none.
    std::optional<int> next_with(Grade least, int from, int way) const;
    std::optional<int> next_costly(int from, int way) const;
    void panel(Ui& ui, const StudyLayout& layout);
    void chart(Ui& ui, const Rect& box);
    void this_move(Ui& ui, const Rect& box);
    void whole_game(Ui& ui, const Rect& box, bool with_chart);
    void turn_buttons(Ui& ui, Rect row, float gap);

    static constexpr float chart_height = 156;

    Services& services_;
    MatchPtr match_;
    bool own_;
    std::shared_ptr<Handover> handover_ = std::make_shared<Handover>();
    Review review_;
    /// It ends by saying whether the game has mistakes to practise.
    Job<bool> job_;
    bool has_exercises_ = false;

    /// A place in the review's turns.
    int shown_ = 0;
    /// Until the player or the first costly move has chosen a turn.
    bool is_undecided_ = true;
    std::optional<TurnStudy> study_;
    StudyBoard board_;
    bool on_whole_game_ = false;
    bool reveals_row_ = false;
    Scroll move_scroll_;
    Scroll game_scroll_;
};

void ReviewPage::frame(Ui& ui, const Rect& area) {
    collect(ui);
    if (review_.turns.empty()) {
        if (!job_.busy())
            paragraph(ui, area, tr("This game has no moves to review."),
                      {fonts::body, ui.theme().quiet_text, Align::centre});
        return;
    }
    const PlayedTurn& turn = review_.turns[shown_];
    const StudyLayout layout(ui, area, turn.sight.board);
    if (const auto tried =
            board_.frame(ui, layout.board, turn.sight,
                         study_ ? study_->arrows() : StudyBoard::Arrows{RatedMove{turn.played}}, services_);
        tried && study_) {
        study_->try_move(*tried);
        is_undecided_ = on_whole_game_ = false;
        move_scroll_ = {};
    }
    panel(ui, layout);
}

void ReviewPage::collect(Ui& ui) {
    if (ui.has_ended(job_))
        has_exercises_ = job_.take();
    handover_->take_into(review_);
    const int before_first = static_cast<int>(review_.turns.size()) - 1;
    if (const auto first = !is_undecided_       ? std::nullopt
                           : review_.is_whole() ? next_costly(before_first, 1)
                                                : next_with(Grade::mistake, before_first, 1))
        show(*first);
    if (!study_ && shown_ < std::ssize(review_.grades))
        study_.emplace(review_.turns[shown_].sight, review_.grades[shown_]);
    if (study_)
        study_->collect(ui);
}

void ReviewPage::show(int turn) {
    is_undecided_ = false;
    turn = std::clamp(turn, 0, static_cast<int>(review_.turns.size()) - 1);
    if (std::exchange(shown_, turn) == turn)
        return;
    study_.reset();
    board_.put_down();
    move_scroll_ = {};
}

std::optional<int> ReviewPage::next_with(Grade least, int from, int way) const {
    const auto count = static_cast<int>(review_.turns.size());
    for (int step = 1; step <= count; ++step)
        if (const int place = (from + way * step + count) % count;
            place < std::ssize(review_.grades) && grade_of(review_.grades[place].played.loss) >= least)
            return place;
    return std::nullopt;
}

std::optional<int> ReviewPage::next_costly(int from, int way) const {
    const std::optional<int> mistake = next_with(Grade::mistake, from, way);
    return mistake ? mistake : next_with(Grade::inaccuracy, from, way);
}

void ReviewPage::panel(Ui& ui, const StudyLayout& layout) {
    constexpr float least_for_two_columns = 590;
    constexpr float least_for_chart = 590;
    Rect rest = layout.panel;
    const bool has_two_columns = rest.w >= least_for_two_columns;
    Rect other = has_two_columns ? rest.cut_right(rest.w / 2 - layout.gap, 2 * layout.gap) : Rect();
    turn_buttons(ui, rest.cut_bottom(layout.row, metrics::gap_tiny), layout.gap);
    if (has_two_columns) {
        this_move(ui, rest);
        chart(ui, other.cut_top(chart_height, metrics::gap_tiny));
        return whole_game(ui, other, false);
    }
    const bool has_chart = rest.h + layout.row >= least_for_chart;
    if (has_chart)
        chart(ui, rest.cut_top(chart_height, metrics::gap_small));
    const std::string whole =
        std::string(tr("Whole game")) +
        (has_chart || !review_.is_whole() ? "" : " · " + std::to_string(review_.accuracy()) + "%");
    const std::array<std::string_view, 2> tabs{tr("This move"), whole};
    if (const auto chosen = segments(ui, key_of("review tab"), rest.cut_top(ui.target(metrics::control_slim)), tabs,
                                     on_whole_game_ ? 1 : 0))
        on_whole_game_ = *chosen == 1;
    if (on_whole_game_)
        whole_game(ui, rest, !has_chart);
    else
        this_move(ui, rest);
}

void ReviewPage::chart(Ui& ui, const Rect& box) {
    if (const std::optional<int> turn = review_chart(ui, box, review_, shown_))
        show(*turn);
}

void ReviewPage::this_move(Ui& ui, const Rect& box) {
    const PlayedTurn& turn = review_.turns[shown_];
    Page page(ui, page_area(box), move_scroll_, box.w);
    position_row(page, tr("Move {}", std::to_string(turn.number)), turn.sight);
    if (study_)
        study_->rows(page, board_);
    else
        page.text(tr("The coach is thinking…"), fonts::small);
    if (button(ui, key_of("play on"), page.take_controls(metrics::control_small),
               {.text = tr("Play on from here"), .tooltip = tr("Starts a copy; this game stays as it is")})) {
        const MatchPtr copy = match_->copy();
        copy->go_to_turn(turn.undone_to);
        services_.play(sounds::rewind(), 0);
        services_.play_on(*copy, own_);
    }
    page.finish();
}

void ReviewPage::whole_game(Ui& ui, const Rect& box, bool with_chart) {
    Page page(ui, page_area(box), game_scroll_, box.w);
    if (with_chart)
        chart(ui, page.take(chart_height));
    grade_counts(page, review_);
    if (has_exercises_ && button(ui, key_of("practise mistakes"), page.take_controls(metrics::control_small),
                                 {.text = tr("Practise your mistakes"), .icon = practise.icon, .keeps_text = true}))
        services_.open_page(make_practice(services_));
    if (const auto turn = turn_list(page, game_scroll_, review_, shown_, std::exchange(reveals_row_, false)))
        show(*turn);
    page.finish();
}

void ReviewPage::turn_buttons(Ui& ui, Rect row, float gap) {
    const int before = shown_;
    const auto key = [&](SDL_Keycode code) {
        return ui.focus() == no_widget && ui.take_key(code, Modifiers::none, Repeats::yes);
    };
    const auto step = [&](std::string_view icon, const Rect& box, SDL_Keycode code, int to,
                          const std::string& tooltip) {
        const bool exists = to >= 0 && to < std::ssize(review_.turns);
        if (button(ui, key_of("review", icon), box, {.icon = icon, .tooltip = tooltip, .enabled = exists}) || key(code))
            show(to);
    };
    step("left", row.cut_left(1.3F * row.h, gap), SDLK_LEFT, shown_ - 1, with_key(tr("Previous move"), "←"));
    step("right", row.cut_left(1.3F * row.h, gap), SDLK_RIGHT, shown_ + 1, with_key(tr("Next move"), "→"));
    const std::optional<int> next = next_costly(shown_, 1);
    const std::string tooltip = with_key(tr("Next mistake"), "↓");
    const bool pressed = button(ui, key_of("next mistake"), row,
                                {.text = next || !review_.is_whole() ? tr("Next mistake") : tr("No mistakes"),
                                 .tooltip = tooltip,
                                 .look = Button::Look::accent,
                                 .enabled = next.has_value()});
    if (next && (pressed || key(SDLK_DOWN)))
        show(*next);
    else if (next && key(SDLK_UP))
        show(next_costly(shown_, -1).value_or(shown_));
    reveals_row_ |= shown_ != before;
}

} // namespace

std::unique_ptr<GamePage> make_review(const AnyMatch& match, bool own, Services& services) {
    return std::make_unique<ReviewPage>(match, own, services);
}

} // namespace igroteka::lines
