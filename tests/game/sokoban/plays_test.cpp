#include "game/sokoban/rules/draft.hpp"
#include "game/sokoban/rules/files/level_files.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/meeting.hpp"
#include "game/sokoban/rules/routes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::sokoban {
namespace {

using namespace test;

const Rows court{"#######", "#     #", "#@$ . #", "#     #", "#######"};
const std::string court_text = print_board(court);

Map court_map() {
    return std::get<Map>(make_map(court));
}

} // namespace

TEST_CASE("A file's solutions and unfinished games come with their names and notes") {
    const Collection read = parse_collection(
        "Yard\n\n" + court_text +
            "Author: Anon\n\nSolution/Moves\n\nR\nR\nDate: 2019-03-02\nComment:\nOn a train.\n\nAt "
            "last.\nComment-End:\n\n"
            "Solution (YASS 2.151)\nudRR\n\nSolution\nduRR\nSolver: Festival\n\nSolution\nududRR\nOptimizer: YASS\n\n"
            "Half way\nR*ud\n\nSnapshot 2\n[rr]L\n\nWhole way back\n[rr][]LudL\n\nNext\n\n#####\n#@$.#\n#####\n",
        Cancel());
    CHECK(read.levels.at(0).plays ==
          Plays{{"RR", true, Whose::imported, "Solution/Moves", "Date: 2019-03-02\nOn a train.\n\nAt last."},
                {"udRR", true, Whose::computer, "Solution (YASS 2.151)"},
                {"duRR", true, Whose::computer, "", "Solver: Festival"},
                {"ududRR", true, Whose::imported, "", "Optimizer: YASS"},
                {"Rud", false, Whose::imported, "Half way"},
                {"[rr]L", false, Whose::imported, "Snapshot 2"},
                {"RudR", true, Whose::imported, "Whole way back"}});
    CHECK(read.levels.at(0).author + "|" + read.levels.at(1).title == "Anon|Next");
}

TEST_CASE("Export gives back any name and notes, and costs the levels nothing") {
    const std::vector<std::string> texts{"Plain",        "Title: A", "Author: B",  "dull", "#####",         "; 2",
                                         "Solution: RR", "12",       "Решение №2", "---",  "Game: Hexoban", "Moves 4"};
    for (const std::string& name : texts) {
        for (const std::string& note : texts) {
            const Plays plays{{"RR", true, Whose::imported, name, "Date: today\n" + note},
                              {"[rr]L", false, Whose::imported, name, note}};
            const std::string text =
                print_collection({"Set", {}, {{"One", {}, court, {}, plays}, {"Two", {}, court, {}, plays}}});
            const Collection read = parse_collection(text, Cancel());
            INFO(text);
            REQUIRE(read.levels.size() == 2);
            for (const Level& level : read.levels)
                REQUIRE((level.plays == plays && level.author.empty()));
            REQUIRE(read.levels[0].title + read.levels[1].title == "OneTwo");
        }
    }
    const std::string computers = print_collection({{}, {}, {{{}, {}, court, {}, {{"RR", true, Whose::computer}}}}});
    CHECK(parse_collection(computers, Cancel()).levels.at(0).plays.at(0).whose == Whose::computer);
}

TEST_CASE("A note that reads as the start or end of a comment adds no level to the export") {
    const std::string bound = GENERATE("Comment-End:", "; comment_end: here", "Comment:", "Comment: more");
    const Plays plays{{"RR", true, Whose::imported, "", court_text + bound + "\n" + court_text + "Last"}};
    const Collection read = parse_collection(print_collection({{}, {}, {{"One", {}, court, {}, plays}}}), Cancel());
    REQUIRE(read.levels.size() == 1);
    CHECK(read.levels[0].plays.at(0).notes == court_text + "- " + bound + "\n" + court_text + "Last");
}

TEST_CASE("A title that reads as XML stays a title in the export") {
    const std::string title = "<Level><L>###</L></Level>";
    const Collection read = parse_collection(print_collection({{}, {}, {{title, {}, court}}}), Cancel());
    REQUIRE(read.levels.size() == 1);
    CHECK(read.levels[0].title == title);
    CHECK(read.levels[0].rows == court);
}

TEST_CASE("A byte-order mark in a note does not cut the export in two") {
    const Plays plays{{"RR", true, Whose::imported, "", "First\n\xef\xbb\xbfSecond\n" + court_text + "Last"}};
    const Collection read = parse_collection(print_collection({{}, {}, {{"One", {}, court, {}, plays}}}), Cancel());
    REQUIRE(read.levels.size() == 1);
    CHECK(read.levels[0].plays.at(0).notes.ends_with("Second\n" + court_text + "Last"));
}

TEST_CASE("A level with more solutions than the limit is refused") {
    std::string text = court_text;
    for (int walk = 0; walk <= most_plays_of_level; ++walk)
        text += "\nSolution\n" + std::to_string(walk + 1) + "(ud)RR\n";
    CHECK(mentions(refusal([&] { parse_collection(text, Cancel()); }), "1,000"));
}

TEST_CASE("Of the player's own solutions the best stay, and those with a name") {
    Plays plays{{"ududRR", true, Whose::player, "First"}, {"uduRR", true, Whose::imported}};
    for (const char* moves : {"udRR", "RR", "duRR"})
        add_play(plays, {moves, true});
    CHECK(plays.size() == 3);
    CHECK(plays.back().moves == "RR");
}

TEST_CASE("Solutions follow their board, and one that is deleted comes back only when it is brought again") {
    const TempFolder folder;
    const StoragePtr storage = folder_storage(folder.path());
    const SolutionStore store(storage);
    const std::string key = board_key(grid_of(court));
    const Play play{"RR", true, Whose::imported, "Best"};
    const std::string name = LevelStore(storage).add({"Set", {}, {{"One", {}, court, {}, {play}}}});
    CHECK(LevelStore(storage).add({"Set", {}, {{"One", {}, court, {}, {{"udRR", true, Whose::imported}}}}}) == name);
    CHECK(store.of(key).size() == 2);
    store.change(key, [](Plays& plays) { plays[0].deleted = true; });
    CHECK_FALSE(store.add({{key, {play}}}, Revive::no));
    CHECK(best_solutions(store.of(key)) == std::vector<std::string>{"udRR"});
    CHECK(store.add(key, play));
    CHECK(store.of(key).at(0) == play);
}

TEST_CASE("A released file of solutions opens whole, and merges") {
    const Path home = "solutions/boards-5.json";
    const Plays plays{{"R", true}, {"[]L", false, Whose::imported, "Back", "Date: 2019", true}};
    const TempFolder folder;
    CHECK(level_files().home_of("solutions/boards-5 (1).json") == home);
    CHECK(level_files().merge(folder_storage(folder.path()), home, content_of(sample("sokoban-solutions-v1") / home)));
    CHECK(SolutionStore(folder_storage(folder.path())).of("5c5f5c98fd78bcbb") == plays);
}

TEST_CASE("In reverse a capital pulls, and the keeper may jump until he has") {
    const Map map = reversed(court_map());
    Position position = Position::opening(map);
    CHECK(make_moves(map, position, "[rrr]").empty());
    CHECK(make_moves(map, position, "[drru]lrLUr") == "[rr]lrLur");
    CHECK((position.boxes[0] == Cell{3, 2} && position.pushes == 1 && position.moves == 5));
    CHECK(make_moves(map, position, "[r]").empty());
    CHECK(BoxRoutes(map, Position::opening(map), {4, 2}).moves_to({2, 2}) == "[rr]LL");
    CHECK_FALSE(BoxRoutes(map, Position::opening(map), {4, 2}).reaches({4, 1}));
    CHECK(reversed(map) == court_map());
}

TEST_CASE("A line in reverse and one forwards make a solution only where the keeper can get across") {
    const Map map = std::get<Map>(make_map(Rows{"########", "#@ $ . #", "########"}));
    CHECK(solution_by_meeting(reversed(map), "[rrr]L", "rRl") == "rRR");
    CHECK(solution_by_meeting(map, "rR", "[rrr]LL") == "rRR");
    const Map cut = std::get<Map>(make_map(Rows{"########", "#@. $  #", "########"}));
    CHECK_FALSE(solution_by_meeting(reversed(cut), "[rr]RR", "").has_value());
}

TEST_CASE("A selection that is moved covers only what it rests on") {
    Draft draft(court);
    draft.select({{1, 2}, {2, 2}});
    draft.move_selection({2, 0});
    CHECK(rows_of(draft.marks()).at(2) == "#  @$ #");
    draft.move_selection({0, -1});
    CHECK(rows_of(draft.marks()).at(2) == "#   . #");
    draft.move_selection({99, 0});
    CHECK(rows_of(draft.marks()).at(1) == "#    @$");
    draft.undo();
    CHECK((rows_of(draft.marks()) == court && !draft.selection()));
}

} // namespace igroteka::sokoban
