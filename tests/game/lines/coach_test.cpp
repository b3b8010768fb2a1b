#include "engine/session/session.hpp"
#include "game/lines/player/net/search.hpp"
#include "game/lines/player/reason.hpp"
#include "game/lines/player/trained_coach.hpp"
#include "game/lines/rules/clearing.hpp"

#include "game/lines/rules/rules.hpp"
#include "game/lines/workshop/learner.hpp"
#include "game/lines/workshop/trainer.hpp"
#include "tests/game/lines/position.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

#include <sstream>

namespace igroteka::lines {

using namespace test;

namespace {

Sight scattered(Mode mode, int balls, int colours, Random& dice) {
    Sight sight{variant_of(mode), Board(9, 9), {1, 2, 2}};
    for (int ball = 0; ball < balls; ++ball) {
        const Cell cell = dice.pick(sight.board.cells_with(no_ball));
        sight.board[cell] = static_cast<BallColour>(1 + dice.below(colours));
    }
    clear_shapes(sight.board, variant_of(Mode::long_lines));
    return sight;
}

SuggestedMove counsel_for(const Sight& sight, Effort effort = Effort::quick) {
    return coach_for(sight.variant).advise(sight, effort, Cancel());
}

} // namespace

TEST_CASE("The coach's fast board finds the same moves and lines as the rules") {
    Random dice(1);
    const net::Network network(net::trained_weights());
    const auto parts = std::make_unique<net::MoveParts>();
    std::vector<net::Lead> leads;
    int lines = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const Sight sight = scattered(trial % 2 == 0 ? Mode::standard : Mode::long_lines, 66, 2, dice);
        const net::Position start = position_of(sight);
        network.scout(start, 9999, *parts, leads);
        std::ptrdiff_t legal = 0;
        start.balls.for_each([&](int spot) {
            const Grid<int> distance = distances_from(sight.board, net::cell_of(spot));
            legal += std::count_if(distance.begin(), distance.end(), [](int steps) { return steps > 0; });
        });
        REQUIRE(std::ssize(leads) == legal);
        for (std::size_t index = 0; index < leads.size(); index += 1 + index / 40) {
            const net::Step step = leads[index].step;
            Sight after = sight;
            std::swap(after.board[net::cell_of(step.from)], after.board[net::cell_of(step.to)]);
            const bool clears = !clear_shapes(after.board, sight.variant).empty();
            net::Position fast = start;
            fast.move(step);
            REQUIRE((fast.of_colour == position_of(after).of_colour));
            REQUIRE((leads[index].pair == net::line) == clears);
            lines += clears ? 1 : 0;
        }
    }
    CHECK(lines > 50);
}

TEST_CASE("The networks answer the same with and without vector instructions") {
    Random dice(2);
    const auto parts = std::make_unique<net::MoveParts>();
    for (int balls = 0; balls <= 81; balls += 9) {
        const net::Position position = position_of(scattered(Mode::long_lines, balls, 7, dice));
        const auto answers = [&](net::Instructions instructions) {
            const net::Network network(net::trained_weights(), instructions);
            std::vector<net::Lead> leads;
            network.scout(position, 10, *parts, leads);
            std::vector<int> numbers{network.judge(position).log_odds};
            for (const net::Lead& lead : leads)
                numbers.insert(numbers.end(), {lead.step.from, lead.step.to, lead.promise});
            return numbers;
        };
        CHECK(answers(net::Instructions::portable) == answers(net::Instructions::best));
    }
}

TEST_CASE("The judge sees the same danger in a mirror, and under other colours") {
    Random dice(3);
    // Few enough balls that one region is plainly the largest.
    const Sight sight = scattered(Mode::long_lines, 30, 7, dice);
    Sight image = sight;
    for (int index = 0; index < 81; ++index) {
        const Cell cell = sight.board.cell_at(index);
        image.board[{8 - cell.y, cell.x}] = static_cast<BallColour>((8 - sight.board[cell]) % 8);
    }
    image.next = {6, 7, 6};
    const net::Network network(net::trained_weights());
    CHECK(network.judge(position_of(image)).log_odds == network.judge(position_of(sight)).log_odds);
}

TEST_CASE("In every mode the coach gives legal moves, and scores") {
    std::vector<Choice> choices{{"custom", {{"width", "7"}, {"height", "5"}, {"line", "4"}, {"jokers", "on"}}}};
    for (const std::string_view mode : Rules::modes)
        choices.push_back({std::string(mode)});
    for (const Choice& choice : choices) {
        INFO(choice.mode);
        Session<Rules> session(choice);
        while (session.state().score == 0) {
            const Sight sight = Rules::see(session.setup(), session.state());
            const Move move = counsel_for(sight).move.value();
            CHECK_FALSE(reasons_for(sight, move).empty());
            session.apply(Click{move.from});
            REQUIRE(session.apply(Click{move.to}) == Effect::ended_turn);
            REQUIRE(session.turns() < 20);
        }
    }
}

TEST_CASE("The coach saves a full board with a line, passes on an empty one, and stops when asked") {
    const Effort effort = GENERATE(Effort::quick, Effort::strong);
    for (const Choice& choice : {Choice{"long"}, Choice{"custom", {{"colours", "8"}}}}) {
        const Position game({"11.112345", "45.723456", "671345672", "234567234", "456723456", "672345672", "234567234",
                             "456723456", "672345672"},
                            choice);
        CHECK((counsel_for(game.sight(), effort).move == Move{{2, 2}, {2, 0}}));
        const SuggestedMove idle = counsel_for(Position({}, choice).sight(), effort);
        CHECK((idle.verdict == Verdict::found && !idle.move));
        Cancel cancel;
        cancel.request();
        CHECK(coach_for(game.setup.variant).advise(game.sight(), effort, cancel).verdict == Verdict::unknown);
    }
}

TEST_CASE("In 98 the coach builds a six when it is safe, and takes the five when it is not") {
    const Position full({"11.11.345", "45.723456", "671345672", "234567234", "456723456", "672345672", "234567234",
                         "456723456", "67234567."},
                        {"98"});
    Sight sight = full.sight();
    sight.landing = {{2, 0}, {5, 0}, {8, 8}};
    sight.next = {2, 3, 4};
    CHECK((counsel_for(sight).move == Move{{2, 2}, {2, 0}}));

    Session<Rules> session(Choice{"98", {}, 1});
    int long_lines = 0;
    while (session.turns() < 100) {
        const std::int64_t before = session.state().score;
        const Move move = counsel_for(Rules::see(session.setup(), session.state())).move.value();
        session.apply(Click{move.from});
        session.apply(Click{move.to});
        long_lines += session.state().score - before >= points_for(Scoring::as_in_98, 6) ? 1 : 0;
    }
    CHECK(long_lines >= 8);
}

TEST_CASE("The learner brings the judge to its targets, and the trainer writes weights that load") {
    Random dice(4);
    net::Learner learner(dice);
    learner.set_rate(0.02F);
    const std::array<net::Lesson, 2> lessons{
        {{position_of(scattered(Mode::long_lines, 20, 7, dice)), net::certain_loss / 10},
         {position_of(scattered(Mode::long_lines, 30, 7, dice)), net::certain_loss / 2}}};
    for (int round = 0; round < 80; ++round)
        learner.teach_judge(lessons);
    for (const net::Lesson& lesson : lessons)
        CHECK(std::abs(net::risk_of(net::Network(learner.weights()).judge(lesson.position).log_odds) - lesson.target) <
              net::certain_loss / 20);

    std::ostringstream progress;
    const std::string file = net::train({.moves = 20}, progress);
    CHECK((net::encode_weights(*net::decode_weights(file)) == file));
    CHECK(file.size() <= 2U << 20U);
    CHECK(mentions(refusal([&] { net::decode_weights(file.substr(2)); }), "size"));
}

} // namespace igroteka::lines
