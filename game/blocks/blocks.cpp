#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "engine/play/race.hpp"
#include "game/blocks/rivalry.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/subcommands.hpp"
#include "game/blocks/view/options.hpp"
#include "game/blocks/view/well_view.hpp"
#include "game/games.hpp"

namespace igroteka::blocks {
namespace {

Mode blocks_mode(std::string_view name) {
    return Rules::configure({std::string(name)}).mode;
}

/// Builds on the floor: rows from the top, with a digit for each brick.
void stack_up(Bricks& field, std::initializer_list<std::string_view> rows) {
    int y = field.height() - static_cast<int>(rows.size());
    for (const std::string_view row : rows) {
        for (int x = 0; x < field.width(); ++x)
            field[{x, y}] = static_cast<Brick>(std::max(0, row[x] - '0'));
        ++y;
    }
}

/// A game under way, on its real board.
void draw_sample_game(Ui& ui, const Rect& box, Mode mode) {
    const Setup setup{mode};
    Events unheard;
    State state = Rules::start(setup, unheard);
    if (setup.is_modern()) {
        stack_up(state.field,
                 {"1.........", "1.......22", "177....422", "1.7...5446", "6.7..55746", "666.757766", "22.7774411"});
        state.held = Shape::i;
    } else {
        stack_up(state.field, {"1............", "1..........22", "1.....44...22", "17.5544..6333", "17..55.6.6.3.",
                               "177.22666.667"});
    }
    state.piece = shifted(spawn(setup.system(), setup.is_modern() ? Shape::t : Shape::i), {0, 6});
    const WellLayout layout(ui.canvas(), box, setup, setup.is_modern() ? Columns::one : Columns::none);
    SideView(setup, state, 0).draw(ui, layout, Settings(), std::nullopt);
}

std::vector<Action> blocks_actions() {
    std::vector<Action> all(Controls::moves().begin(), Controls::moves().end());
    // The bumpers drop and hold.
    all.emplace_back(actions::undo).pad = Pad::left_trigger;
    all.emplace_back(actions::redo).pad = Pad::right_trigger;
    all.insert(all.end(), {quick_restart, set_up});
    return all;
}

GameFacts blocks_facts() {
    const auto mode = [](std::string_view title, std::string_view description, bool is_restarted_often = false) {
        return ModeFacts{.title = title,
                         .description = description,
                         .undo = false,
                         .by_attempts = is_restarted_often,
                         .counts_down = is_restarted_often};
    };
    ModeFacts research =
        mode(translatable("Research"), translatable("The 10×10 field on which computer players are compared."));
    research.listed = false;
    ModeFacts versus =
        mode(translatable("Versus"), translatable("Bury the computer in rows before it buries you."), true);
    ModeFacts two =
        mode(translatable("Two players"), translatable("Bury a friend in rows, on one keyboard or with controllers."));
    two.counts_down = true;
    two.computer = two.has_tips = false;
    two.players = 2;
    return {
        .kind = kind(),
        .title = translatable("Blocks"),
        .modes = {mode(translatable("Classic"),
                       translatable("A wide field and a bar five long. No previews, no hold, no drop.")),
                  mode(translatable("Marathon"),
                       translatable("Clear 150 rows or play on without end, faster every ten."), true),
                  mode(translatable("Sprint"), translatable("Clear 20, 40 or 100 rows against the clock."), true),
                  mode(translatable("Two minutes"), translatable("Score as much as you can before time runs out."),
                       true),
                  mode(translatable("Dig"), translatable("Get through 10 to 100 rows of rubble against the clock."),
                       true),
                  {translatable("Calm"),
                   translatable("Nothing falls until you drop it, and every piece can be taken back."),
                   {actions::undo, actions::hint, set_up, actions::new_game}},
                  research,
                  versus,
                  two},
        .actions = blocks_actions(),
        .bar = {actions::pause, actions::new_game},
        .tips = {{translatable("← and → move the piece, ↑ turns it and ↓ lowers it. Or drag it, and tap to turn."), 2},
                 {translatable("Fill a row from wall to wall to clear it."), 4},
                 {translatable(
                      "In every mode but Classic, Space drops a piece and C holds it. Try the races and Versus!"),
                  0, actions::modes.name}},
        .joined_daily_round = first_round,
        .tune = {2.6, {6, 3, 4, 1, 2, 6, 5, 6}, 8, 0.7F},
        .subcommands = subcommands(),
        .first_choices = {{"classic", translatable("Classic"),
                           translatable("A wide field and a bar five long. No previews, no hold, no drop.")},
                          {"marathon", translatable("Modern"),
                           translatable("Previews, a hold and a quick drop. Races and Versus go by these rules.")}}};
}

class Blocks final : public Game {
public:
    Blocks() : Game(blocks_facts()) {}

    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<WellView>(match); }

    std::string summary(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        const State& state = game.state();
        if (state.contest)
            return rounds_text(*state.contest) + " · " + race_time(state.time / 1000);
        if (game.setup().has_attacks())
            return tr("Attack {}", std::to_string(state.sent)) + " · " + time_played(match);
        return (game.setup().is_race() ? race_time(state.time / 1000)
                                       : tr_count("{} point", "{} points", state.score)) +
               " · " +
               tr_count("{} row", "{} rows",
                        game.setup().mode == Mode::dig ? game.setup().goal - rows_left_to_dig(state) : state.lines);
    }

    Options options(const Settings& settings, std::string_view mode) const override {
        return chosen_options(settings, blocks_mode(mode));
    }

    void mode_rows(Page& page, Services& services, std::string_view mode) const override {
        option_rows_of(blocks_mode(mode), page, services.settings());
    }

    void settings_rows(Page& page, Settings& settings) const override {
        Controls::settings_rows(page, settings);
        figures_setting_row(page, settings);
        Palette::settings_rows(page, settings);
    }

    std::string setup_text(const Choice& choice) const override {
        return std::string(mode_title(choice.mode)) + options_text(Rules::configure(choice));
    }

    Rivalry rivalry(const Choice& choice) const override { return rivalry_on(*this, choice); }

    std::string best_text(const Records::Best& best) const override {
        return best.lower_is_better ? race_time(best.value) : std::to_string(best.value);
    }

    bool can_be_lost(std::string_view category) const override { return !category.starts_with("two"); }

    Choice daily(Day day) const override {
        constexpr std::array modes{"timed", "sprint", "dig"};
        return {modes[day % 3]};
    }

    void draw_cover(Ui& ui, const Rect& box, const Settings& settings) const override {
        Bricks field(8, 8);
        stack_up(field, {"..333...", "...3....", "........", "1.....22", "17...522", "17..5544", "177.544."});
        BrickPainter(ui.canvas(), settings).still_field(box, field, field.height());
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& settings) const override {
        const Bricks& field = match_of<Rules>(match).state().field;
        BrickPainter(ui.canvas(), settings).still_field(box, field, std::min(field.height(), 20));
    }

    void draw_mode(Ui& ui, const Rect& box, std::string_view mode) const override {
        draw_sample_game(ui, box, blocks_mode(mode));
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
        page.text(tr("In Versus two, three or four rows at once send 1, 2 or 4 to the rival, and a T-spin sends twice "
                     "its rows. Back to back and combos add more. What you send first cancels the rows on your own "
                     "meter; those rise when you place a piece that clears nothing."));
        page.text(tr("A finesse fault is a piece placed with more keys than it needed. The replay can stop at each "
                     "one and show the shorter way."));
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
