#pragma once

#include "engine/core/job.hpp"
#include "engine/storage/results.hpp"
#include "engine/ui/chart.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {

/// Best results, statistics and past games, for one game and category at a time.
class RecordsPage {
public:
    /// Opens on the category of the game in play.
    explicit RecordsPage(Shell& shell);

    void frame(Page& page, Shell& shell);
    /// For a side trip, which may change what the game's own part shows.
    void leave() { part_.reset(); }
    void come_back(Shell& shell) { part_ = game_->make_records_part(shell); }

private:
    enum class List { unaided, aided, recent };

    void choose_game(const Game& game, Shell& shell);
    void choose_category(int index, Shell& shell);
    void category_row(Page& page, Shell& shell);
    void gather_pages(Shell& shell);
    void figures(Page& page) const;
    void chart(Page& page) const;
    void list(Page& page, Shell& shell);
    void result_row(Page& page, Shell& shell, const Result& result, int place) const;
    bool was_lost(const Result& result) const;
    std::pair<std::string_view, std::string> games_figure(std::span<const Result> games) const;
    std::string value_text(std::int64_t value) const;

    const Game* game_ = nullptr;
    /// Ready once the games in memory are in their files.
    std::shared_future<void> saved_;
    Job<Results> job_;
    double asked_at_ = Ui::never;
    /// Each has the name of its page for a category.
    Results results_;
    /// What to call a game, by its file, on a page that several categories share.
    std::map<std::string, std::string> names_;
    std::unique_ptr<RecordsPart> part_;
    std::vector<std::string> categories_;
    int category_ = 0;
    std::string category_title_;
    bool page_is_shared_ = false;
    std::string totals_;
    std::optional<Statistics> statistics_;
    std::vector<ChartPoint> points_;
    std::int64_t attempts_ = 0;
    bool lower_is_better_ = false;
    List list_ = List::unaided;
    int rows_ = 0;
};

} // namespace igroteka
