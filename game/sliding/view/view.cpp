#include "game/sliding/view/view.hpp"

#include "engine/core/folders.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/live_panel.hpp"
#include "engine/ui/picture_game.hpp"
#include "engine/ui/picture_loader.hpp"
#include "engine/ui/sparks.hpp"
#include "game/sliding/view/board_view.hpp"

namespace igroteka::sliding {
namespace {

class View final : public GameView {
public:
    explicit View(Match<Rules>& match) : match_(match), board_(match), loader_(match.setup().picture, 3'000'000) {}

    Stage frame(Ui& ui, const Rect& area, Host& host) override {
        const Setup& setup = match_.setup();
        const bool plain = setup.face == Face::numbers;
        const float aspect =
            plain ? static_cast<float>(setup.size.x) / static_cast<float>(setup.size.y) : setup.picture.aspect();
        const Stage stage = lay_out_stage(ui.canvas().bounds(), area, {aspect, 4, 2});
        const TileLayout layout(ui.canvas(), stage.board, setup.size);
        layout.draw_frame(ui);
        const Mipmap* picture = plain ? nullptr : loader_.frame(ui, stage.board, host);
        if (plain || picture)
            board_.frame(ui, layout, picture, host);
        follow_rules(ui, host);
        info(ui, stage, picture, host);
        whole_picture(ui, layout, picture);
        sparks_.draw(ui, {layout.field().x, layout.field().y}, layout.field().w);
        if (match_.playing_back())
            return stage;
        buttons(ui, stage, host);
        if (match_.over())
            ending(ui, area, stage, host);
        return stage;
    }

private:
    void follow_rules(Ui& ui, Host& host) {
        const std::vector<Slid> events = match_.take_events();
        if (events.empty())
            return;
        peeking_ = false;
        host.play({{0, 0.08F, pentatonic(events.back().tile % 5), 0.24F, 0.85F, 0.25F}}, 0);
        if (!match_.over())
            return;
        solved_at_ = ui.now() + 0.2;
        host.play(sounds::ending(true), 0.2);
        for (int burst = 0; burst < 6; ++burst)
            sparks_.burst({0.1F + 0.16F * static_cast<float>(burst), burst % 2 == 0 ? 0.15F : 0.35F}, theme::gold,
                          solved_at_ + 0.1 * burst, 14, 0.16F);
        if (match_.setup().face != Face::numbers)
            note_finished(match_, match_.setup().picture.picture, host.settings());
    }

    void whole_picture(Ui& ui, const TileLayout& layout, const Mipmap* picture) {
        const Cell size = match_.setup().size;
        if (match_.over()) {
            ui.canvas().set_opacity(ui.progress(solved_at_, 0.3));
            layout.draw_tile(ui, static_cast<Tile>(size.x * size.y), as_point(size - Cell{1, 1}), picture, false);
            ui.canvas().set_opacity(1);
        }
        const float shown =
            match_.over() ? ui.progress(solved_at_ + 0.5, 0.4) : ui.ease(key_of("peek"), peeking_ ? 1.F : 0.F);
        if (picture && shown > 0)
            draw_picture(ui.canvas(), *picture, {0, 0, 1, 1}, layout.field(), layout.radius(), white.faded(shown));
        if (peeking_ && ui.touch(key_of("peeking"), layout.field(), Focusable::no).clicked)
            peeking_ = false;
    }

    void info(Ui& ui, const Stage& stage, const Mipmap* picture, Host& host) {
        Rect rest = stage.info;
        const Rect side =
            stage.portrait ? rest.cut_right(rest.w * 0.5F, stage.gap) : rest.cut_bottom(rest.h * 0.46F, stage.gap);
        const auto best = host.records().best_for(match_);
        const int moves = match_.state().moves;
        score_card(ui, rest,
                   {caption_of(match_, tr("Moves")), std::to_string(moves),
                    best ? std::to_string(best->value) : std::string(no_best),
                    best ? static_cast<float>(moves) / static_cast<float>(std::max<std::int64_t>(1, best->value)) : 0});
        const auto& advice = match_.advice();
        Rect room = captioned_card(
            ui, side, advice ? (advice->shortest ? tr("Fewest moves left") : tr("Moves left, about")) : tr("Time"));
        if (picture) {
            const Rect place = room.cut_right(room.w * 0.48F, theme::gap_small);
            preview(ui, fitted(match_.setup().picture.aspect(), place), *picture);
        }
        room = Rect::around(room.centre(), room.w, std::min(room.h, 40.F));
        const std::string clock = running_clock(ui, match_, host);
        big_number(ui, room, advice ? std::to_string(advice->commands.size()) : clock,
                   advice ? theme::gold : theme::text);
    }

    void preview(Ui& ui, const Rect& box, const Mipmap& picture) {
        const Id id = key_of("preview");
        const Touch touch = ui.touch(id, box);
        draw_picture(ui.canvas(), picture, {0, 0, 1, 1}, box, 6);
        if (touch.focused || touch.hovered || peeking_)
            focus_ring(ui, box, 6);
        ui.offer_tooltip(id, box, with_key(tr("Look at the whole picture"), tr("Space")));
        if (touch.clicked || (ui.focus() == no_widget && ui.take_key(SDLK_SPACE)))
            peeking_ = !peeking_;
    }

    void buttons(Ui& ui, const Stage& stage, Host& host) {
        const auto [pictures, history, computer, restart] = live_rows(stage);
        pictures_button(ui, pictures, host);
        if (!continue_button(ui, history, host))
            undo_buttons(ui, history, stage.gap, match_, host);
        solver_buttons(ui, computer, stage.gap, match_, host);
        new_game_button(ui, restart, host);
    }

    /// Empty if that is not known.
    std::string comparison(Ui& ui) {
        const auto& game = match_.session().recording();
        const bool from_start =
            !game.origin && std::none_of(game.log.entries.begin(), game.log.entries.end(),
                                         [](const auto& entry) { return std::holds_alternative<Edit>(entry.action); });
        if (!from_start || !is_solved_optimally(match_.setup().size))
            return {};
        if (std::vector<Slid> unused; !fewest_ && !job_.busy())
            job_.start([board = Rules::start(match_.setup(), unused).board](const Cancel& cancel) {
                return static_cast<int>(solve(board, cache_folder(), cancel).value_or(Solution{}).tiles.size());
            });
        if (ui.has_ended(job_))
            fewest_ = job_.take();
        if (!fewest_)
            return std::string(tr("Finding the shortest way…"));
        return fewest_ == match_.state().moves
                   ? std::string(tr("There is no shorter way!"))
                   : tr_count("The shortest way: {} move", "The shortest way: {} moves", *fewest_);
    }

    void ending(Ui& ui, Rect area, const Stage& stage, Host& host) {
        const Rect top = area.cut_top(tall_window_card_height);
        const std::string subtitle = comparison(ui);
        end_card(ui, stage.portrait ? Rect{stage.info.x, top.y, stage.info.w, top.h} : stage.info,
                 {tr("Solved!"), subtitle, summary(match_), host.records().is_record(match_), solved_at_ + 0.5, true},
                 host);
    }

    Match<Rules>& match_;
    BoardView board_;
    PictureLoader loader_;
    Sparks sparks_;
    bool peeking_ = false;
    double solved_at_ = -Ui::never;
    std::optional<int> fewest_;
    Job<int> job_;
};

} // namespace

std::unique_ptr<GameView> make_view(AnyMatch& match) {
    return std::make_unique<View>(match_of<Rules>(match));
}

std::string summary(const AnyMatch& match) {
    const Cell size = match_of<Rules>(match).setup().size;
    return std::to_string(size.x) + "×" + std::to_string(size.y) + " · " +
           tr_count("{} move", "{} moves", match.standing().value) + " · " + time_played(match);
}

} // namespace igroteka::sliding
