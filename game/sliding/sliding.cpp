#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/play/race.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/games.hpp"
#include "game/pictures/next_puzzle.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/sliding/rivalry.hpp"
#include "game/sliding/rules/rules.hpp"
#include "game/sliding/subcommands.hpp"
#include "game/sliding/view/actions.hpp"
#include "game/sliding/view/board_view.hpp"
#include "game/sliding/view/speed_board.hpp"

namespace igroteka::sliding {
namespace {

std::vector<ModeFacts> sliding_modes() {
    return {{.title = translatable("Picture"),
             .description = translatable("Only the picture tells where a tile belongs."),
             .by_attempts = true},
            {.title = translatable("With numbers"),
             .description = translatable("Each piece of the picture also shows its number."),
             .by_attempts = true},
            {.title = translatable("Numbers"),
             .description = translatable("Put the numbers in order, row by row."),
             .bar = {actions::undo, actions::hint, teach, actions::new_game},
             .by_attempts = true,
             .chooses = false},
            {.title = translatable("Speed solving"),
             .description = translatable("Numbers against the clock, with splits and averages of 5 and 12."),
             .bar = {smaller_board, larger_board, scramble},
             .undo = false,
             .computer = false,
             .by_attempts = true,
             .chooses = false,
             .has_tips = false,
             .stopwatch = true,
             .follows_pointer = true}};
}

GameFacts sliding_facts() {
    return {.kind = kind(),
            .title = translatable("Sliding"),
            .modes = sliding_modes(),
            .actions = actions::steering_and({peek, teach, find_shortest, scramble, smaller_board, larger_board,
                                              PictureGame::choose_picture, PictureGame::send_action, next_picture},
                                             true),
            .bar = {actions::undo, actions::hint, teach, PictureGame::choose_picture},
            .tips = {{translatable("Click a tile in line with the gap, or use the arrows, to slide it."), 3},
                     {translatable("Finish the top row first, then the next. “Teach me” shows how."), 12, teach.name},
                     {translatable("Any photo can be a puzzle: drop it on the window, or choose “Pictures”."), 0,
                      PictureGame::choose_picture.name}},
            .joined_daily_round = first_round,
            .tune = {3.0, {6, 4, 1, 5, 2, 4, 5, 1}, 4, 0.45F},
            .watch = GameFacts::Watch::solves,
            .subcommands = subcommands(),
            .hint_effort = Effort::hasty};
}

class Sliding final : public PictureGame {
public:
    Sliding() : PictureGame(sliding_facts()) {}

    std::string summary(const AnyMatch& match) const override {
        const State& state = match_of<Rules>(match).state();
        const std::string moves = tr_count("{} move", "{} moves", state.moves);
        return state.stopwatch ? stopwatch_time(match.standing().value) + " · " + moves
                               : moves + " · " + time_played(match);
    }
    bool shows_picture(const Choice& choice) const override { return Rules::configure(choice).has_picture(); }
    std::string best_text(const Records::Best& best) const override {
        return tr_count("{} move", "{} moves", best.value);
    }
    std::string result_text(std::string_view category, const Records::Best& best) const override {
        return is_timed_category(category) ? stopwatch_time(best.value) : best_text(best);
    }
    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override {
        if (match_of<Rules>(match).setup().timed)
            return std::make_unique<SpeedBoard>(match);
        return std::make_unique<TileBoard>(match);
    }
    std::unique_ptr<RecordsPart> make_records_part(Services& services) const override {
        return make_speed_records(services);
    }
    Cell cut_grid(const Choice& choice) const override { return Rules::configure(choice).size; }

    float progress(const AnyMatch& match) const override {
        const Board& board = match_of<Rules>(match).state().board;
        return static_cast<float>(tiles_at_home(board)) / static_cast<float>(board.size() - 1);
    }

    Options options(const Settings& settings, std::string_view mode) const override {
        Options chosen = shows_picture({std::string(mode)}) ? picture_in(settings).options() : Options();
        chosen["size"] = size_text(chosen_size(settings, mode));
        return chosen;
    }

    void option_rows(Page& page, Settings& settings, std::string_view mode) const override {
        size_rows(page, settings, mode);
        if (mode == speed_mode)
            speed_rows(page, settings);
    }

    void carry_options(Settings& settings, const Choice& left, std::string_view mode) const override {
        const Cell before = Rules::configure(left).size;
        const Cell size = chosen_size(settings, left.mode);
        if (size == before)
            return;
        choose_size(settings, left.mode, before);
        choose_size(settings, mode, size);
    }

    void setup_rows(Page& page, Settings& settings, Cell /*shape*/) const override {
        size_rows(page, settings, {});
        const std::array names{mode_title(Rules::modes[0]), mode_title(Rules::modes[1])};
        const int taken = picture_mode(settings) == Rules::modes[0] ? 0 : 1;
        if (const auto chosen = page.choice_row(key_of("face"), tr("Tiles"), names, taken))
            settings.set(mode_setting_of(kind().name), std::string(Rules::modes[*chosen]));
    }

    /// Whoever played with numbers alone keeps them on the picture.
    std::string picture_mode(const Settings& settings) const override {
        return std::string(
            Rules::modes[settings.text(mode_setting_of(kind().name), Rules::modes[0]) == Rules::modes[0] ? 0 : 1]);
    }

    void chooser_rows(Page& page, Services& services) const override {
        const Rect row = page.take_controls();
        for (const int column : {0, 1}) {
            const std::string name(Rules::modes[2 + column]);
            if (!button(page.ui(), key_of("mode", name), row.column(column, 2, metrics::gap_small),
                        {.text = mode_title(name), .tooltip = tr(mode(name).description)}))
                continue;
            services.settings().set(mode_setting_of(kind().name), name);
            services.launch({&kind(), name});
        }
    }

    void settings_rows(Page& page, Settings& settings) const override {
        page.text(tr("A game under way keeps its field."), fonts::small);
        arrows_row(page, settings);
    }

    std::string setup_text(const Choice& choice) const override {
        const Cell size = Rules::configure(choice).size;
        return std::to_string(size.x)
            .append("×")
            .append(std::to_string(size.y))
            .append(" · ")
            .append(mode_title(choice.mode));
    }

    Choice daily(Day day) const override {
        return {"both", {{"picture", daily_picture(day + 4)}, {"size", weekday_of(day) < 5 ? "4x3" : "4x4"}}};
    }

    Rivalry rivalry(const Choice& choice) const override { return rivalry_on(choice); }

    void draw_cover(Ui& ui, const Rect& box, const Settings& settings) const override {
        Board board = solved_board({3, 3});
        for (const int tile : {6, 5, 8, 6, 5})
            slide(board, static_cast<Tile>(tile));
        const std::string last = settings.text(mode_setting_of(kind().name));
        const bool plain = last == Rules::modes[2] || last == speed_mode;
        draw_still_board(ui, box, board, {.face = plain ? Face::numbers : Face::picture, .picture = {"balloons"}});
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        const auto& game = match_of<Rules>(match);
        const bool plain = game.setup().face == Face::numbers;
        draw_still_board(ui, plain ? box : fitted(game.setup().picture.aspect(), box), game.state().board,
                         game.setup());
    }

    void help(Page& page) const override {
        page.text(
            tr("Slide the tiles until the picture is whole, with the gap at the bottom right. Click or drag a tile in "
               "the gap's row or column, and all between them slide too. Each tile that slides counts as a move."));
        page.text(tr("An arrow slides a tile that way; with Shift, the whole row."));
        page.text(
            tr("Hint and Solve show a short way, and up to 4×4 the shortest. “Teach me” shows the way that people "
               "solve it, row by row: the white ring is the tile to bring, the corners mark its place, and the "
               "arrow is the next move."));
        page.heading(mode_title(speed_mode));
        page.text(
            tr("The clock runs from the first move to the last, and Space scrambles again. Tiles move as you press "
               "or sweep over them; under “Modes” you can have them follow the pointer with no button held."));
        page.text(
            tr("Ao5 and Ao12 are the averages of your last 5 and 12 solves without the best and the worst, and PB "
               "is your personal best. A solve that you give up or pause is a DNF (did not finish), which counts "
               "as the worst."));
    }
};

} // namespace

const Game& game() {
    static const Sliding sliding;
    return sliding;
}

} // namespace igroteka::sliding
