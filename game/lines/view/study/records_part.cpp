#include "game/lines/view/study/practice.hpp"

#include "engine/ui/chart.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/words.hpp"

namespace igroteka::lines {
namespace {

class StudyRows final : public RecordsPart {
public:
    explicit StudyRows(Services& services) : services_(services), notes_(services) {}

    void rows(Page& page, std::string_view name) override {
        if (name == name_of(Mode::puzzle))
            return puzzle_grid(page, services_);
        const Notebook* notebook = notes_.collect(page.ui());
        if (!notebook)
            return;
        const std::vector<GameGrades> games = notebook->games_in(name);
        if (!games.empty())
            figures(page, games);
        if (games.size() > 1)
            chart(page, games);
        notes_.progress_row(page);
        const std::string note = tr("Your rating: {}", std::to_string(notebook->rating.value)) + " · " +
                                 tr("My mistakes: {}", std::to_string(notebook->mistakes.size()));
        if (button(page.ui(), key_of(practise.name), page.row(tr(practise.note), note, page.width() * 0.36F),
                   {.text = tr(practise.label), .icon = practise.icon, .keeps_text = true}))
            services_.open_page(make_practice(services_));
    }

private:
    static void figures(Page& page, std::span<const GameGrades> games) {
        constexpr std::size_t most_recent = 10;
        games = games.last(std::min(games.size(), most_recent));
        std::int64_t turns = 0;
        std::int64_t points = 0;
        std::int64_t accuracy = 0;
        std::int64_t missed = 0;
        for (const GameGrades& game : games) {
            turns += game.turns;
            points += std::max<std::int64_t>(0, game.points);
            accuracy += std::int64_t{game.accuracy} * game.turns;
            missed += game.missed_lines;
        }
        turns = std::max<std::int64_t>(1, turns);
        page.heading(games.size() == 1
                         ? std::string(tr("Your graded game"))
                         : tr_count("Your last {} graded game", "Your last {} graded games", std::ssize(games)));
        const std::array<std::pair<std::string_view, std::string>, 3> cards{{
            {tr("Accuracy"), std::to_string((accuracy + turns / 2) / turns) + "%"},
            {tr("Points a move"), decimal_text((100 * points + turns / 2) / turns, 2)},
            {tr("Missed lines"), std::to_string(missed)},
        }};
        figure_cards(page.ui(), page.take(84), cards);
    }

    static void chart(Page& page, std::span<const GameGrades> games) {
        std::vector<ChartPoint> points;
        points.reserve(games.size());
        for (const GameGrades& game : games)
            points.push_back({game.accuracy, game.aided});
        progress_chart(page.ui(), captioned_card(page.ui(), page.take(160), tr("Accuracy, game by game")), points,
                       false, [](std::int64_t percent) { return std::to_string(percent) + "%"; });
    }

    Services& services_;
    OpenNotebook notes_;
};

} // namespace

std::unique_ptr<RecordsPart> make_records_part(Services& services) {
    return std::make_unique<StudyRows>(services);
}

} // namespace igroteka::lines
