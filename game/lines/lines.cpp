#include "game/lines/lines.hpp"

#include "engine/language/language.hpp"
#include "engine/session/match.hpp"
#include "game/lines/rules/kind.hpp"
#include "game/lines/rules/rules.hpp"
#include "game/lines/view/help.hpp"
#include "game/lines/view/look.hpp"
#include "game/lines/view/modes.hpp"
#include "game/lines/view/view.hpp"
#include "game/lines/view/words.hpp"

#include <fmt/format.h>

namespace igroteka::lines {
namespace {

class Lines final : public Game {
public:
    const GameKind& kind() const override { return lines::kind(); }
    std::string_view title() const override { return tr("Lines"); }
    ModeText mode_text(std::string_view mode) const override { return lines::mode_text(mode); }
    std::string summary(const AnyMatch& match) const override { return lines::summary(match); }
    std::unique_ptr<GameView> make_view(AnyMatch& match) const override { return lines::make_view(match); }
    void help(Page& page, const Settings& /*settings*/) const override { lines::help(page); }

    Options options(const Settings& settings, std::string_view mode) const override {
        return chosen_options(settings, mode);
    }

    /// A puzzle's best is always the moves that it allows.
    std::string best_text(const Records::Best& best) const override {
        return best.lower_is_better ? std::string(tr("Solved")) : std::to_string(best.value);
    }

    void key_rows(Page& page) const override { lines::key_rows(page); }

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

    Tune tune() const override { return {3.6, {1, 5, 6, 4, 1, 3, 4, 5}, 4, 0.5F}; }

    std::vector<Lesson> lessons() const override {
        return {{tr("Choose a ball, then an empty cell. It rolls there if the way is free."), 1},
                {tr("Line up five of one colour to clear them. Any other move brings three new balls."), 4},
                {tr("Not sure? The coach shows a strong move, and says why."), 3, key_of("hint")},
                {tr("Every game saves itself. Five more games are here, and F1 is help."), 0, key_of("back")}};
    }

    std::vector<KeyAction> key_actions() const override {
        std::vector<KeyAction> keys = actions::steering(false);
        keys.insert(keys.end(), {{"click", translatable("Choose"), {SDL_SCANCODE_SPACE}, Pad::a},
                                 {"pass", translatable("Make a move"), {SDL_SCANCODE_M}},
                                 actions::hint(),
                                 actions::undo(),
                                 actions::redo(),
                                 actions::pause(),
                                 actions::watch()});
        return keys;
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
