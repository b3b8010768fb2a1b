#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "engine/session/match.hpp"
#include "game/games.hpp"
#include "game/snake/rules/courses.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/snake/view/field_view.hpp"
#include "game/snake/view/look.hpp"

namespace igroteka::snake {
namespace {

constexpr std::array sizes{16, medium_size, classic_size};
constexpr std::string_view size_setting = "snake.size";
constexpr std::string_view course_setting = "snake.course";

/// Until the player chooses one, each mode has its usual size.
int chosen_size(const Settings& settings, std::string_view mode) {
    return settings.number(size_setting, usual_size(mode == "classic" ? Mode::classic : Mode::walls), 8, 64);
}

GameFacts snake_facts() {
    const auto mode = [](std::string_view title, std::string_view description) {
        return ModeFacts{.title = title, .description = description, .undo = false};
    };
    ModeFacts classic = mode(translatable("Classic"),
                             translatable("Leave by one edge and come back by the other. Faster with every bite."));
    classic.bar = {actions::pause};
    classic.arrow_buttons = true;
    ModeFacts two = mode(translatable("Two players"),
                         translatable("WASD against the arrows. Eat ten first, or outlive the other."));
    two.computer = false;
    two.players = 2;
    return {.kind = kind(),
            .title = translatable("Snake"),
            .modes = {classic, mode(translatable("Walls"), translatable("The edge of the field is deadly.")),
                      mode(translatable("Obstacles"), translatable("Five courses of stone to wind through.")),
                      mode(translatable("Calm"),
                           translatable("No death and no hurry: running into yourself only costs you your tail.")),
                      two,
                      mode(translatable("Duel"), translatable("Against the computer. Eat ten first, or outlive it."))},
            // A held key would keep turns coming after the player has finished with them.
            .actions = actions::steering_and({}, true, false),
            .bar = {actions::pause, actions::hint, actions::new_game},
            .tips = {{translatable("Press Start, then steer with the arrows or by swiping."), 20},
                     {translatable("Each bite makes the snake longer. Do not run into yourself!"), 60},
                     {translatable("There are more modes, and one for two players."), 0, actions::modes.name}},
            .joined_daily_round = first_round,
            .tune = {2.4, {1, 4, 5, 4, 1, 6, 2, 5}, 4, 0.8F},
            .board_shows_in_pause = true,
            .start_button = rgb(0xff9426)};
}

class SnakeGame final : public Game {
public:
    SnakeGame() : Game(snake_facts()) {}

    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<FieldView>(match); }

    std::string summary(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        const std::vector<Snake>& snakes = game.state().snakes;
        const std::string score = game.setup().has_rival()
                                      ? std::to_string(snakes[0].score) + "–" + std::to_string(snakes[1].score)
                                      : tr_count("{} point", "{} points", snakes[0].score);
        return score + " · " + time_played(match);
    }

    void settings_rows(Page& page, Settings& settings) const override { Palette::settings_rows(page, settings); }

    Options options(const Settings& settings, std::string_view mode) const override {
        Options chosen{{"size", std::to_string(chosen_size(settings, mode))}};
        if (mode == "obstacles")
            chosen["course"] = std::to_string(settings.number(course_setting, 0, 0, course_count));
        return chosen;
    }

    void option_rows(Page& page, Settings& settings, std::string_view mode) const override {
        const std::array names{tr("Small"), tr("Medium"), tr("Large")};
        const auto size = std::find(sizes.begin(), sizes.end(), chosen_size(settings, mode));
        if (const auto chosen = page.choice_row(key_of("size"), tr("Field"), names,
                                                size == sizes.end() ? -1 : static_cast<int>(size - sizes.begin())))
            settings.set(size_setting, sizes[*chosen]);
        const std::array<std::string_view, course_count + 1> courses{tr("Any"), "1", "2", "3", "4", "5"};
        if (mode == "obstacles")
            if (const auto chosen = page.choice_row(key_of("course"), tr("Course"), courses,
                                                    settings.number(course_setting, 0, 0, course_count)))
                settings.set(course_setting, *chosen);
        page.text(tr("A game under way keeps its field."), fonts::small);
    }

    std::string setup_text(const Choice& choice) const override {
        const std::string side = std::to_string(Rules::configure(choice).size);
        return std::string(mode_title(choice.mode)) + " · " + side + "×" + side;
    }

    Choice daily(Day day) const override {
        constexpr std::array modes{"walls", "obstacles", "classic"};
        return {modes[day % 3], {{"size", std::to_string(medium_size)}}};
    }

    void draw_cover(Ui& ui, const Rect& box, const Settings& settings) const override {
        const Setup setup = Rules::configure({.options = {{"size", "8"}}});
        State state{.snakes = {Snake{.body = {{4, 2}}}}, .food = Cell{6, 2}};
        for (const char way : std::string_view("llldd"
                                               "rrrrrdd"
                                               "lllll"))
            state.snakes[0].body.push_back(state.snakes[0].body.back() + Cell{way == 'r'   ? 1
                                                                              : way == 'l' ? -1
                                                                                           : 0,
                                                                              way == 'd' ? 1 : 0});
        draw_still_field(ui.canvas(), box, setup, state, Palette(settings));
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& settings) const override {
        const auto& game = match_of<Rules>(match);
        draw_still_field(ui.canvas(), box, game.setup(), game.state(), Palette(settings));
    }

    void help(Page& page) const override {
        page.text(
            tr("Steer the snake to the food. Each bite scores a point and makes it one cell longer. The game ends "
               "when its head runs into anything, even the tip of its own tail; fill the whole field and you win."));
        page.text(tr("Two quick turns are both remembered and taken in order, so a tight U-turn is safe. You can also "
                     "swipe across the field."));
    }
};

} // namespace

const Game& game() {
    static const SnakeGame snake;
    return snake;
}

} // namespace igroteka::snake
