#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/session/match.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/games.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/sliding/rules/rules.hpp"
#include "game/sliding/subcommands.hpp"
#include "game/sliding/view/board_view.hpp"
#include "game/sliding/view/tiles.hpp"

namespace igroteka::sliding {
namespace {

constexpr std::string_view columns_setting = "sliding.columns";
constexpr std::string_view rows_setting = "sliding.rows";
constexpr std::string_view mode_setting = "sliding.mode";

GameFacts sliding_facts() {
    const auto mode = [](std::string_view title, std::string_view description) {
        return ModeFacts{.title = title, .description = description, .by_attempts = true};
    };
    return {
        .kind = kind(),
        .title = translatable("Sliding"),
        .modes = {mode(translatable("Picture"), translatable("Only the picture tells where a tile belongs.")),
                  mode(translatable("With numbers"), translatable("Each piece of the picture also shows its number.")),
                  mode(translatable("Numbers"), translatable("Put the numbers in order, row by row."))},
        .actions = actions::steering_and({peek, PictureGame::choose_picture}, true),
        .bar = {actions::undo, actions::hint, PictureGame::choose_picture, actions::new_game},
        .tips = {{translatable("Click a tile in line with the gap, or use the arrows, to slide it."), 3},
                 {translatable("Finish the top row first, then the next. Hint shows the best move."), 12,
                  actions::hint.name},
                 {translatable("Any photo can be a puzzle: drop it on the window, or look here."), 0,
                  PictureGame::choose_picture.name}},
        .joined_daily_round = first_round,
        .tune = {3.0, {6, 4, 1, 5, 2, 4, 5, 1}, 4, 0.45F},
        .watch = GameFacts::Watch::solves,
        .subcommands = subcommands()};
}

class Sliding final : public PictureGame {
public:
    Sliding() : PictureGame(sliding_facts()) {}

    std::string summary(const AnyMatch& match) const override {
        return tr_count("{} move", "{} moves", match.standing().value) + " · " + time_played(match);
    }
    bool shows_picture(const Choice& choice) const override { return Rules::configure(choice).face != Face::numbers; }
    std::string best_text(const Records::Best& best) const override {
        return tr_count("{} move", "{} moves", best.value);
    }
    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<TileBoard>(match); }
    Cell grid_of(const Options& options) const override { return Rules::configure({.options = options}).size; }

    float progress(const AnyMatch& match) const override {
        const Board& board = match_of<Rules>(match).state().board;
        const auto at_home = std::count_if(board.begin(), board.end(),
                                           [&](Tile tile) { return place_of(board, tile) == home_of(board, tile); });
        return static_cast<float>(at_home) / static_cast<float>(board.size());
    }

    Options options(const Settings& settings, std::string_view /*mode*/) const override {
        Options chosen = picture_in(settings).options();
        chosen["size"] = size_text(
            {settings.number(columns_setting, 3, 3, longest_side), settings.number(rows_setting, 3, 3, longest_side)});
        return chosen;
    }

    void option_rows(Page& page, Settings& settings, std::string_view /*mode*/) const override {
        constexpr std::array<std::string_view, 6> sides{"3", "4", "5", "6", "7", "8"};
        for (const auto& [setting, name] :
             {std::pair(columns_setting, tr("Columns")), std::pair(rows_setting, tr("Rows"))})
            if (const auto chosen =
                    page.choice_row(key_of(setting), name, sides, settings.number(setting, 3, 3, longest_side) - 3))
                settings.set(setting, 3 + *chosen);
    }

    void setup_rows(Page& page, Settings& settings, Cell /*shape*/) const override {
        option_rows(page, settings, {});
        const std::array names{mode_title(Rules::modes[0]), mode_title(Rules::modes[1]), mode_title(Rules::modes[2])};
        const auto taken =
            std::find(Rules::modes.begin(), Rules::modes.end(), settings.text(mode_setting)) - Rules::modes.begin();
        if (const auto chosen = page.choice_row(key_of("face"), tr("Tiles"), names, static_cast<int>(taken % 3)))
            settings.set(mode_setting, std::string(Rules::modes[*chosen]));
    }

    void settings_rows(Page& page, Settings& /*settings*/) const override {
        page.text(tr("A game under way keeps its field."), fonts::small);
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

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        Board board = solved_board({3, 3});
        for (const int tile : {6, 5, 8, 6, 5})
            slide(board, static_cast<Tile>(tile));
        draw_still_board(ui, box, board, {.picture = {"balloons"}});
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
        page.text(
            tr("“Pictures” chooses the picture and the size. Up to 4×4, Hint and Solve show the shortest way there is; "
               "the first time on 4×4 they need some seconds to prepare."));
        page.text(tr("An arrow slides a tile that way; with Shift, the whole row."));
    }
};

} // namespace

const Game& game() {
    static const Sliding sliding;
    return sliding;
}

} // namespace igroteka::sliding
