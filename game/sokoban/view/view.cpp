#include "game/sokoban/view/view.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/live_panel.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/view/board_view.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/counsel.hpp"
#include "game/sokoban/view/names.hpp"

#include <utility>

namespace igroteka::sokoban {
namespace {

class View final : public GameView {
public:
    explicit View(Match<Rules>& match) : match_(match), board_(match), counsel_(match) {}

    Stage frame(Ui& ui, const Rect& area, Host& host) override {
        const Stage stage = lay_out_open_stage(ui.canvas().bounds(), area);
        if (match_.playing_back()) {
            board_.frame(ui, stage.board, host);
            level_card(ui, Rect(stage.info).cut_top(200), host.records());
            return stage;
        }
        if (!std::exchange(seated_, true) && !is_daily())
            set_current_level(host.settings(), own_options());
        const Sequel::Facts* facts = sequel_.facts(ui, match_.setup(), host.data_folder());
        board_.frame(ui, stage.board, host);
        note_win(facts, host);
        Rect info = stage.info;
        const Rect words =
            stage.portrait ? info.cut_right(info.w * 0.46F, stage.gap) : info.cut_bottom(info.h * 0.4F, stage.gap);
        level_card(ui, info, host.records());
        if (!match_.over())
            counsel_.frame(ui, words, board_.has_stuck_box(), facts, host);
        buttons(ui, stage, host);
        if (match_.over() && board_.won_at() != Ui::never)
            ending(ui, stage.portrait ? Rect{stage.info.x, area.y, stage.info.w, tall_window_card_height} : stage.info,
                   facts, host);
        return stage;
    }

private:
    Options own_options() const { return match_.setup().source.options(rows_of(match_.setup().map.marks)); }
    /// It leaves the player's place among the levels alone.
    bool is_daily() const { return match_.marks().daily != 0; }
    bool is_test() const { return match_.setup().source.collection == LevelStore::draft; }

    void note_win(const Sequel::Facts* facts, Host& host) {
        if (!match_.over() || match_.revision() == 0) {
            kept_ = moved_on_ = false;
            return;
        }
        if (facts && facts->next && !is_daily() && !std::exchange(moved_on_, true))
            set_current_level(host.settings(), *facts->next);
        if (std::exchange(kept_, true) || match_.marks().unranked || host.data_folder().empty())
            return;
        try {
            LevelStore(host.data_folder())
                .keep_solution(rows_of(match_.setup().map.marks),
                               History(match_.setup(), match_.session().recording()).moves());
        } catch (const std::system_error&) {
            host.notify(std::string(tr("The solution could not be saved.")));
        }
    }

    void level_card(Ui& ui, const Rect& box, const Records& records) const {
        const Setup& setup = match_.setup();
        const bool roomy = box.h > 130;
        ui.canvas().fill(box, theme::card, theme::card_radius);
        Rect rest = box.inset(roomy ? 18 : 14, roomy ? std::min(16.F, box.h * 0.07F) : 6);
        label(ui, rest.cut_top(roomy ? 28 : 21), level_name(setup.source), {{roomy ? 22.F : 17.F, Weight::bold}});
        const std::string credits = credit(setup.source);
        const Rect line = rest.cut_top(roomy ? 22 : 17);
        label(ui, line, credits, {{roomy ? 15.F : 13.F}, theme::quiet_text});
        ui.touch(key_of("credit"), line, Focusable::no);
        ui.offer_tooltip(key_of("credit"), line, level_name(setup.source) + " · " + credits);
        rest = rest.cut_bottom(std::min(rest.h, 92.F));
        counter(ui, rest.column(0, 2, theme::gap), tr("Moves"), match_.state().moves,
                records.best_in(Rules::name, moves_category(setup.key)));
        counter(ui, rest.column(1, 2, theme::gap), tr("Pushes"), match_.state().pushes,
                records.best_in(Rules::name, pushes_category(setup.key)));
    }

    static void counter(Ui& ui, Rect box, std::string_view caption, int value,
                        const std::optional<Records::Best>& best) {
        const Font font{box.h > 60 ? 15.F : 13.F};
        Rect top = box.cut_top(font.size * 1.3F);
        if (const std::string text = best ? std::to_string(best->value) : ""; best) {
            label(ui, top.cut_right(ui.canvas().text_width(text, font), 2), text, {font, theme::gold});
            icon(ui, "star", top.cut_right(font.size * 0.8F).centre(), font.size * 0.8F, theme::gold);
        }
        label(ui, top, caption, {font, theme::quiet_text});
        big_number(ui, box.inset(0, box.h * 0.12F), std::to_string(value), theme::text);
    }

    void buttons(Ui& ui, const Stage& stage, Host& host) {
        auto [history, undoing, computer, levels] = live_rows(stage);
        history_slider(ui, history);
        if (button(ui, key_of("restart"), undoing.cut_right(44, stage.gap),
                   {.icon = "restart",
                    .tooltip = with_key(tr("Start over; this can be undone"), "R"),
                    .enabled = match_.state().moves > 0 && !match_.over()}) ||
            ui.take_key(SDLK_r))
            match_.push({});
        undo_buttons(ui, undoing, stage.gap, match_, host);
        if (ui.take_key(SDLK_BACKSPACE, Modifiers::none, Repeats::yes))
            match_.undo();
        solver_buttons(ui, computer, stage.gap, match_, host);
        const Rect clipboard = levels.cut_right(levels.w * 0.52F, stage.gap);
        if (button(ui, key_of("levels"), levels,
                   {.text = is_test() ? tr("Editor") : tr("Levels"),
                    .icon = is_test() ? "pencil" : "modes",
                    .keeps_text = true}) ||
            ui.take_key(SDLK_o, Modifiers::command))
            host.show_chooser();
        clipboard_buttons(ui, clipboard, host);
    }

    void history_slider(Ui& ui, const Rect& box) {
        const int all = match_.turns() + static_cast<int>(match_.session().recording().undone.size());
        ui.canvas().fill(box, theme::well, std::min(theme::button_radius, box.h * 0.28F));
        if (all == 0)
            return label(ui, box, tr("No moves yet"), {theme::small, theme::disabled_text, Align::centre});
        const Id id = key_of("history");
        const int wanted =
            slider(ui, id, box.inset(theme::gap_small, 0), match_.turns(), {0, all, 1}).value_or(match_.turns());
        ui.offer_tooltip(id, box, tr("Go back and forth through your moves; so does the wheel"));
        for (int steps = std::abs(wanted - match_.turns()); steps > 0; --steps)
            wanted < match_.turns() ? match_.undo() : match_.redo();
    }

    void clipboard_buttons(Ui& ui, const Rect& row, Host& host) {
        const auto pressed = [&](int column, std::string_view icon, std::string_view tooltip, const char* key,
                                 bool enabled) {
            return button(ui, key_of(icon), row.column(column, 3, theme::gap_tiny),
                          {.icon = icon, .tooltip = with_key(tooltip, shortcut(key)), .enabled = enabled});
        };
        if (pressed(0, "copy", tr("Copy the level"), "C", true) || ui.take_key(SDLK_c, Modifiers::command))
            copy_level(match_.setup(), host);
        if (pressed(1, "steps", tr("Copy your moves"), "Shift+C", match_.state().moves > 0) ||
            ui.take_key(SDLK_c, Modifiers::command_shift))
            copy_moves(match_, host);
        if (pressed(2, "paste", tr("Paste a level, or moves"), "V", true) || ui.take_key(SDLK_v, Modifiers::command))
            paste(match_, host);
    }

    void ending(Ui& ui, const Rect& room, const Sequel::Facts* facts, Host& host) {
        const Position& position = match_.state();
        const auto fewest_pushes = host.records().best_in(Rules::name, pushes_category(match_.setup().key));
        EndCard card{
            tr("Solved!"),
            match_.marks().unranked ? tr("By computer: not counted") : "",
            tr_count("{} move", "{} moves", position.moves) + " · " + tr_count("{} push", "{} pushes", position.pushes),
            host.records().is_record(match_) ||
                (fewest_pushes && fewest_pushes->started == match_.marks().started && !match_.marks().unranked),
            board_.won_at() + 0.2,
            true};
        if (facts && facts->next && !is_daily())
            card.first = {tr("Next"), [&host, facts] { play_level(host, facts->next.value_or(Options())); }};
        else
            card.first = {is_test() ? tr("Editor") : tr("Levels"), [&host] { host.show_chooser(); }};
        card.second = {tr("Again"), [this, &host] { host.start_game(match_.kind(), {}, own_options()); }};
        if (facts)
            end_card(ui, room, card, host);
    }

    Match<Rules>& match_;
    BoardView board_;
    Counsel counsel_;
    Sequel sequel_;
    bool seated_ = false;
    bool kept_ = false;
    bool moved_on_ = false;
};

} // namespace

std::unique_ptr<GameView> make_view(AnyMatch& match) {
    return std::make_unique<View>(match_of<Rules>(match));
}

} // namespace igroteka::sokoban
