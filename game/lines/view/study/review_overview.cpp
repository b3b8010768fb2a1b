#include "game/lines/view/study/review_page.hpp"

#include "game/lines/view/study/study_board.hpp"
#include "game/lines/view/words.hpp"

#include <cmath>

namespace igroteka::lines {
namespace {

/// Turns are evenly spaced across it, and a full board is at its top.
class Plot {
public:
    Plot(const Rect& box, const Review& review) : box_(box), review_(review) {}

    float x_of(int turn) const { return box_.x + box_.w * static_cast<float>(turn) / steps(); }
    float turn_at(float x) const { return std::clamp((x - box_.x) / std::max(1.F, box_.w), 0.F, 1.F) * steps(); }
    float y_of_balls(int balls) const {
        return box_.bottom() - box_.h * static_cast<float>(balls) / static_cast<float>(cells());
    }
    float y_of(int turn) const { return y_of_balls(count_balls(review_.turns[std::min(turn, last())].sight.board)); }
    int last() const { return static_cast<int>(review_.turns.size()) - 1; }

    void axes(Ui& ui, const Rect& left, const Rect& beneath) const {
        constexpr float room_for_number = 56;
        const TextStyle style{fonts::tiny, ui.theme().quiet_text, Align::centre};
        for (const int balls : {0, cells() / 2, cells()}) {
            ui.canvas().fill({box_.x, y_of_balls(balls), box_.w, 1}, ui.theme().chosen);
            label(ui, {left.x, y_of_balls(balls) - 8, left.w, 16}, std::to_string(balls),
                  {style.font, style.colour, Align::right});
        }
        int every = 1;
        for (int step = 0; static_cast<float>(every) * box_.w < room_for_number * steps() && every <= last(); ++step)
            every = step % 3 == 1 ? every * 5 / 2 : every * 2;
        for (int turn = 0; turn <= last(); ++turn) {
            if (const int number = review_.turns[turn].number; number % every == 0) {
                ui.canvas().fill({x_of(turn), box_.bottom(), 1, 4}, ui.theme().chosen);
                label(ui, Rect::around({x_of(turn), beneath.centre().y}, room_for_number, beneath.h),
                      std::to_string(number), style);
            }
        }
    }

    /// The canvas draws only boxes, so the curve is a row of thin ones. It is faint where there are no grades yet.
    void curve(Canvas& canvas, Colour colour) const {
        constexpr float thickness = 2;
        const float width = std::max(1 / canvas.scale(), canvas.snap(1));
        const auto y_at = [&](float x) {
            const float turn = turn_at(x);
            const auto before = static_cast<int>(turn);
            return mix(y_of(before), y_of(before + 1), turn - static_cast<float>(before));
        };
        for (int column = 0; column < static_cast<int>(box_.w / width); ++column) {
            const float x = canvas.snap(box_.x) + width * static_cast<float>(column);
            const float left = y_at(x);
            const float right = y_at(x + width);
            const float top = std::min(left, right);
            const bool graded = turn_at(x) < static_cast<float>(review_.grades.size());
            if (graded)
                canvas.fill({x, top, width, box_.bottom() - top}, colour.faded(0.14F));
            canvas.fill({x, top - thickness / 2, width, std::abs(left - right) + thickness},
                        colour.faded(graded ? 1 : 0.3F));
        }
    }

    /// The worse lie on top. Where moves are crowded, the lesser are left out.
    void marks(Canvas& canvas) const {
        const float pitch = box_.w / steps();
        const Grade least = pitch >= 3 ? Grade::inaccuracy : pitch >= 1 ? Grade::mistake : Grade::blunder;
        for (const Grade grade : {Grade::inaccuracy, Grade::mistake, Grade::blunder}) {
            const float radius = static_cast<float>(grade) * 0.8F + 0.6F;
            for (int turn = 0; turn < std::ssize(review_.grades) && grade >= least; ++turn) {
                if (grade_of(review_.grades[turn].played.loss) == grade) {
                    canvas.disc({x_of(turn), y_of(turn)}, radius + 1, canvas.theme().card);
                    canvas.disc({x_of(turn), y_of(turn)}, radius, colour_of(canvas.theme(), grade));
                }
            }
        }
    }

private:
    float steps() const { return static_cast<float>(std::max(1, last())); }
    int cells() const { return review_.turns[0].sight.board.size(); }

    Rect box_;
    const Review& review_;
};

void turn_row(Ui& ui, const Rect& box, const PlayedTurn& turn, const Assessment* grade) {
    Rect rest = box.inset(metrics::gap_small, 0);
    label(ui, rest.cut_left(34, metrics::gap_small), std::to_string(turn.number),
          {fonts::small, ui.theme().quiet_text, Align::right});
    label(ui, rest.cut_left(80, metrics::gap_tiny), move_text(turn.sight.board, turn.played), {fonts::caption});
    if (!grade)
        return;
    const int loss = grade->played.loss;
    const Colour colour = is_poor(loss) ? colour_of(ui.theme(), grade_of(loss)) : ui.theme().quiet_text;
    label(ui, rest.cut_right(40), turn.sight.variant.is_puzzle() ? "" : loss_text(loss),
          {fonts::small, colour, Align::right});
    const std::optional<Reason> missed = line_missed_by(turn.sight, *grade);
    if (missed)
        BallPainter(ui.canvas())
            .draw(Rect::around(rest.cut_left(20, metrics::gap_tiny).centre(), 20, 20), missed->colour);
    label(ui, rest, missed ? tr("Missed line") : grade_name(grade_of(loss)), {fonts::small, colour});
}

} // namespace

std::optional<int> review_chart(Ui& ui, const Rect& box, const Review& review, int shown) {
    Canvas& canvas = ui.canvas();
    canvas.fill(box, ui.theme().card, metrics::card_radius);
    Rect area = box.inset(metrics::gap + metrics::gap_tiny, metrics::gap_small);
    Rect top = area.cut_top(26, metrics::gap_small);
    const std::string accuracy =
        review.is_whole() ? tr("Accuracy {}%", std::to_string(review.accuracy())) : std::string(tr("Grading…"));
    label(ui, top.cut_left(canvas.text_width(accuracy, fonts::strong) + 1, metrics::gap), accuracy, {fonts::strong});
    label(ui, top, tr("Balls, by move"), {fonts::tiny, ui.theme().quiet_text, Align::right});
    const Rect left = area.cut_left(
        canvas.text_width(std::to_string(review.turns[0].sight.board.size()), fonts::tiny) + 2, metrics::gap_small);
    const Rect beneath = area.cut_bottom(16, metrics::gap_tiny);

    const Plot plot(area, review);
    plot.axes(ui, left, beneath);
    if (ui.drawing())
        plot.curve(canvas, ui.theme().glow);
    canvas.fill({plot.x_of(shown) - 0.75F, area.y, 1.5F, area.h}, ui.theme().text.faded(0.8F));
    plot.marks(canvas);
    const std::optional<Point> pointer = ui.pointer();
    if (!ui.touch(key_of("review chart"), box, Focusable::no).held || !pointer)
        return std::nullopt;
    return std::min(plot.last(), static_cast<int>(std::lround(plot.turn_at(pointer->x))));
}

void grade_counts(Page& page, const Review& review) {
    Ui& ui = page.ui();
    const Rect row = page.take(56);
    int column = 0;
    for (const Grade grade : {Grade::inaccuracy, Grade::mistake, Grade::blunder}) {
        const auto count = std::count_if(review.grades.begin(), review.grades.end(), [grade](const Assessment& each) {
            return grade_of(each.played.loss) == grade;
        });
        const Rect box = row.column(column++, 3, metrics::gap_tiny);
        ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
        Rect rest = box.inset(metrics::gap_tiny, 6);
        label(ui, rest.cut_top(26), std::to_string(count),
              {fonts::heading, colour_of(ui.theme(), grade), Align::centre});
        label(ui, rest, poor_moves_name(grade), {fonts::tiny, ui.theme().quiet_text, Align::centre});
    }
}

std::optional<int> turn_list(Page& page, Scroll& scroll, const Review& review, int shown, bool reveals) {
    Ui& ui = page.ui();
    std::optional<int> clicked;
    for (int place = 0; place < std::ssize(review.turns); ++place) {
        const Rect box = page.take_controls(32, 0);
        if (place == shown && reveals) {
            scroll.offset += std::max(0.F, box.bottom() - page.area().bottom()) - std::max(0.F, page.area().y - box.y);
            ui.animate();
        }
        if (!page.in_view(box))
            continue;
        // The arrows go through them.
        const Touch touch = ui.touch(key_of("turn", place), box, Focusable::no);
        if (place == shown || touch.hovered)
            ui.canvas().fill(box, place == shown ? ui.theme().raised : ui.theme().card, metrics::gap_small);
        turn_row(ui, box, review.turns[place], place < std::ssize(review.grades) ? &review.grades[place] : nullptr);
        clicked = touch.clicked ? place : clicked;
    }
    return clicked;
}

} // namespace igroteka::lines
