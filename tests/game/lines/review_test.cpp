#include "engine/core/json.hpp"
#include "engine/session/session.hpp"
#include "game/lines/player/problems.hpp"
#include "game/lines/rules/study/grading.hpp"
#include "game/lines/subcommands.hpp"
#include "tests/game/lines/position.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

#include <sstream>

namespace igroteka::lines {

using namespace test;

namespace {

using Kind = Reason::Kind;

/// Five oranges are ready at the first turn, which is skipped; at the second they are cleared.
Session<Rules> missed_five(const std::string& mode = "long") {
    Session<Rules> session(Choice{mode, {}, 2});
    session.apply(Edit{R"({"board": ["2222.....", "....2....", ".........", "..5......", ".........", "......3..",
                                     ".........", ".........", "7........"]})"});
    session.apply(Pass{});
    session.apply(Click{{4, 1}});
    session.apply(Click{{4, 0}});
    return session;
}

} // namespace

TEST_CASE("Reasons are read from the position") {
    const auto reason = [](const Position& game, Move move) { return reasons_for(game.sight(), move).at(0); };
    CHECK((reason(Position({"44.44", "4"}), {{0, 1}, {2, 0}}) == Reason{Kind::clears, 4, 5}));
    CHECK((reason(Position({"11.1", "", "1"}), {{0, 2}, {2, 0}}) == Reason{Kind::gathers, 1, 4}));
    CHECK((reasons_for(Position({"11.1", "", "1"}).sight(), {{0, 2}, {2, 0}}).at(1) == Reason{Kind::more_coming, 1}));
    CHECK((reason(Position({"11.1", "", "1.....1"}), {{0, 2}, {2, 0}}) == Reason{Kind::threatens, 1, 4}));
    CHECK((reason(Position({"33233"}), {{2, 0}, {8, 8}}) == Reason{Kind::unblocks, 3, 4}));
    CHECK((reason(Position({"33.33", ".425", "", "3"}), {{2, 1}, {8, 8}}) == Reason{Kind::opens_path, 3}));
    CHECK((reason(Position({"..2", "34"}), {{2, 0}, {8, 8}}) == Reason{Kind::opens_corner, no_ball, 2}));
    CHECK((reason(Position({"..1.2", "...3"}), {{3, 1}, {8, 8}}) == Reason{Kind::opens_cells, no_ball, 1}));
    CHECK((reason(Position({"5"}), {{0, 0}, {4, 4}}) == Reason{Kind::finds_room}));
    CHECK((reason(Position({"5"}), {{0, 0}, {8, 8}}) == Reason{Kind::spoils_nothing}));
    CHECK((reason(Position({"55"}), {{0, 0}, {8, 7}}) == Reason{Kind::spoils_least}));
    CHECK((reason(Position({"55", "", "5"}, {"squares"}), {{0, 2}, {0, 1}}) == Reason{Kind::gathers, 5, 3}));
    const Position jokers({"66", "", "*"}, {"custom", {{"jokers", "on"}}});
    CHECK((reason(jokers, {{0, 2}, {2, 0}}) == Reason{Kind::gathers, 6, 3}));
    Position landing({"111", "", "1"}, {"98"});
    CHECK((reason(landing, {{0, 2}, {5, 0}}) == Reason{Kind::builds_long, 1, 4}));
    landing.state.landing = {{4, 0}, {8, 8}, {8, 6}};
    CHECK((reason(landing, {{0, 2}, {3, 0}}) == Reason{Kind::clears_on_landing, 1, 5}));
}

TEST_CASE("A poor move is told what it spoiled") {
    const auto last = [](const Position& game, std::optional<Move> move, std::optional<Move> better = {}) {
        return reasons_against(game.sight(), move, better).back();
    };
    const Position ready({"44.44", "4", "", "", "....6"});
    CHECK((last(ready, std::nullopt) == Reason{Kind::misses, 4, 5}));
    CHECK((last(ready, Move{{4, 4}, {8, 8}}, Move{{0, 1}, {2, 0}}) == Reason{Kind::misses, 4, 5}));
    CHECK((last(Position({"44"}), std::nullopt) == Reason{Kind::skips}));
    CHECK((last(Position({"444"}), Move{{1, 0}, {7, 8}}) == Reason{Kind::breaks_up, 4, 3}));
    CHECK((last(Position({"44.4", "", "6"}), Move{{0, 2}, {2, 0}}) == Reason{Kind::blocks, 4, 3}));
    CHECK((last(Position({".11.12", "2", "", "1.....1"}), Move{{0, 3}, {3, 0}}) == Reason{Kind::dead_end, 1}));
    CHECK((last(Position({".2", "", "3"}), Move{{0, 2}, {0, 1}}) == Reason{Kind::cuts_off, no_ball, 1}));
    CHECK((last(Position({".5", "", "", "", ".......5"}), Move{{7, 4}, {2, 1}}) == Reason{Kind::does_less}));
    CHECK((last(Position({"..5", "", "", "", "", ".......5"}), Move{{7, 5}, {1, 1}}) == Reason{Kind::no_room, 5}));
    CHECK((last(Position({"5"}), Move{{0, 0}, {8, 8}}) == Reason{Kind::builds_nothing}));
    // Not what the better move spoils too.
    CHECK((last(Position({"444"}), Move{{1, 0}, {7, 8}}, Move{{1, 0}, {6, 8}}) == Reason{Kind::builds_nothing}));
}

TEST_CASE("A line that is passed over on a calm board is a mistake, and is named") {
    const Session<Rules> session = missed_five(GENERATE("standard", "1992"));
    const Cancel cancel;
    const Review review = review_game(session.recording(), nullptr, cancel);
    REQUIRE(review.grades.size() == 2);
    CHECK((review.turns[1].number == 2 && review.turns[1].undone_to == 2));
    CHECK(grade_of(review.grades[0].played.loss) >= Grade::mistake);
    CHECK((line_missed_by(review.turns[0].sight, review.grades[0]) == Reason{Kind::misses, 2, 5}));
    CHECK_FALSE(is_poor(review.grades[1].played.loss));
    CHECK((review.accuracy() > 40 && review.accuracy() < 70));
    CHECK(cancel.progress() == 1);
}

TEST_CASE("A review finds the turn that threw the game away") {
    const Position game({"11.112345", "45.723456", "671345672", "234567234", "456723456", "672345672", "234567234",
                         "456723456", "672345672"},
                        GENERATE(Choice{"long"}, Choice{"custom", {{"colours", "8"}}}));
    const Assessment grade = grade_move(game.sight(), Move{{1, 1}, {2, 1}}, Cancel());
    CHECK(is_poor(grade.played.loss));
    CHECK((grade.best[0].move == Move{{2, 2}, {2, 0}}));
    CHECK(grade.danger > full_danger * 9 / 10);
}

TEST_CASE("In every mode a strong hint is graded best") {
    for (const std::string_view mode : Rules::modes) {
        INFO(mode);
        Session<Rules> session(Choice{std::string(mode), {}, 5});
        for (int turn = 0; turn < 6; ++turn)
            session.apply(Pass{});
        const Sight sight = Rules::see(session.setup(), session.state());
        const SuggestedMove hint = coach_for(sight.variant).advise(sight, Effort::strong, Cancel());
        const Assessment grade = grade_move(sight, hint.move, Cancel());
        CHECK(grade.played.loss == 0);
        CHECK(grade.best.at(0).loss == 0);
    }
}

TEST_CASE("Grades are kept, and ones that do not fit their game are worked out again") {
    const TempFolder folder;
    const StoragePtr storage = folder_storage(folder.path());
    const Session<Rules> session = missed_five();
    int graded = 0;
    const auto review = [&] {
        return review_game(session.recording(), storage, Cancel(), [&](const Review&) { ++graded; }).grades;
    };
    const std::vector<Assessment> first = review();
    CHECK((review() == first));
    CHECK(graded == 2);
    overwrite(storage->file_of(storage->list(study_folder / "grades").at(0).name), "{");
    CHECK((review() == first));
    CHECK(graded == 4);
}

TEST_CASE("The review command prints a line a turn, and names a file that it cannot use") {
    const TempFolder folder;
    const MatchPtr match = kind().start({"long", {}, 2}, 0);
    match->run_line(
        R"(set {"board": ["2222.....", "....2....", ".........", "..5..1...", ".6.......", "......3..",
                                      "...4.....", ".......7.", "7...3...1"]})");
    match->run_line("pass");
    const Path file = folder.path() / "game.json";
    overwrite(file, match->capture()());
    std::istringstream in;
    std::ostringstream out;
    const auto run = [&] { subcommands().at(0).run({.texts = {{"FILE", utf8_of(file)}}}, {in, out, out}); };
    run();
    const std::string text = out.str();
    const Json turn = Json::parse(text.substr(0, text.find('\n')));
    CHECK((turn["turn"] == 1 && turn["played"].is_null() && turn["loss"] > 1));
    CHECK(turn["best"] == Json{4, 1, 4, 0});
    CHECK((turn["missed"] == Json{{"colour", 2}, {"balls", 5}}));
    CHECK(Json::parse(text.substr(text.find('\n')))["accuracy"] < 40);

    overwrite(file, find_kind("snake")->start({}, 0)->capture()());
    CHECK(mentions(refusal(run), "game.json: is a game of " + in_quotes("snake") + ", and only Lines"));
}

TEST_CASE("A position for practice has one idea, and comes near the rating asked for") {
    const int rating = GENERATE(600, 1300);
    const Problem problem = find_problem(3, rating, Cancel());
    CHECK(std::abs(problem.rating - rating) < 150);
    const Assessment grade = grade_move(problem.sight, std::nullopt, Cancel());
    CHECK(is_poor(grade.played.loss));
    const Move best = grade.best[0].move.value();
    for (const RatedMove& other : grade.best)
        CHECK((is_poor(other.loss) || other.move.value().to == best.to || other.move.value().from == best.from));
}

} // namespace igroteka::lines
