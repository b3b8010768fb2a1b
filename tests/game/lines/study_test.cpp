// The review and the practice as a player meets them, and the notebook behind them.

#include "engine/storage/backup.hpp"
#include "engine/storage/healing.hpp"
#include "game/lines/rules/study/grading.hpp"
#include "game/lines/view/study/study_board.hpp"
#include "tests/game/lines/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::lines {

using namespace test;

namespace {

/// Short, and quick to grade.
const Options small_board{{"width", "6"}, {"height", "6"}, {"line", "3"}, {"colours", "7"}};

void move_on_study_board(Player& player, const Board& board, Move move) {
    const BoardLayout layout(player.screen.canvas(), player.box_of(StudyBoard::id), board);
    player.click(layout.tile(move.from).centre());
    player.click(layout.tile(move.to).centre());
    player.finish_loading();
}

Notebook stored_notebook(Player& player) {
    player.settle();
    return read_notebook(player.profile.storage());
}

Notebook notebook_with(const std::string& name, std::int64_t failed, Rating rating) {
    Notebook notebook{.games = {{name, {"long", 10, 20, 75, 1, false, true}}}, .rating = rating};
    notebook.mistakes[name] = {"long", {}, Board(9, 9), {1, 2, 3}, {}, std::nullopt, 5, failed};
    return notebook;
}

} // namespace

TEST_CASE("The review goes through a lost game, and plays on from the move on show") {
    Player player("custom", small_board);
    player.key(SDLK_m);
    player.key(SDLK_m);
    const State second = player.game();
    player.pass_to_the_end();
    player.wait(1, 5);
    player.click(key_of("end card", 1));
    player.finish_loading();
    for (int step = 0; step < 20; ++step)
        player.key(SDLK_LEFT);
    player.key(SDLK_RIGHT);
    player.key(SDLK_RIGHT);
    player.finish_loading();
    player.key(SDLK_END);
    player.wait(2, 5);
    CHECK(player.is_still());
    player.click(key_of("play on"));
    CHECK((player.game() == second));
    CHECK(player.shows(key_of("board")));
}

TEST_CASE("The review and the practice fit every window and language") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 640}, Cell{640, 360}, Cell{1280, 600});
    const TempFolder folder;
    Player player("custom", small_board, size, folder.path());
    player.pass_to_the_end();
    const auto check = [&] {
        player.finish_loading();
        player.wait(1, 2);
        INFO(size.x << " " << current_language() << ": " << player.clipped_labels());
        CHECK(player.clipped_labels().empty());
    };
    for (const char* language : {"en", "ru", "cs", "ja"}) {
        set_language(language);
        player.key(SDLK_r);
        check();
        CHECK(player.shows(key_of("coach's move", 2)));
        if (!player.shows(key_of("practise mistakes")))
            player.click(key_of(key_of("review tab"), 1));
        check();
        player.key(SDLK_ESCAPE);
        player.choose_from_menu("practise");
        check();
        player.click(key_of("next exercise"));
        check();
        player.key(SDLK_ESCAPE);
        player.key(SDLK_F3);
        check();
        player.key(SDLK_ESCAPE);
    }
}

TEST_CASE("Leaving the review, even before it is ready, keeps the finished game unaided") {
    Player player;
    player.pass_to_the_end();
    player.key(SDLK_r);
    REQUIRE(player.current() == Screen::chooser);
    player.key(SDLK_ESCAPE);
    CHECK((player.match().over() && !player.match().info().aided()));
    CHECK(player.shows(key_of("board")));
}

TEST_CASE("A review of an unfinished game counts as a hint") {
    Player player("custom", small_board);
    player.key(SDLK_m);
    player.key(SDLK_r);
    CHECK(player.match().info().hinted);
}

TEST_CASE("A review opens from Records and leads back there; a friend's game leaves no notes") {
    const TempFolder folder;
    Player player("custom", small_board, {640, 1100}, folder.path());
    player.pass_to_the_end();
    SECTION("Records, which grades the game by itself") {
        player.key(SDLK_F3);
        player.wait_until([&] { return !stored_notebook(player).games.empty(); });
        CHECK(stored_notebook(player).games.begin()->second.turns == player.match().turns());
        player.key(SDLK_END);
        player.wait(1, 2);
        player.click(key_of("review result", 1));
        player.finish_loading();
        CHECK(player.shows(StudyBoard::id));
        player.key(SDLK_ESCAPE);
        CHECK(player.current() == Screen::records);
    }
    SECTION("a friend's replay") {
        player.shell().ask(ReplayRequest{player.match().copy(), false});
        player.settle();
        player.wait(1, 2);
        player.click(key_of("review"));
        player.finish_loading();
        CHECK(player.shows(key_of("coach's move", 0)));
        CHECK((stored_notebook(player) == Notebook()));
        player.click(key_of("play on"));
        CHECK(player.match().info().unranked);
    }
}

TEST_CASE("A mistake comes back until it is solved at the first try") {
    const TempFolder folder;
    Player player("custom", small_board, {640, 480}, folder.path());
    player.pass_to_the_end();
    player.key(SDLK_r);
    player.finish_loading();
    player.key(SDLK_ESCAPE);
    player.choose_from_menu("practise");
    player.finish_loading();
    const Notebook at_first = stored_notebook(player);
    REQUIRE(at_first.mistakes.size() > 1);
    const std::string given_up = at_first.next_mistake();
    player.click(key_of("next exercise"));
    std::string last;
    for (std::size_t left = at_first.mistakes.size(); left > 0; --left) {
        player.click(key_of("next exercise"));
        const Notebook notebook = stored_notebook(player);
        REQUIRE(notebook.mistakes.size() == left);
        last = notebook.next_mistake();
        const Sight sight = notebook.mistakes.at(last).sight();
        move_on_study_board(player, sight.board,
                            coach_for(sight.variant).advise(sight, Effort::strong, Cancel()).move.value());
    }
    CHECK(last == given_up);

    // Reviewing the game again does not bring them back.
    player.key(SDLK_ESCAPE);
    player.key(SDLK_r);
    player.finish_loading();
    CHECK(stored_notebook(player).mistakes.empty());
}

TEST_CASE("The rating follows the first answer to a position") {
    CHECK((Rating{1000, 20}.after(1000, true) == Rating{1016, 21}));
    CHECK((Rating{1000, 0}.after(1400, false) == Rating{993, 1}));
    const TempFolder folder;
    Player player(folder.path());
    player.choose_from_menu("practise");
    player.finish_loading();
    player.click(key_of("next exercise"));
    const Rating rating = stored_notebook(player).rating;
    CHECK((rating.attempts == 1 && rating.value < Rating().value));
}

TEST_CASE("Notebooks merge through a backup and from a conflict copy, and a forged one is refused") {
    const TempFolder here;
    const TempFolder there;
    const DataFolder ours = catalog().data_folder(folder_storage(here.path()));
    const DataFolder theirs = catalog().data_folder(folder_storage(there.path()));
    Notebook own = notebook_with("1", 0, {1000, 3});
    own.solved["2"] = 9;
    Notebook other = notebook_with("2", 0, {950, 8});
    other.merge(notebook_with("1", 7, {}));
    write_notes(ours.storage, own);
    write_notes(theirs.storage, other);
    SECTION("a backup") {
        overwrite(there.path() / "backup", make_backup(theirs, {}, Cancel()).bytes);
        restore_from(there.path() / "backup", ours, Cancel());
    }
    SECTION("a conflict copy") {
        overwrite(here.path() / "study/lines (conflicted copy).json", content_of(there.path() / "study/lines.json"));
        heal(ours, Cancel());
    }
    const Notebook merged = read_notebook(ours.storage);
    CHECK(merged.games.size() == 2);
    CHECK((merged.mistakes.size() == 1 && merged.mistakes.at("1").failed == 7));
    CHECK((merged.rating == Rating{950, 8}));
    CHECK_FALSE(write_notes(ours.storage, other));

    other.mistakes["1"].played = Move{{0, 0}, {40, 40}};
    write_notes(folder_storage(there.path() / "forged"), other);
    CHECK(mentions(refusal([&] { study_files().check({}, content_of(there.path() / "forged/study/lines.json")); }),
                   "impossible"));
}

TEST_CASE("The notebook of format 1 opens whole") {
    const TempFolder folder;
    std::filesystem::copy(sample("lines-study-v1"), folder.path(), std::filesystem::copy_options::recursive);
    const Notebook notebook = read_notebook(folder_storage(folder.path()));
    CHECK(notebook.games.size() == 3);
    CHECK((notebook.games_in("1992").at(0) == GameGrades{"1992", 34, 30, 64, 8, true, true}));
    CHECK(notebook.mistakes.size() == 11);
    CHECK((notebook.mistakes.at("047b7a46e6c1bc6c").next == std::vector<BallColour>{3, 5, 1}));
    CHECK(notebook.solved.size() == 1);
    CHECK((notebook.rating == Rating{861, 1}));
}

} // namespace igroteka::lines
