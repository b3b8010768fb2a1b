#include "game/snake/rules/rounds.hpp"
#include "game/snake/view/campaign.hpp"
#include "game/snake/view/overlays.hpp"
#include "tests/game/snake/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::snake {
namespace {

struct Player : test::Driver {
    explicit Player(const std::string& mode = "classic", const Path& folder = {})
        : Driver({&kind(), mode, {}, 1}, folder) {}

    const State& game() { return state<Rules>(); }
    const Snake& own() { return game().snakes[0]; }
    void start() { click(key_of("pause")); }
    int level() { return match_of<Rules>(match()).setup().level->number; }
    /// By the keys, as a person would.
    void finish_level() {
        constexpr std::array keys{SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT};
        for (int step = 0; step < 500 && !match().over(); ++step) {
            const Scene scene = scene_of(match_of<Rules>(match()).setup(), game(), 0);
            tap(keys[static_cast<int>(forage(scene, PlayerKind::hard))]);
            for (const auto steps = game().steps; game().steps == steps;)
                wait(0.1, 10);
        }
        wait(2, 5);
    }
};

} // namespace

TEST_CASE("The classic snake waits for its button, which then pauses and continues") {
    Player player;
    player.tap(SDL_SCANCODE_UP);
    player.wait(1);
    CHECK(player.game().steps == 0);
    CHECK(player.is_still());
    player.start();
    player.wait(0.55);
    CHECK((player.own().body.front() == Cell{24, 19}));

    player.click(key_of("pause"));
    const State paused = player.game();
    player.tap(SDL_SCANCODE_LEFT);
    player.wait(3);
    player.click(key_of("pause"));
    player.wait(1);
    CHECK((player.game() == paused));
    player.wait(1);
    CHECK(player.game().steps > paused.steps);
}

TEST_CASE("No turn plays long after the keys have stopped") {
    Player player;
    player.start();
    for (int press = 0; press < 20; ++press)
        player.tap(press % 2 == 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_RIGHT);
    player.wait(0.21);
    CHECK(player.own().turns.empty());
    player.press(SDL_SCANCODE_UP, SDLK_UP, true);
    CHECK(player.own().turns.empty());
}

TEST_CASE("The snake is steered by WASD on a Russian layout, by swipes and by the buttons") {
    Player player;
    player.start();
    player.tap(SDL_SCANCODE_W, 0x446);
    player.wait(0.1);
    CHECK(player.own().heading == Direction::up);

    player.send({Input::Kind::pointer_down, {200, 200}});
    for (const Point pixel : {Point{160, 204}, Point{158, 250}}) {
        player.send({Input::Kind::pointer_move, pixel});
        player.wait(0);
    }
    player.send({Input::Kind::pointer_up, {158, 250}});
    CHECK(player.own().turns == std::vector{Direction::left, Direction::down});
    player.wait(0.2);
    player.click(key_of("right"));
    CHECK(player.own().turns == std::vector{Direction::right});
}

TEST_CASE("Two players have a set of keys each") {
    Player players("two");
    players.tap(SDL_SCANCODE_S);
    players.tap(SDL_SCANCODE_UP);
    CHECK(players.own().heading == Direction::down);
    CHECK(players.game().snakes[1].heading == Direction::up);
}

TEST_CASE("Losing the focus pauses, and coming back counts down") {
    Player player;
    player.start();
    player.send({Input::Kind::focus_lost});
    player.wait(5, 5);
    player.send({Input::Kind::focus_gained});
    CHECK(player.runner().clock().countdown() == 3);
    player.wait(1.1);
    CHECK(player.game().steps == 0);
    player.wait(0.5);
    CHECK(player.game().steps > 0);
}

TEST_CASE("A saved game of Snake comes back paused, just where it was") {
    const test::TempFolder folder;
    State left;
    {
        Player player("classic", folder.path());
        player.start();
        player.wait(0.73);
        left = player.game();
    }
    Player player("classic", folder.path());
    player.click(key_of("continue"));
    player.wait(2);
    CHECK(player.runner().paused());
    CHECK((player.game() == left));
}

TEST_CASE("Watching lets the computer eat, sets no record, and a key takes over") {
    Player player("walls");
    player.key(SDLK_F5);
    for (int faster = 0; faster < 6; ++faster)
        player.key(SDLK_EQUALS);
    while (player.own().score < 12 && !player.match().over())
        player.wait(0.02);
    CHECK_FALSE(player.match().over());
    CHECK(player.profile.records().table().empty());
    player.tap(SDL_SCANCODE_UP);
    CHECK_FALSE(player.runner().watching());
    CHECK(player.runner().clock().countdown() == 3);
}

TEST_CASE("A new size applies at once to an untouched game, and never to one under way") {
    Player player;
    const auto choose_size = [&](int index) {
        player.wait(0.5);
        player.click(key_of("modes"));
        player.click(key_of(key_of("size"), index));
        player.key(SDLK_ESCAPE);
        return player.match().choice().options.at("size");
    };
    CHECK(choose_size(0) == "16");
    player.start();
    CHECK(choose_size(1) == "16");
    player.key(SDLK_n, Modifiers::command);
    CHECK(player.match().choice().options.at("size") == "30");
}

TEST_CASE("A finished level of Snake keeps its stars, opens more, and leads to the next") {
    const test::TempFolder folder;
    {
        Player player("campaign", folder.path());
        CHECK(last_open_level(player.profile.records()) == 2);
        player.finish_level();
        CHECK(best_stars(player.profile.records(), 1) == 3);
        player.click(key_of("end card", 1));
        CHECK((player.level() == 1 && !player.match().begun()));
        player.finish_level();
    }
    Player player("campaign", folder.path());
    CHECK(player.level() == 2);
    player.key(SDLK_o, Modifiers::command);
    CHECK_FALSE(player.shows(key_of("level", 4)));
    player.click(key_of("level", 3));
    CHECK(player.level() == 3);
    player.key(SDLK_PAGEDOWN);
    CHECK(player.level() == 3);

    // Without the records, the finished games still have them.
    Records rebuilt;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path() / "finished"))
        if (file.path().extension() == ".json")
            rebuilt.note(*open_save_file(file.path(), std::array{&kind()}));
    CHECK(total_stars(rebuilt) == 3);
}

TEST_CASE("In the campaign a hint shows, and Watch finishes a level without earning stars") {
    Player player("campaign");
    player.launch(request_for_level(6));
    const auto before = player.pixels(false);
    player.key(SDLK_h);
    player.wait_for_hint();
    CHECK(player.pixels(false) != before);
    player.key(SDLK_F5);
    for (int faster = 0; faster < 6; ++faster)
        player.key(SDLK_EQUALS);
    while (!player.match().over())
        player.wait(0.02);
    CHECK(winner(player.game()) == 0);
    CHECK(total_stars(player.profile.records()) == 0);
}

TEST_CASE("No level's title or note, and no tally, is cut short") {
    const Cell size = GENERATE(Cell{640, 360}, Cell{360, 640});
    test::Driver driver({&kind()}, {}, size);
    for (int level = 0; level <= level_count; ++level) {
        driver.launch(
            LaunchRequest::exactly(kind(), level > 0 ? level_choice(level) : match_choice("person+easy+medium+hard")));
        for (const Language& language : languages()) {
            set_language(language.code);
            driver.wait(0);
            CHECK(driver.clipped_labels().empty());
        }
    }
}

TEST_CASE("Four people have a set of keys each, and controllers go first to the third") {
    Player players("match");
    players.launch(LaunchRequest::exactly(kind(), match_choice("person+person+person+person")));
    for (const SDL_Scancode key : {SDL_SCANCODE_S, SDL_SCANCODE_UP, SDL_SCANCODE_J, SDL_SCANCODE_KP_6})
        players.tap(key);
    const auto headings = [&] {
        std::vector<Direction> all;
        for (const Snake& snake : players.game().snakes)
            all.push_back(snake.heading);
        return all;
    };
    CHECK(headings() == std::vector{Direction::down, Direction::up, Direction::left, Direction::right});
    players.send({.kind = Input::Kind::key_down, .pad = Pad::right, .pad_number = 0});
    players.send({.kind = Input::Kind::key_down, .pad = Pad::up, .pad_number = 2});
    CHECK(headings() == std::vector{Direction::up, Direction::up, Direction::right, Direction::right});
    CHECK_FALSE(players.game().started);
    CHECK_FALSE(players.shows(key_of("hint")));

    // The second person has the arrows, whichever snake is theirs; and nobody steers the computer's.
    players.launch(LaunchRequest::exactly(kind(), match_choice("person+easy+person")));
    players.tap(SDL_SCANCODE_RIGHT);
    players.tap(SDL_SCANCODE_J);
    CHECK(headings() == std::vector{Direction::right, Direction::left, Direction::right});
}

TEST_CASE("The direction buttons show in classic, and elsewhere only for touch") {
    CHECK(Player("classic").shows(key_of("up")));
    for (const char* mode : {"walls", "campaign", "two"}) {
        Player player(mode);
        CHECK_FALSE(player.shows(key_of("up")));
        player.send({.kind = Input::Kind::pointer_down, .position = {200, 200}, .by_finger = true});
        player.send({.kind = Input::Kind::pointer_up, .position = {200, 200}, .by_finger = true});
        player.wait(0);
        CHECK(player.shows(key_of("up")) == (mode != std::string("two")));
    }
}

TEST_CASE("The crash ring stays inside the field") {
    const FieldLayout layout({100, 100, 300, 300}, 16);
    for (const StartPlace crash :
         {StartPlace{{0, 0}, Direction::up}, {{15, 15}, Direction::right}, {{0, 8}, Direction::left}})
        for (const float closed : {0.F, 0.5F, 1.F}) {
            const Rect ring = crash_ring(layout, lay_snake(crash, 1), closed);
            const Rect field = layout.frame().inset(-0.01F);
            CHECK((field.contains({ring.x, ring.y}) && field.contains({ring.right(), ring.bottom()})));
            CHECK(ring.contains(layout.at(middle_of(crash.head))));
        }
}

} // namespace igroteka::snake
