#include "game/lines/view/review_page.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/labels.hpp"

#include <cmath>

namespace igroteka::lines {
namespace {

/// Turns are evenly spaced across the plot, with the end of the game one step past the last.
class Plot {
public:
    Plot(const Rect& box, const Review& review) : box_(box), review_(review) {
        most_score_ = review.final_score;
        for (const ReviewedTurn& turn : review.turns)
            most_score_ = std::max(most_score_, turn.score);
    }

    float x_of(int turn) const { return box_.x + box_.w * static_cast<float>(turn) / steps(); }
    float turn_at(float x) const { return std::clamp((x - box_.x) / std::max(1.F, box_.w), 0.F, 1.F) * steps(); }

    float danger_y(int turn) const {
        const int danger = review_.turns[std::min(turn, last())].comparison.danger_played;
        return box_.bottom() - box_.h * static_cast<float>(danger) / full_danger;
    }

    float score_y(int turn) const {
        const std::int64_t least = std::min(review_.turns[0].score, most_score_ - 1);
        const std::int64_t score = turn > last() ? review_.final_score : review_.turns[turn].score;
        const float part = static_cast<float>(score - least) / static_cast<float>(most_score_ - least);
        return box_.bottom() - box_.h * (most_score_ > 0 ? std::max(0.F, part) : 0);
    }

    /// The canvas draws only boxes, so a curve is a row of thin ones, each reaching to the height of the one before.
    template <class HeightOfTurn>
    void curve(Canvas& canvas, HeightOfTurn y_of, Colour line, Colour area) const {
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
            if (area.a > 0)
                canvas.fill({x, top, width, box_.bottom() - top}, area);
            canvas.fill({x, top - thickness / 2, width, std::abs(left - right) + thickness}, line);
        }
    }

    int last() const { return static_cast<int>(review_.turns.size()) - 1; }

private:
    float steps() const { return static_cast<float>(review_.turns.size()); }

    Rect box_;
    const Review& review_;
    std::int64_t most_score_;
};

void legend_entry(Ui& ui, Rect& row, std::string_view name, Colour colour) {
    ui.canvas().fill(Rect::around(row.cut_left(12, 6).centre(), 12, 3), colour, 1.5F);
    label(ui, row.cut_left(ui.canvas().text_width(name, fonts::small) + 1, metrics::gap), name,
          {fonts::small, ui.theme().quiet_text});
}

} // namespace

std::optional<int> review_chart(Ui& ui, const Rect& box, const Review& review, int shown) {
    Canvas& canvas = ui.canvas();
    canvas.fill(box, ui.theme().card, metrics::card_radius);
    Rect area = box.inset(metrics::gap + metrics::gap_tiny, std::min(metrics::gap, box.h * 0.1F));
    Rect legend = area.cut_top(20, metrics::gap_small);
    legend_entry(ui, legend, tr("Score"), ui.theme().glow);
    legend_entry(ui, legend, tr("Danger"), ui.theme().danger);

    const Plot plot(area, review);
    canvas.fill({area.x, area.bottom(), area.w, 1}, ui.theme().chosen);
    plot.curve(
        canvas, [&](int turn) { return plot.danger_y(turn); }, ui.theme().danger, ui.theme().danger.faded(0.2F));
    plot.curve(
        canvas, [&](int turn) { return plot.score_y(turn); }, ui.theme().glow, ui.theme().glow.faded(0));
    canvas.fill({plot.x_of(shown) - 0.75F, area.y, 1.5F, area.h}, ui.theme().text.faded(0.8F));
    for (const int turn : review.mistakes) {
        canvas.disc({plot.x_of(turn), plot.danger_y(turn)}, 6.5F, ui.theme().card);
        canvas.disc({plot.x_of(turn), plot.danger_y(turn)}, 4.5F, ui.theme().gold);
    }
    const std::optional<Point> pointer = ui.pointer();
    if (!ui.touch(key_of("review chart"), box, Focusable::no).held || !pointer)
        return std::nullopt;
    return std::min(plot.last(), static_cast<int>(std::lround(plot.turn_at(pointer->x))));
}

} // namespace igroteka::lines
