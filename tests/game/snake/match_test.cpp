#include "game/snake/rules/rounds.hpp"
#include "tests/game/snake/arena.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::snake {

TEST_CASE("A match of four passes the session suite") {
    test::SessionSuite<Rules>(kind(), match_choice("person+person+person+person")).run();
}

TEST_CASE("A match keeps a tally of rounds until somebody has enough") {
    Arena game(match_choice("person+person", 2));
    game.go(Direction::up);
    game.step_until(Phase::round_over);
    CHECK(game.state.snakes[1].wins == 1);
    CHECK_FALSE(game.state.over);

    // Both run into the wall at once.
    game.step_until(Phase::playing);
    game.state.food = Cell{0, 0};
    game.step_until(Phase::round_over);
    CHECK_FALSE(game.state.round->winner.has_value());

    game.step_until(Phase::get_ready);
    const Cell head = game.own().body.front();
    game.step_until(Phase::playing);
    CHECK((game.own().body.front() == head));
    game.own().score = winning_score - 1;
    game.eat(1);
    CHECK(game.own().wins == 1);

    game.step_until(Phase::playing);
    CHECK(game.own().score == 0);
    game.go(Direction::up);
    game.step_until(Phase::round_over);
    CHECK(winner(game.state) == 1);
    CHECK(game.state.round->number == 4);
    CHECK_FALSE(Rules::standing(game.setup, game.state).counts);
}

TEST_CASE("A round goes on without a snake that crashes, but not for long without people") {
    for (const char* snakes : {"person+person+easy", "person+easy+easy"}) {
        Arena game(match_choice(snakes));
        game.place({5, 0}, Direction::up, 1);
        game.step();
        CHECK(game.own().crashed);
        game.state.snakes[2].score = 1;
        game.step();
        CHECK(game.state.round->winner == (game.setup.people().size() == 1 ? std::optional(2) : std::nullopt));
    }
}

TEST_CASE("Four snakes start apart on any field") {
    for (int size = 8; size <= 64; ++size) {
        Choice choice = match_choice("person+easy+medium+hard");
        choice.options["size"] = std::to_string(size);
        choice.options["length"] = std::to_string(size / 2);
        const Setup setup = Rules::configure(choice);
        Events events;
        CHECK_NOTHROW(Rules::validate(setup, Rules::start(setup, events)));
    }
}

TEST_CASE("A match refuses players that it cannot have") {
    for (const auto& [snakes, cause] :
         {std::pair{"person", "two to four"}, {"easy+easy+easy+easy+easy", "two to four"}, {"person+best", "hard"}})
        CHECK(test::mentions(test::refusal([text = snakes] { Rules::configure(match_choice(text)); }), cause));
}

TEST_CASE("Each strength of computer snake beats the one below it, from either seat") {
    for (const auto& [snakes, first_wins] :
         {std::pair{"hard+medium", true}, {"medium+hard", false}, {"medium+easy", true}, {"easy+medium", false}}) {
        CAPTURE(snakes);
        const BenchResult result = kind().bench(match_choice(snakes, 5), Effort::quick, 0);
        CHECK(result.finished);
        CHECK(result.measure.won == first_wins);
    }
}

TEST_CASE("The computers' turns are in the log, so a replay needs no computer") {
    const MatchPtr match = kind().start(match_choice("person+easy+hard"), 0);
    test::let_computer_play(*match, 60);
    const std::string save = match->capture()();
    CHECK((test::mentions(save, "turn2 ") && test::mentions(save, "turn3 ")));
    CHECK(open_save(save, std::array{&kind()})->verification() == Verification::agrees);
}

TEST_CASE("A script's steps are answered by the computer's snakes") {
    const MatchPtr match = kind().start(match_choice("hard+hard", 1), 0);
    for (int step = 0; step < 2000 && !match->over(); ++step) {
        match->move_opponents(Thinking::for_script);
        match->run_line("step");
    }
    const Json snakes = match->describe()["snakes"];
    CHECK(match->over());
    CHECK(snakes[0]["score"].get<int>() + snakes[1]["score"].get<int>() > 2);
}

} // namespace igroteka::snake
