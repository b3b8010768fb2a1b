#include "game/sokoban/view/solutions_page.hpp"

#include "engine/core/text.hpp"
#include "engine/ui/page.hpp"
#include "engine/ui/text_field.hpp"
#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/text_plays.hpp"
#include "game/sokoban/view/improver.hpp"
#include "game/sokoban/view/kept_plays.hpp"
#include "game/sokoban/view/look.hpp"
#include "game/sokoban/view/names.hpp"

#include <set>

namespace igroteka::sokoban {
namespace {

constexpr float summary_height = 68;

std::string_view whose_text(Whose whose) {
    return std::array{tr("Played by you"), tr("Imported"), tr("The computer's")}[static_cast<int>(whose)];
}

std::string_view name_text(const Play& play) {
    return !play.name.empty()  ? play.name
           : play.solves       ? tr("Solution")
           : play.in_reverse() ? tr("In reverse")
                               : tr("Bookmark");
}

class SolutionsPage final : public GamePage {
public:
    SolutionsPage(const Match<Rules>& match, Plays known, Services& services)
        : services_(services), setup_(match.setup()), level_(setup_.level()), title_(level_name(setup_.source)),
          so_far_(play_so_far(match)), is_own_game_(!match.info().unranked && !match.over()), plays_(std::move(known)),
          reading_(services.file_queue()) {
        // A game that has just been won may not have been written yet.
        if (so_far_ && match.over())
            add_play(plays_, *so_far_, Revive::no);
        reading_.start([store = SolutionStore(services.storage()), key = setup_.key](const Cancel& /*cancel*/) {
            return store.of(key);
        });
    }
    ~SolutionsPage() override { stop_improving(); }
    SolutionsPage(const SolutionsPage&) = delete;
    SolutionsPage& operator=(const SolutionsPage&) = delete;

    std::string_view title() const override { return title_; }

    bool paste(const std::string& text) override {
        const std::optional<std::string> moves = parse_moves(trimmed(text));
        const auto play = play_of(level_, moves.value_or(""), names_solver(text) ? Whose::computer : Whose::imported);
        if (play)
            add(*play);
        else
            services_.notify(std::string(tr("The clipboard holds no moves that fit this level.")));
        return true;
    }

    void frame(Ui& ui, const Rect& area) override {
        if (ui.has_ended(reading_))
            add_plays(plays_, reading_.take(), Revive::no);
        if (const std::optional<bool> is_best = improver_ ? improver_->outcome(ui) : std::nullopt)
            report(stop_improving(), *is_best);
        Page page(ui, area, scroll_);
        page.heading(tr("Solutions"));
        if (!rows(page, true))
            page.text(tr("None yet. Solve the level, paste a solution, or open a file that has one."));
        page.heading(tr("Bookmarks and unfinished games"));
        if (!rows(page, false))
            page.text(tr("A bookmark keeps a line of play while you try another."));
        if (so_far_ && !so_far_->solves && !holds(*so_far_) &&
            button(ui, key_of("add bookmark"), page.take_controls(),
                   {.text = tr("Bookmark the game as it stands"), .icon = "bookmark", .keeps_text = true}))
            add(*so_far_);
        page.finish();
    }

private:
    bool holds(const Play& wanted) const {
        return std::ranges::any_of(plays_,
                                   [&](const Play& play) { return !play.deleted && play.moves == wanted.moves; });
    }

    void add(const Play& play) {
        add_play(plays_, play);
        keep_play(services_, setup_.key, play);
        open_ = play.moves;
    }

    /// Its name, or whether it is deleted.
    void update(const Play& changed) {
        const auto change = [changed](Plays& plays) {
            if (const auto same = std::ranges::find(plays, changed.moves, &Play::moves); same != plays.end())
                *same = changed;
            else
                plays.push_back(changed);
        };
        change(plays_);
        change_plays(services_, setup_.key, change);
    }

    /// True if it had gained.
    bool stop_improving() {
        const std::optional<Play> best = improver_ ? improver_->best() : std::nullopt;
        improver_.reset();
        if (best)
            add(*best);
        return best.has_value();
    }

    void report(bool gained, bool is_best) {
        if (is_best || !gained)
            services_.notify(
                std::string(is_best ? tr("There is no shorter solution.") : tr("No shorter solution was found.")));
    }

    /// Solutions come shortest first, and bookmarks newest first. False if there are none.
    bool rows(Page& page, bool solving) {
        Plays shown;
        std::copy_if(plays_.rbegin(), plays_.rend(), std::back_inserter(shown), [&](const Play& play) {
            return play.solves == solving && (!play.deleted || deleted_here_.contains(play.moves));
        });
        if (solving)
            std::ranges::stable_sort(shown, {}, [](const Play& play) { return play.length_by(Aim::moves); });
        if (!shown.empty() && !open_)
            open_ = shown[0].moves;
        const std::array best{best_solution(shown, Aim::moves), best_solution(shown, Aim::pushes)};
        for (const Play& play : shown)
            row(page, play, key_of("play", solving, &play - shown.data()), {&play == best[0], &play == best[1]});
        return !shown.empty();
    }

    void row(Page& page, const Play& play, Id id, std::array<bool, 2> is_best) {
        Ui& ui = page.ui();
        const bool is_improving = improver_ && improver_->original().moves == play.moves;
        const bool is_open = !play.deleted && (open_ == play.moves || is_improving);
        const float line = ui.target(metrics::control_small) + metrics::gap_small;
        const float notes = is_open && !play.notes.empty() ? paragraph_height(ui, play.notes, fonts::small,
                                                                              page.width() - 2 * metrics::gap_large) +
                                                                 metrics::gap_small
                                                           : 0;
        const float top = std::max(summary_height, line);
        Rect box = page.take(top + (is_open ? notes + line * (play.solves ? 2 : 1) + metrics::gap_tiny : 0));
        if (box.bottom() < page.area().y - 2 * top || box.y > page.area().bottom() + 2 * top)
            return;
        ui.canvas().fill(box, ui.theme().card, metrics::button_radius);
        summary(ui, id, box.cut_top(top), play, is_best);
        if (!is_open)
            return;
        if (notes > 0)
            paragraph(ui, box.cut_top(notes).inset(metrics::gap_large, 0), play.notes,
                      {fonts::small, ui.theme().quiet_text});
        box = box.inset(metrics::gap, 0);
        tools(ui, box.cut_top(line - metrics::gap_small, metrics::gap_small), play);
        if (is_improving)
            improving_strip(ui, box.cut_top(line - metrics::gap_small));
        else if (play.solves)
            improve_buttons(ui, box.cut_top(line - metrics::gap_small), play);
    }

    void summary(Ui& ui, Id id, const Rect& box, const Play& play, std::array<bool, 2> is_best) {
        Rect rest = box.inset(metrics::gap_large, 0);
        if (open_ == play.moves && new_name_)
            return rename_field(
                ui, Rect::around(box.centre(), box.w - 2 * metrics::gap, ui.target(metrics::control_small)), play);
        if (play.deleted) {
            const Rect place = rest.cut_right(160, metrics::gap);
            if (button(ui, key_of(id, "restore"),
                       Rect::around(place.centre(), place.w, ui.target(metrics::control_small)),
                       {.text = tr("Restore")}))
                add({play.moves, play.solves, play.whose, play.name, play.notes});
            return label(ui, rest, name_text(play), {fonts::body, ui.theme().disabled_text});
        }
        const Touch touch = ui.touch(id, box);
        if (touch.hovered && open_ != play.moves)
            ui.canvas().fill(box, ui.theme().raised, metrics::button_radius);
        if (touch.focused)
            focus_ring(ui, box, metrics::button_radius);
        if (touch.clicked) {
            open_ = play.moves;
            new_name_.reset();
        }
        if (!play.solves)
            position_picture(ui, rest.cut_left(76, metrics::gap).inset(0, metrics::gap_tiny + 2), play);
        else
            count_columns(ui, rest, play, is_best);
        Rect words = Rect::around(rest.centre(), rest.w, 48);
        label(ui, words.cut_top(27), name_text(play), {});
        label(ui, words, (play.solves ? "" : length_text(play) + " · ") + std::string(whose_text(play.whose)),
              {fonts::small, ui.theme().quiet_text});
    }

    void position_picture(Ui& ui, const Rect& box, const Play& play) const {
        if (!ui.drawing())
            return;
        const Map map = play.in_reverse() ? reversed(level_) : level_;
        Position position = Position::opening(map);
        make_moves(map, position, play.moves);
        draw_thumbnail(ui.canvas(), box, marks_of(map, position));
    }

    /// Cuts them off the right of `rest`.
    static void count_columns(Ui& ui, Rect& rest, const Play& play, std::array<bool, 2> is_best) {
        for (const Aim aim : {Aim::pushes, Aim::moves}) {
            const Rect place = rest.cut_right(84, metrics::gap_small);
            Rect column = Rect::around(place.centre(), place.w, 48);
            const Colour colour = is_best[static_cast<int>(aim)] ? ui.theme().gold : ui.theme().text;
            label(ui, column.cut_top(27), std::to_string(play.length_by(aim).first),
                  {fonts::heading, colour, Align::right});
            label(ui, column, aim == Aim::moves ? tr("Moves") : tr("Pushes"),
                  {fonts::small, ui.theme().quiet_text, Align::right});
        }
    }

    void rename_field(Ui& ui, Rect box, Play play) {
        std::string name = new_name_.value_or("");
        const Rect done_box = box.cut_right(120, metrics::gap_small);
        const Typing typing =
            text_field(ui, key_of("new name"), box, name, {.placeholder = tr("Name"), .most_characters = 60});
        new_name_ = name;
        const bool is_done =
            button(ui, key_of("renamed"), done_box, {.text = tr("Done"), .look = Button::Look::accent}) ||
            typing == Typing::entered;
        play.name = tidy_name(name);
        if (is_done)
            update(play);
        if (is_done || typing == Typing::escaped)
            new_name_.reset();
    }

    void tools(Ui& ui, Rect row, const Play& play) {
        const auto pressed = [&](std::string_view icon, std::string_view words) {
            return button(ui, key_of("tool", icon, play.moves), row.cut_right(row.h * 1.2F, metrics::gap_small),
                          {.icon = icon, .tooltip = words});
        };
        if (pressed("bin", tr("Delete"))) {
            deleted_here_.insert(play.moves);
            update({play.moves, play.solves, play.whose, play.name, play.notes, true});
        }
        if (pressed("pencil", tr("Rename"))) {
            open_ = play.moves;
            new_name_ = play.name;
            ui.set_focus(no_widget);
            ui.listen(key_of("new name"));
        }
        if (pressed("copy", tr("Copy the moves"))) {
            services_.platform().copy_text(play.moves);
            services_.confirm(std::string(tr("The moves have been copied.")));
        }
        const bool watches = play.solves
                                 ? button(ui, key_of("tool", "replay", play.moves), row,
                                          {.text = tr("Watch it"), .icon = "replay", .look = Button::Look::accent})
                                 : pressed("replay", tr("Watch it"));
        if (watches)
            services_.watch(match_after(setup_, play), is_players(play));
        if (!play.solves && button(ui, key_of("tool", "play", play.moves), row,
                                   {.text = tr("Continue"), .icon = "play", .look = Button::Look::accent}))
            go_on_from(play);
    }

    void go_on_from(const Play& play) {
        if (!is_own_game_ || play.in_reverse() != setup_.map.pulls || !is_human(play))
            return services_.play_on(*match_after(setup_, play), is_human(play));
        // After a restart, so that undo leads back to the line that is being left.
        std::vector<std::string> lines = lines_of(play.moves);
        lines.insert(lines.begin(), Rules::print({}));
        services_.play_lines(std::move(lines), false);
    }

    void improve_buttons(Ui& ui, const Rect& row, const Play& play) {
        for (const Aim aim : {Aim::moves, Aim::pushes}) {
            if (!button(ui, key_of("improve", name_of(aim)), row.column(static_cast<int>(aim), 2, metrics::gap_small),
                        {.text = aim == Aim::moves ? tr("Improve moves") : tr("Improve pushes"),
                         .icon = "shorten",
                         .tooltip = tr("Looks for a shorter solution for up to a minute, and keeps this one too"),
                         .keeps_text = true}))
                continue;
            stop_improving();
            // The files are trusted no further than the rules agree.
            if (const auto checked = play_of(level_, play.moves, play.whose); checked && checked->solves)
                improver_.emplace(level_, *checked, aim);
            open_ = play.moves;
        }
    }

    void improving_strip(Ui& ui, Rect row) {
        if (!improver_)
            return;
        const Aim aim = improver_->aim();
        const Play& original = improver_->original();
        const Rect stop_box = row.cut_right(120, metrics::gap);
        row = Rect::around(row.centre(), row.w - metrics::gap, 40);
        progress_bar(ui, key_of("improving"), row.cut_bottom(5, metrics::gap_tiny), improver_->progress(),
                     ui.theme().accent);
        label(ui, row,
              std::string(aim == Aim::moves ? tr("Moves") : tr("Pushes")) + ": " +
                  std::to_string(original.length_by(aim).first) + " → " +
                  std::to_string(improver_->best().value_or(original).length_by(aim).first),
              {fonts::strong});
        if (button(ui, key_of("stop improving"), stop_box,
                   {.text = tr("Stop"), .tooltip = tr("Keeps the best so far")}))
            report(stop_improving(), false);
    }

    Services& services_;
    Setup setup_;
    Map level_;
    std::string title_;
    std::optional<Play> so_far_;
    /// Whether a bookmark can be taken up within the game in play.
    bool is_own_game_;
    Plays plays_;
    /// Plays are named by their moves. One shows its buttons; those deleted can be restored until the player leaves.
    std::optional<std::string> open_;
    std::set<std::string> deleted_here_;
    std::optional<std::string> new_name_;
    std::optional<Improver> improver_;
    Scroll scroll_;
    Job<Plays> reading_;
};

} // namespace

std::unique_ptr<GamePage> make_solutions_page(const Match<Rules>& match, Plays known, Services& services) {
    return std::make_unique<SolutionsPage>(match, std::move(known), services);
}

} // namespace igroteka::sokoban
