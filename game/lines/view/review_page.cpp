#include "game/lines/view/review_page.hpp"

#include "engine/core/job.hpp"
#include "engine/language/language.hpp"
#include "engine/play/screen_layout.hpp"
#include "engine/ui/panel.hpp"
#include "game/lines/view/look.hpp"
#include "game/lines/view/review_chart.hpp"
#include "game/lines/view/words.hpp"

namespace igroteka::lines {
namespace {

std::string percent(int danger) {
    return std::to_string((danger * 100 + full_danger / 2) / full_danger) + "%";
}

bool has_better(const ReviewedTurn& turn) {
    return turn.comparison.cost() >= Review::least_cost && turn.comparison.best;
}

void move_row(Ui& ui, Rect row, std::string_view name, int danger, Colour colour) {
    ui.canvas().outline(Rect::around(row.cut_left(14, metrics::gap_small).centre(), 14, 14), colour, 4, 2);
    label(ui, row.cut_right(50), percent(danger), {fonts::strong_caption, colour, Align::right});
    label(ui, row, name, {fonts::caption, ui.theme().text});
}

class ReviewPage final : public GamePage {
public:
    ReviewPage(const Recording<Rules>& game, Services& services)
        : services_(services), last_board_(game.snapshot.board) {
        job_.start([game](const Cancel& cancel) { return review_game(game, cancel); });
    }

    std::string_view title() const override { return tr("Review"); }
    void frame(Ui& ui, const Rect& area) override;

private:
    void collect(Ui& ui);
    void show(int turn);
    void draw_board(Ui& ui, const Rect& room) const;
    void verdict_card(Ui& ui, const Rect& box) const;
    void turn_buttons(Ui& ui, Rect row, float gap);

    Services& services_;
    Board last_board_;
    Review review_;
    /// A place in the review's turns.
    int shown_ = 0;
    Job<Review> job_;
};

void ReviewPage::frame(Ui& ui, const Rect& area) {
    constexpr float least_verdict_height = 104;
    constexpr float most_verdict_height = 176;
    collect(ui);
    const float margin = window_margin(ui.canvas().bounds());
    ScreenLayout layout = lay_out_screen(ui, Rect(area).cut_top(area.h - margin).inset(margin, 0),
                                         {{BoardLayout::aspect(last_board_)}, 2, 2, 2, least_verdict_height});
    draw_board(ui, layout.board);
    if (review_.turns.empty()) {
        Rect room = captioned_card(ui, layout.status, job_.busy() ? tr("The coach is thinking…") : tr("No mistakes"));
        return progress_bar(ui, key_of("review progress"), room.cut_top(metrics::gap_small), job_.progress(),
                            ui.theme().gold);
    }
    if (const auto turn = review_chart(ui, layout.status, review_, shown_))
        show(*turn);
    verdict_card(ui, layout.remarks.cut_top(most_verdict_height));
    turn_buttons(ui, layout.control_row(0), layout.gap);
    if (button(ui, key_of("play on"), layout.control_row(1),
               {.text = tr("Play on from here"),
                .tooltip = tr("Starts a copy; the finished game stays as it is"),
                .look = Button::Look::accent})) {
        services_.play(sounds::rewind(), 0);
        services_.go_to_turn(review_.turns[shown_].number);
    }
}

void ReviewPage::collect(Ui& ui) {
    if (!ui.has_ended(job_))
        return;
    review_ = job_.take();

    const auto cheaper = [&](int one, int other) {
        return review_.turns[one].comparison.cost() < review_.turns[other].comparison.cost();
    };
    if (!review_.mistakes.empty())
        show(*std::max_element(review_.mistakes.begin(), review_.mistakes.end(), cheaper));
}

void ReviewPage::show(int turn) {
    shown_ = std::clamp(turn, 0, static_cast<int>(review_.turns.size()) - 1);
}

void ReviewPage::draw_board(Ui& ui, const Rect& room) const {
    Canvas& canvas = ui.canvas();
    const BoardLayout layout(canvas, room, last_board_);
    if (review_.turns.empty())
        return draw_still_board(canvas, layout, last_board_);
    const ReviewedTurn& turn = review_.turns[shown_];
    const Sight& sight = turn.sight;
    const BallPainter balls(canvas);
    draw_still_board(canvas, layout, sight.board);
    draw_landings(layout, balls, sight.board, sight.landing, sight.next);
    // The played move's arrow is the wider, so that both show where they share a cell.
    if (const std::optional<Move>& played = turn.played)
        draw_arrow(canvas, layout, balls, sight.board, *played, has_better(turn) ? ui.theme().danger : ui.theme().glow,
                   0.14F);
    if (const std::optional<Move>& best = turn.comparison.best; best && has_better(turn))
        draw_arrow(canvas, layout, balls, sight.board, *best, ui.theme().gold, 0.09F);
}

void ReviewPage::verdict_card(Ui& ui, const Rect& box) const {
    const ReviewedTurn& turn = review_.turns[shown_];
    ui.canvas().fill(box, ui.theme().card, metrics::card_radius);
    Rect words = box.inset(metrics::gap + metrics::gap_tiny, metrics::gap);
    const bool is_wide = box.w > 3 * box.h;
    Rect table = is_wide ? words.cut_left(words.w * 0.5F, metrics::gap_large) : words.cut_top(78, metrics::gap_tiny);
    Rect head = table.row(0, 3);
    label(ui, head.cut_right(head.w * 0.45F), tr("Danger"), {fonts::small, ui.theme().quiet_text, Align::right});
    label(ui, head, tr("Move {}", std::to_string(turn.number + 1)), {fonts::strong});
    const bool better = has_better(turn);
    move_row(ui, table.row(1, 3), turn.played ? tr("Played") : tr("Turn given up"), turn.comparison.danger_played,
             better ? ui.theme().danger : ui.theme().glow);
    if (better)
        move_row(ui, table.row(2, 3), tr("Better"), turn.comparison.danger_best, ui.theme().gold);
    const bool is_lost = turn.comparison.danger_best >= full_danger * 9 / 10;
    const std::string text = better    ? explanation(turn.sight, turn.comparison.best)
                             : is_lost ? std::string(tr("By now there was little to be done."))
                                       : std::string(tr("The coach sees nothing better."));
    paragraph(ui, words, text, {fonts::small, better ? ui.theme().gold : ui.theme().quiet_text});
}

void ReviewPage::turn_buttons(Ui& ui, Rect row, float gap) {
    const float side = ui.target(std::min(row.h, row.w * 0.14F));
    const auto step = [&](std::string_view icon, const Rect& box, SDL_Keycode key, int to, const std::string& tooltip) {
        const bool exists = to >= 0 && to < std::ssize(review_.turns);
        if (button(ui, key_of("review", icon), box, {.icon = icon, .tooltip = tooltip, .enabled = exists}) ||
            (ui.focus() == no_widget && ui.take_key(key, Modifiers::none, Repeats::yes)))
            show(to);
    };
    step("left", row.cut_left(side, gap / 2), SDLK_LEFT, shown_ - 1, with_key(tr("Previous move"), "←"));
    const Rect right = row.cut_right(side, gap / 2);
    std::vector<std::string> numbers;
    numbers.reserve(review_.mistakes.size());
    for (const int turn : review_.mistakes)
        numbers.push_back(std::to_string(review_.turns[turn].number + 1));
    const auto taken = std::find(review_.mistakes.begin(), review_.mistakes.end(), shown_);
    if (numbers.empty())
        label(ui, row, tr("No mistakes"), {fonts::small, ui.theme().quiet_text, Align::centre});
    else if (const auto chosen =
                 segments(ui, key_of("mistake"), row, std::vector<std::string_view>(numbers.begin(), numbers.end()),
                          taken == review_.mistakes.end() ? -1 : static_cast<int>(taken - review_.mistakes.begin())))
        show(review_.mistakes[*chosen]);
    step("right", right, SDLK_RIGHT, shown_ + 1, with_key(tr("Next move"), "→"));
}

} // namespace

std::unique_ptr<GamePage> make_review(const Recording<Rules>& game, Services& services) {
    return std::make_unique<ReviewPage>(game, services);
}

} // namespace igroteka::lines
