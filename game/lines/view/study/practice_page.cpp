#include "game/lines/view/study/practice.hpp"

#include "engine/platform/system.hpp"
#include "game/lines/player/problems.hpp"
#include "game/lines/view/study/study_board.hpp"
#include "game/lines/view/words.hpp"

namespace igroteka::lines {
namespace {

struct Exercise {
    Sight sight;
    /// The name of the player's own mistake, or else the position's rating.
    std::string mistake = {};
    int rating = 0;

    /// Only the first answer counts.
    bool is_counted = false;
    int rating_change = 0;
    /// Solved, or its answer has been shown.
    bool is_done = false;
    bool is_solved = false;
    StudyBoard::Arrows arrows = {};
    std::vector<MoveCard> cards = {};
};

class PracticePage final : public GamePage {
public:
    explicit PracticePage(Services& services) : services_(services), notes_(services) {}

    std::string_view title() const override { return tr(practise.label); }
    bool fills_window() const override { return true; }
    void frame(Ui& ui, const Rect& area) override;

private:
    enum class Source { mistakes, positions };

    void collect(Ui& ui, const Notebook& notebook);
    void go_on();
    void hear(const Assessment& grade, const Notebook& notebook);
    void count(bool solved, const Notebook& notebook);
    void words(Page& page, const Notebook& notebook) const;
    void buttons(Ui& ui, const Rect& row, const Notebook& notebook);

    Services& services_;
    OpenNotebook notes_;
    std::optional<Source> source_;
    std::optional<Exercise> exercise_;
    Job<Problem> finder_;
    Job<Assessment> judge_;
    Job<SuggestedMove> answer_;
    StudyBoard board_;
    /// The keyboard has just solved one, and should now be on the button.
    bool leads_on_ = false;
    Scroll scroll_;
};

void PracticePage::frame(Ui& ui, const Rect& area) {
    const Notebook* notebook = notes_.collect(ui);
    if (!notebook)
        return;
    collect(ui, *notebook);
    const Sight blank{{}, Board(9, 9)};
    const Sight& sight = exercise_ ? exercise_->sight : blank;
    const StudyLayout layout(ui, area, sight.board);
    if (exercise_ && ui.focus() == no_widget && ui.take_arrow())
        ui.set_focus(StudyBoard::id);
    ui.untouchable_if(!exercise_, [&] {
        if (const auto move =
                board_.frame(ui, layout.board, sight, exercise_ ? exercise_->arrows : StudyBoard::Arrows(), services_))
            judge_.start([sight, move](const Cancel& cancel) { return grade_move(sight, move, cancel); });
    });

    Rect rest = layout.panel;
    if (rest.x > layout.board.x)
        rest = Rect::around(rest.centre(), rest.w, std::max(layout.board.h, std::min(rest.h, 400.F)));
    const std::string mistakes = tr("My mistakes: {}", std::to_string(notebook->mistakes.size()));
    const std::array<std::string_view, 2> tabs{mistakes, tr("Positions")};
    if (const auto chosen = segments(ui, key_of("practice tab"), rest.cut_top(ui.target(metrics::control_slim)), tabs,
                                     source_ == Source::positions ? 1 : 0)) {
        source_ = static_cast<Source>(*chosen);
        go_on();
    }
    buttons(ui, rest.cut_bottom(layout.row, metrics::gap_tiny), *notebook);
    Page page(ui, page_area(rest), scroll_, rest.w);
    words(page, *notebook);
    page.finish();
}

void PracticePage::collect(Ui& ui, const Notebook& notebook) {
    if (!source_)
        source_ = notebook.mistakes.empty() ? Source::positions : Source::mistakes;
    if (!exercise_ && source_ == Source::mistakes && !notebook.mistakes.empty()) {
        const std::string name = notebook.next_mistake();
        const Mistake& mistake = notebook.mistakes.at(name);
        exercise_ = {.sight = mistake.sight(),
                     .mistake = name,
                     .arrows = {RatedMove{mistake.played, least_loss(Grade::mistake)}}};
    } else if (!exercise_ && source_ == Source::positions && !finder_.busy()) {
        finder_.start([seed = unpredictable_seed(), rating = notebook.rating.value](const Cancel& cancel) {
            return find_problem(seed, rating, cancel);
        });
    }
    if (ui.has_ended(finder_)) {
        Problem problem = finder_.take();
        exercise_ = {.sight = std::move(problem.sight), .rating = problem.rating};
    }
    if (ui.has_ended(judge_))
        hear(judge_.take(), notebook);
    if (exercise_ && ui.has_ended(answer_)) {
        exercise_->arrows.better = answer_.take().move;
        exercise_->cards.insert(exercise_->cards.begin(),
                                card_of_better(tr("Coach"), exercise_->sight, exercise_->arrows.better));
    }
    if (exercise_ && exercise_->is_done && ui.focus() == StudyBoard::id && !judge_.busy() &&
        std::exchange(leads_on_, false))
        ui.set_focus(key_of("next exercise"));
}

void PracticePage::go_on() {
    exercise_.reset();
    finder_.cancel();
    judge_.cancel();
    answer_.cancel();
    board_.put_down();
    scroll_ = {};
}

void PracticePage::hear(const Assessment& grade, const Notebook& notebook) {
    if (!exercise_)
        return;
    const bool is_right = !is_poor(grade.played.loss);
    count(is_right, notebook);
    std::erase_if(exercise_->cards, [](const MoveCard& card) { return !card.is_better; });
    exercise_->cards.push_back(card_of_played(tr("Yours"), exercise_->sight, grade));
    exercise_->arrows.played = grade.played;
    if (exercise_->is_done)
        return;
    exercise_->is_done = exercise_->is_solved = leads_on_ = is_right;
    services_.play(is_right ? sounds::reward(5) : sounds::refusal(), 0);
}

void PracticePage::count(bool solved, const Notebook& notebook) {
    if (!exercise_ || std::exchange(exercise_->is_counted, true))
        return;
    const std::string& name = exercise_->mistake;
    Notebook notes;
    if (name.empty()) {
        notes.rating = notebook.rating.after(exercise_->rating, solved);
        exercise_->rating_change = notes.rating.value - notebook.rating.value;
    } else if (solved) {
        notes.solved[name] = milliseconds_since_1970();
    } else if (const auto known = notebook.mistakes.find(name); known != notebook.mistakes.end()) {
        (notes.mistakes[name] = known->second).failed = milliseconds_since_1970();
    }
    notes_.add(notes);
}

void PracticePage::words(Page& page, const Notebook& notebook) const {
    if (exercise_) {
        const bool is_own = !exercise_->mistake.empty();
        position_row(page,
                     exercise_->is_solved ? tr("Solved!")
                     : is_own             ? tr("Find a better move")
                                          : tr("Find the best move"),
                     exercise_->sight);
        for (const MoveCard& card : exercise_->cards)
            card.frame(page);
        if (is_own && !exercise_->is_counted)
            page.text(exercise_->arrows.played->move ? tr("In your game you played the red arrow.")
                                                     : tr("In your game you skipped this move."),
                      fonts::small);
        else if (!exercise_->is_counted)
            page.text(tr("One idea is clearly best here. Your first try counts towards your rating."), fonts::small);
        else if (is_own && notebook.mistakes.contains(exercise_->mistake))
            page.text(tr("It will come back until you solve it at the first try."), fonts::small);
    } else if (source_ == Source::mistakes) {
        page.text(tr("No mistakes are waiting. Those of the games that you finish will gather here."));
    }
    if (source_ == Source::positions) {
        const int change = exercise_ ? exercise_->rating_change : 0;
        const std::string changed =
            change == 0 ? "" : (change > 0 ? " (+" : " (−") + std::to_string(std::abs(change)) + ")";
        page.text(tr("Your rating: {}", std::to_string(notebook.rating.value) + changed), fonts::strong);
        if (exercise_ && exercise_->is_counted)
            page.text(tr("This position's rating: {}", std::to_string(exercise_->rating)), fonts::small);
    } else {
        notes_.progress_row(page);
    }
}

void PracticePage::buttons(Ui& ui, const Rect& row, const Notebook& notebook) {
    if (!exercise_)
        return;
    if (exercise_->is_done) {
        if (button(ui, key_of("next exercise"), row, {.text = tr("Next position"), .look = Button::Look::accent}) ||
            (ui.focus() == no_widget && ui.take_confirm())) {
            go_on();
            ui.set_focus(ui.focus() == no_widget ? no_widget : StudyBoard::id);
            ui.animate();
        }
    } else if (button(ui, key_of("next exercise"), row, {.text = tr("Show the answer")})) {
        count(false, notebook);
        board_.put_down();
        exercise_->is_done = true;
        answer_.start([sight = exercise_->sight](const Cancel& cancel) {
            return coach_for(sight.variant).advise(sight, Effort::strong, cancel);
        });
    }
}

} // namespace

std::unique_ptr<GamePage> make_practice(Services& services) {
    return std::make_unique<PracticePage>(services);
}

} // namespace igroteka::lines
