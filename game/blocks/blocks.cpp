#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "game/blocks/rules/rules.hpp"
#include "game/blocks/view/controls.hpp"
#include "game/blocks/view/look.hpp"
#include "game/blocks/view/well_view.hpp"
#include "game/games.hpp"

namespace igroteka::blocks {
namespace {

GameFacts blocks_facts() {
    const auto mode = [](std::string_view title, std::string_view description, bool against_clock = false) {
        return ModeFacts{.title = title,
                         .description = description,
                         .undo = false,
                         .by_attempts = against_clock,
                         .counts_down = against_clock};
    };
    ModeFacts research =
        mode(translatable("Research"), translatable("The 10×10 field on which computer players are compared."));
    research.listed = false;
    return {
        .kind = kind(),
        .title = translatable("Blocks"),
        .modes = {mode(translatable("Classic"),
                       translatable("A wide field and a bar five long. No previews, no hold, no drop.")),
                  mode(translatable("Marathon"), translatable("Clear 150 rows, faster every ten.")),
                  mode(translatable("Sprint"), translatable("Clear 40 rows against the clock."), true),
                  mode(translatable("Two minutes"), translatable("Score as much as you can before time runs out."),
                       true),
                  mode(translatable("Dig"), translatable("Get through ten rows of rubble against the clock."), true),
                  {translatable("Calm"),
                   translatable("Nothing falls until you drop it, and every piece can be taken back."),
                   {actions::undo, actions::hint, actions::new_game}},
                  research},
        .actions = Controls::table(),
        .bar = {actions::pause, actions::new_game},
        .tips = {{translatable("← and → move the piece, ↑ turns it and ↓ lowers it. Or drag it, and tap to turn."), 2},
                 {translatable("Fill a row from wall to wall to clear it."), 4},
                 {translatable("Other modes show the pieces to come, and drop one at once with Space."), 0,
                  actions::modes.name}},
        .joined_daily_round = first_round,
        .tune = {2.6, {6, 3, 4, 1, 2, 6, 5, 6}, 8, 0.7F}};
}

class Blocks final : public Game {
public:
    Blocks() : Game(blocks_facts()) {}

    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<WellView>(match); }

    std::string summary(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        const State& state = game.state();
        return (game.setup().is_race() ? race_time(state.time / 1000)
                                       : tr_count("{} point", "{} points", state.score)) +
               " · " + tr_count("{} row", "{} rows", state.lines);
    }

    void settings_rows(Page& page, Settings& settings) const override { Controls::settings_rows(page, settings); }

    std::string best_text(const Records::Best& best) const override {
        return best.lower_is_better ? race_time(best.value) : std::to_string(best.value);
    }

    Choice daily(Day day) const override {
        constexpr std::array modes{"timed", "sprint", "dig"};
        return {modes[day % 3]};
    }

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        constexpr std::array<std::string_view, 8> rows{"........", "..333...", "...3....", "........",
                                                       "1.....22", "17...522", "17..5544", "177.544."};
        Bricks field(8, 8);
        for (int index = 0; index < field.size(); ++index) {
            const Cell cell = field.cell_at(index);
            field[cell] = static_cast<Brick>(std::max(0, rows[cell.y][cell.x] - '0'));
        }
        draw_still_field(ui.canvas(), box, field, field.height());
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        const Bricks& field = match_of<Rules>(match).state().field;
        draw_still_field(ui.canvas(), box, field, std::min(field.height(), 20));
    }

    void help(Page& page) const override {
        page.text(
            tr("Move and turn the falling pieces to fill whole rows. Full rows vanish; the game ends when a new "
               "piece has no room. In the classic mode one, two, three, four or five rows at once score 1, 4, 9, 16 "
               "or 25, and each clear raises the speed."));
        page.text(
            tr("The other modes show five pieces ahead and where the piece will land. You can hold one for later, "
               "and a piece that has landed can still be moved for half a second."));
        page.text(
            tr("There, one to four rows score 100, 300, 500 or 800, times the level. You earn more for turning a "
               "T into a tight spot (a T-spin), for clearing with every piece (a combo), for four rows or T-spins "
               "back to back, and for emptying the field."));
        page.text(tr("With a finger or the mouse: drag the piece, and tap to turn it. In those other modes, flick down "
                     "to drop it and up to hold it."));
    }
};

} // namespace

const Game& game() {
    static const Blocks blocks;
    return blocks;
}

} // namespace igroteka::blocks
