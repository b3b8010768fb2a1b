#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "engine/play/race.hpp"
#include "engine/session/match.hpp"
#include "game/games.hpp"
#include "game/snake/rules/rounds.hpp"
#include "game/snake/rules/rules.hpp"
#include "game/snake/view/actions.hpp"
#include "game/snake/view/campaign.hpp"
#include "game/snake/view/field_view.hpp"
#include "game/snake/view/look.hpp"
#include "game/snake/view/options.hpp"
#include "game/snake/view/rivalry.hpp"

namespace igroteka::snake {
namespace {

std::vector<ModeFacts> snake_modes() {
    const auto mode = [](std::string_view title, std::string_view description) {
        return ModeFacts{
            .title = title, .description = description, .arrow_buttons = ArrowButtons::for_touch, .undo = false};
    };
    ModeFacts classic = mode(translatable("Classic"),
                             translatable("Leave by one edge and come back by the other. Faster with every bite."));
    classic.bar = {actions::pause};
    classic.arrow_buttons = ArrowButtons::always;
    ModeFacts campaign =
        mode(translatable("Campaign"),
             translatable("24 levels of gates, portals, spikes and rivals, with three stars in each."));
    campaign.bar = {actions::pause, actions::hint, restart_level, all_levels};
    campaign.by_attempts = true;
    // Each level has a note of its own.
    campaign.has_tips = false;
    ModeFacts match =
        mode(translatable("Match"), translatable("Round after round for up to four snakes, people or computers."));
    match.has_tips = false;
    ModeFacts two = mode(translatable("Two players"),
                         translatable("WASD against the arrows. Eat ten first, or outlive the other."));
    two.computer = false;
    two.players = 2;
    return {classic,
            campaign,
            mode(translatable("Walls"), translatable("The edge of the field is deadly.")),
            mode(translatable("Obstacles"), translatable("Five courses of stone to wind through.")),
            mode(translatable("Calm"),
                 translatable("No death and no hurry: running into yourself only costs you your tail.")),
            match,
            two,
            mode(translatable("Duel"), translatable("Against the computer. Eat ten first, or outlive it."))};
}

std::vector<Action> snake_actions() {
    constexpr std::array third{SDL_SCANCODE_I, SDL_SCANCODE_L, SDL_SCANCODE_K, SDL_SCANCODE_J};
    constexpr std::array fourth{SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_5, SDL_SCANCODE_KP_4};
    // A held key would keep turns coming after the player has finished with them.
    std::vector<Action> all =
        actions::steering_and({restart_level, all_levels, previous_level, next_level}, true, false);
    for (std::size_t way = 0; way < all_directions.size(); ++way)
        all[way].player_keys = {{{}, {}, third[way], fourth[way]}};
    return all;
}

/// The campaign's page of Records shows its levels with their stars.
class CampaignRecords final : public RecordsPart {
public:
    explicit CampaignRecords(Services& services) : services_(services) {}

    void rows(Page& page, std::string_view name) override {
        if (name == "campaign")
            level_grid(page, services_);
    }

private:
    Services& services_;
};

GameFacts snake_facts() {
    return {.kind = kind(),
            .title = translatable("Snake"),
            .modes = snake_modes(),
            .actions = snake_actions(),
            .bar = {actions::pause, actions::hint, actions::new_game},
            .tips = {{translatable("Press Start, then steer with the arrows or by swiping."), 20},
                     {translatable("Each bite makes the snake longer. Do not run into yourself!"), 60},
                     {translatable("There are more modes: a campaign, and matches for up to four."), 0,
                      actions::modes.name}},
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
        const Setup& setup = game.setup();
        const State& state = game.state();
        if (setup.level)
            return std::to_string(state.snakes[0].score) + "/" + std::to_string(setup.level->design.goal) + " · " +
                   clock_text(milliseconds_played(setup, state) / 1000);
        if (setup.snakes() == 1)
            return tr_count("{} point", "{} points", state.snakes[0].score) + " · " + time_played(match);
        std::string tally;
        for (const Snake& snake : state.snakes)
            tally.append(tally.empty() ? "" : "–").append(std::to_string(state.round ? snake.wins : snake.score));
        return tally + " · " + time_played(match);
    }

    int players(const Choice& choice) const override {
        return std::max(1, static_cast<int>(Rules::configure(choice).people().size()));
    }

    Options options(const Settings& settings, std::string_view mode) const override {
        return chosen_options(settings, mode);
    }
    void option_rows(Page& page, Settings& settings, std::string_view mode) const override {
        field_rows(page, settings, mode);
    }
    void settings_rows(Page& page, Settings& settings) const override { Palette::settings_rows(page, settings); }
    bool can_be_lost(std::string_view /*category*/) const override { return true; }

    void mode_rows(Page& page, Services& services, std::string_view mode) const override {
        if (mode == "match")
            match_rows(page, services.settings());
        if (mode == "campaign" &&
            button(page.ui(), key_of("all levels"), page.row(stars_text(services.records()), {}, page.width() * 0.45F),
                   {.text = tr(all_levels.label), .icon = all_levels.icon, .keeps_text = true}))
            services.open_page(make_levels_page(services));
    }

    std::string setup_text(const Choice& choice) const override {
        return std::string(mode_title(choice.mode)) + " · " + options_text(Rules::configure(choice));
    }

    /// Only a level's record is a time.
    std::string best_text(const Records::Best& best) const override {
        return best.lower_is_better ? race_time(best.value, 1) : std::to_string(best.value);
    }

    std::string achievement(const Records& records) const override {
        return total_stars(records) > 0 ? stars_text(records) : "";
    }

    std::string records_page_of(const std::string& category) const override {
        return category.starts_with("campaign") ? "campaign" : category;
    }

    std::unique_ptr<RecordsPart> make_records_part(Services& services) const override {
        return std::make_unique<CampaignRecords>(services);
    }

    std::string puzzle_id(const Choice& choice) const override {
        return choice.mode == "campaign" ? kind().category(choice) : "";
    }

    void remember_puzzle(Settings& settings, const Choice& choice) const override {
        settings.set(level_setting, Rules::configure(choice).level->number);
    }

    /// A finished level leads to the next, even if the player now quits.
    void on_finished(const AnyMatch& match, Services& services) const override {
        const Level* level = match_of<Rules>(match).setup().level;
        if (level && !match.info().unranked &&
            level->number == services.settings().number(level_setting, 1, 1, level_count))
            remember_puzzle(services.settings(), match.next_game());
    }

    Rivalry rivalry(const Choice& choice) const override { return rivalry_on(choice); }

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
        page.text(tr("In the campaign, eat a level's apples and then crawl into the burrow. You have three lives, and "
                     "earn a star each for finishing, for losing no life, and for the par time."));
        page.text(tr("In a match, the players steer with WASD, the arrows, IJKL and the number pad, or with a "
                     "controller each."));
    }
};

} // namespace

const Game& game() {
    static const SnakeGame snake;
    return snake;
}

} // namespace igroteka::snake
