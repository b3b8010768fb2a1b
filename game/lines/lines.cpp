#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "engine/play/rivalry.hpp"
#include "engine/session/handicapped_play.hpp"
#include "game/games.hpp"
#include "game/lines/rules/rules.hpp"
#include "game/lines/subcommands.hpp"
#include "game/lines/view/board_view.hpp"
#include "game/lines/view/look.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/study/practice.hpp"
#include "game/lines/view/study/review_page.hpp"
#include "game/lines/view/words.hpp"

#include <fmt/format.h>

namespace igroteka::lines {
namespace {

GameFacts lines_facts() {
    return {
        .kind = kind(),
        .title = translatable("Lines"),
        .modes = {{translatable("Exactly five"),
                   translatable("A line takes just five balls, so the sixth in a row stays.")},
                  {translatable("Five or more"), translatable("Longer rows and lines that cross vanish whole.")},
                  {translatable("Lines 1992"),
                   translatable("Five balls to begin with. Longer lines score much more, and lucky ones nothing.")},
                  {translatable("Lines 98"),
                   translatable("Small balls show where the next three will land. Longer lines score much more.")},
                  {translatable("Squares"),
                   translatable("No lines: fill a rectangle, 2×2 or larger, with one colour.")},
                  {translatable("Groups"), translatable("No lines: join seven balls of one colour by their sides.")},
                  {.title = translatable("Blitz"),
                   .description = translatable("Five or more in a row, and three minutes to score all you can."),
                   .bar = {actions::pause, actions::hint, pass_turn, actions::new_game},
                   .undo = false,
                   .by_attempts = true},
                  {.title = translatable("Puzzles"),
                   .description = translatable("No new balls come. Clear the whole board in the moves allowed."),
                   .bar = {actions::undo, actions::hint, restart_puzzle, next_puzzle},
                   .by_attempts = true},
                  {translatable("Your own rules"), translatable("The board, colours and balls of your own choosing.")}},
        .actions = actions::steering_and(
            {play_hint, choose_cell, pass_turn, practise, all_puzzles, restart_puzzle, previous_puzzle, next_puzzle},
            false),
        .bar = {actions::undo, actions::hint, pass_turn, actions::new_game},
        .tips = {{translatable("Choose a ball, then an empty cell. It rolls there if the way is free."), 1},
                 {translatable("Line up five of one colour to clear them. Any other move brings three new balls."), 4},
                 {translatable("Not sure? The coach shows a strong move, and says why."), 3, actions::hint.name},
                 {translatable("Every game saves itself. More games are here, and F1 is help."), 0, "back"}},
        .joined_daily_round = first_round,
        .tune = {3.6, {1, 5, 6, 4, 1, 3, 4, 5}, 4, 0.5F},
        .pictures_modes = true,
        .reviews = true,
        .subcommands = subcommands()};
}

class Lines final : public Game {
public:
    Lines() : Game(lines_facts()) {}

    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<Balls>(match); }
    std::string summary(const AnyMatch& match) const override { return lines::summary(match); }
    void help(Page& page) const override { lines::help(page); }
    void draw_mode(Ui& ui, const Rect& box, std::string_view mode) const override {
        draw_rule(ui, box, mode_named(mode));
    }
    void mode_rows(Page& page, Services& services, std::string_view mode) const override {
        option_rows_of(mode_named(mode), page, services);
    }
    void settings_rows(Page& page, Settings& settings) const override {
        page.slider_row(settings, ball_speed_setting, 100, ball_speeds, tr("Ball speed"), "%");
        page.switch_row(settings, shows_next_setting, true, tr("Show the next balls"));
    }

    const GameFiles* files() const override { return &study_files(); }
    std::unique_ptr<GamePage> make_review(const AnyMatch& match, bool own, Services& services) const override {
        return lines::make_review(match, own, services);
    }
    std::unique_ptr<RecordsPart> make_records_part(Services& services) const override {
        return lines::make_records_part(services);
    }
    std::string records_page_of(const std::string& category) const override {
        return category.starts_with(name_of(Mode::puzzle)) ? std::string(name_of(Mode::puzzle)) : category;
    }

    Options options(const Settings& settings, std::string_view mode) const override {
        return chosen_options(settings, mode);
    }

    /// A puzzle's best is always the moves that it allows.
    std::string best_text(const Records::Best& best) const override {
        return best.lower_is_better ? std::string(tr("Solved")) : std::to_string(best.value);
    }

    std::string setup_text(const Choice& choice) const override {
        const Setup setup = Rules::configure(choice);
        const Variant& rules = setup.variant;
        if (setup.mode == Mode::puzzle)
            return tr("Puzzle {}", std::to_string(setup.puzzle));
        if (setup.mode != Mode::custom)
            return std::string(mode_title(choice.mode));
        return fmt::format(
            "{}×{} · {} · {} · +{}{}", rules.width, rules.height, tr_count("{} colour", "{} colours", rules.colours),
            tr("{} in a row", std::to_string(rules.length)), rules.balls_per_turn, rules.jokers ? " · ★" : "");
    }

    Choice daily(Day day) const override {
        constexpr std::array modes{"standard", "98", "blitz", "long", "squares", "1992", "groups"};
        return {modes[weekday_of(day)]};
    }

    /// The balls soon fall differently in two games, so a rival's board tells nothing. A puzzle has only one result.
    Rivalry rivalry(const Choice& choice) const override {
        return {.possible = choice.mode != name_of(Mode::puzzle),
                .draw_board = [this](Ui& ui, const Rect& box, const AnyMatch& match,
                                     const Settings& settings) { draw_thumbnail(ui, box, match, settings); },
                .computer =
                    [choice](Strength strength, const Cancel& cancel) {
                        // These two are the most a matter of luck, and the quickest to play.
                        const int games =
                            choice.mode == name_of(Mode::squares) || choice.mode == name_of(Mode::groups) ? 5 : 1;
                        const std::array<Handicap, 3> handicaps{
                            {{3000, 480, games}, {1800, 300, games}, {1000, 90, games}}};
                        return play_with_handicap<Rules>(lines::kind(), choice, handicaps[static_cast<int>(strength)],
                                                         cancel);
                    }};
    }

    std::string puzzle_id(const Choice& choice) const override {
        return choice.mode == name_of(Mode::puzzle) ? kind().category(choice) : "";
    }

    void remember_puzzle(Settings& settings, const Choice& choice) const override {
        settings.set(puzzle_setting, Rules::configure(choice).puzzle);
    }

    /// A solved puzzle leads to the next, even if the player now quits.
    void on_finished(const AnyMatch& match, Services& services) const override {
        if (match.choice().mode == name_of(Mode::puzzle) && !match.info().unranked &&
            puzzle_id(match.choice()) ==
                puzzle_id({match.choice().mode, options(services.settings(), match.choice().mode)}))
            remember_puzzle(services.settings(), match.next_game());
    }

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        const Board board = drawn_board("1.6.3/51..4/.31.7/2.51./4.6.1");
        draw_still_board(ui.canvas(), BoardLayout(ui.canvas(), box, board), board);
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        const Board& board = match_of<Rules>(match).state().board;
        draw_still_board(ui.canvas(), BoardLayout(ui.canvas(), box, board), board);
    }
};

} // namespace

const Game& game() {
    static const Lines lines;
    return lines;
}

} // namespace igroteka::lines
