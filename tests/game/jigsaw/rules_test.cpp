#include "game/jigsaw/rules/layout.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "tests/support/session_suite.hpp"

namespace igroteka::jigsaw {
namespace {

using namespace test;

Session<Rules> twelve(Options options = {{"rotation", "off"}}) {
    options["pieces"] = "12";
    return Session<Rules>({.options = options, .seed = 1});
}

/// To where it would be if the picture's middle were at `origin`.
Effect lay(Session<Rules>& game, int piece, Cell origin) {
    return game.apply(Move{piece, origin + turned(game.setup().home_of(piece), game.state().pieces[piece].turn)});
}

bool any_overlap(const State& state) {
    for (std::size_t a = 0; a < state.pieces.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            if (const Cell apart = state.pieces[a].at - state.pieces[b].at;
                std::max(std::abs(apart.x), std::abs(apart.y)) < 1300)
                return true;
    return false;
}

} // namespace

TEST_CASE("Jigsaw passes the session suite") {
    const char* grid = GENERATE(as<const char*>(), "on", "off");
    SessionSuite<Rules>(kind(), {.options = {{"pieces", "12"}, {"grid", grid}}}).run();
}

TEST_CASE("Any shape and count gives about that many pieces, clear of each other and of the picture") {
    for (const char* shape : {"4x3", "9x16", "1x1", "10x1", "1x10"}) {
        for (const int count : {6, 7, 48, 300, most_pieces}) {
            INFO(shape << " " << count);
            const Session<Rules> game({.options = {{"shape", shape}, {"pieces", std::to_string(count)}}});
            const Setup& setup = game.setup();
            CHECK(std::abs(setup.count() - count) <= 3 + count / 12);
            CHECK(std::max(setup.cell.x, setup.cell.y) < 1700);
            REQUIRE_NOTHROW(Rules::validate(setup, game.state()));
            CHECK((count > 300 || !any_overlap(game.state())));
            CHECK(std::none_of(game.state().pieces.begin(), game.state().pieces.end(), [&](const Piece& piece) {
                return 2 * std::abs(piece.at.x) < (setup.grid.x + 1) * setup.cell.x &&
                       2 * std::abs(piece.at.y) < (setup.grid.y + 1) * setup.cell.y;
            }));
        }
    }
    CHECK((grid_for({4, 3}, 1000) == Cell{37, 27}));
    // Saved games of 5,000 pieces have these grids.
    CHECK((grid_for({4, 3}, 5000) == Cell{83, 60} && grid_for({1, 1}, 5000) == Cell{71, 70}));
}

TEST_CASE("A snug deal is never smaller in a wide window, and keeps pieces apart and on the table") {
    const auto height_needed = [](const Session<Rules>& game) {
        int most = 0;
        for (const Piece& piece : game.state().pieces)
            most = std::max({most, (std::abs(piece.at.x) + 800) * 4 / 7, std::abs(piece.at.y) + 800});
        return most;
    };
    for (const char* shape : {"4x3", "9x16", "1x1", "10x1", "1x10"}) {
        for (const int count : {6, 12, 24, 48, 80, 100}) {
            INFO(shape << " " << count);
            Options options{{"shape", shape}, {"pieces", std::to_string(count)}};
            const Session<Rules> loose({.options = options});
            options["snug"] = "on";
            const Session<Rules> snug({.options = options});
            const Setup& setup = snug.setup();
            REQUIRE_NOTHROW(Rules::validate(setup, snug.state()));
            CHECK_FALSE(any_overlap(snug.state()));
            CHECK(std::ranges::none_of(snug.state().pieces, [&](const Piece& piece) {
                return 2 * std::abs(piece.at.x) < (setup.grid.x + 1) * setup.cell.x &&
                       2 * std::abs(piece.at.y) < (setup.grid.y + 1) * setup.cell.y;
            }));
            CHECK(height_needed(snug) < height_needed(loose) + 200);
            if (setup.picture.shape == Cell{4, 3} && (count == 12 || count == 24))
                CHECK(height_needed(snug) < height_needed(loose) * 85 / 100);
        }
    }
}

TEST_CASE("Groups and single pieces are unpacked from a tray into free room, in one turn") {
    Session<Rules> game = twelve();
    for (const int piece : {0, 1, 4, 10, 11})
        lay(game, piece, {piece < 10 ? 500 : -500, 0});
    REQUIRE(pieces_fitted(game.state()) == 5);
    game.apply(Stow{2, {0, 11, 6, 7}, true});
    const int turns = game.turns();
    game.apply(Rules::parse(game.setup(), Rules::print(Unpack{game.state().pieces[3].at, {1, 10, 6, 7}})));
    CHECK(game.turns() == turns + 1);
    REQUIRE_NOTHROW(Rules::validate(game.setup(), game.state()));
    CHECK(std::ranges::count(game.state().pieces, 0, &Piece::tray) == 12);
    for (const Piece& piece : game.state().pieces)
        for (const Piece& other : game.state().pieces)
            REQUIRE((piece.group == other.group ||
                     std::max(std::abs(piece.at.x - other.at.x), std::abs(piece.at.y - other.at.y)) >= 1300));
}

TEST_CASE("A piece snaps in only near its place and the right way up, and then stays") {
    Session<Rules> game = twelve({});
    while (game.state().pieces[5].turn != 3)
        game.apply(Turn{5});
    const Cell home = game.setup().home_of(5);
    game.apply(Move{5, home});
    CHECK_FALSE(game.state().pieces[5].placed);
    game.apply(Move{5, home + Cell{snap_distance + 1, 0}});
    game.apply(Turn{5});
    CHECK_FALSE(game.state().pieces[5].placed);
    game.apply(Move{5, home + Cell{snap_distance, -snap_distance}});
    CHECK((game.state().pieces[5].placed && game.state().pieces[5].at == home));
    for (const Command& command : std::vector<Command>{Move{5, {}}, Turn{5}, Stow{1, {5}}, Arrange{{}, {5}}})
        CHECK(game.apply(command) == Effect::ignored);
}

TEST_CASE("Neighbours join anywhere, and then move and turn as one") {
    Session<Rules> game = twelve({});
    for (const int piece : {0, 1, 2})
        while (game.state().pieces[piece].turn != (piece == 2 ? 0 : 1))
            game.apply(Turn{piece});
    lay(game, 0, {900, 700});
    lay(game, 1, {1000, 600});
    game.apply(Move{2, game.state().pieces[1].at + Cell{0, 1000}});
    CHECK(group_sizes(game.state())[0] == 2);
    game.apply(Turn{1});
    game.apply(Move{0, {500, 500}});
    CHECK((game.state().pieces[1].at == Cell{-500, 500}));
    CHECK(game.state().pieces[0].turn == 2);
    CHECK(game.apply(Stow{1, {0, 1}}) == Effect::ignored);
}

TEST_CASE("No move takes a piece off the table") {
    Session<Rules> game = twelve({});
    Random dice(5);
    for (int step = 0; step < 400; ++step) {
        game.apply(step % 7 == 0 ? Move{step % 12, {2'000'000'000, -2'000'000'000}, {3, 4}}
                                 : Rules::random_command(game.setup(), game.state(), dice));
        REQUIRE_NOTHROW(Rules::validate(game.setup(), game.state()));
    }
}

TEST_CASE("Spreading and arranging leave no piece on another") {
    Session<Rules> game = twelve();
    for (int piece = 0; piece < 12; ++piece)
        game.apply(Move{piece, {3000, 2000}});
    Session<Rules> other = game;
    CHECK(game.apply(Spread{}) == Effect::ended_turn);
    CHECK_FALSE(any_overlap(game.state()));
    CHECK(game.apply(Spread{}) == Effect::ignored);
    other.apply(Stow{2, {3, 4}});
    other.apply(Arrange{{}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}});
    CHECK_FALSE(any_overlap(other.state()));
    CHECK(other.state().pieces[3].tray == 0);
}

TEST_CASE("Hints finish a puzzle from any muddle, each fitting a piece") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Session<Rules> game = twelve({{"grid", seed % 2 == 0 ? "on" : "off"}});
        Random dice(seed);
        for (std::uint64_t step = 0; step < 25 * seed; ++step)
            game.apply(Rules::random_command(game.setup(), game.state(), dice));
        for (int hint = 0; hint < 13 && !game.state().over; ++hint)
            for (const Command& command :
                 Adviser().advise({game.setup(), game.state()}, Effort::quick, Cancel()).commands)
                game.apply(command);
        INFO(seed);
        CHECK(game.state().over);
    }
}

TEST_CASE("A hint brings a group out of its tray to meet the last piece") {
    Session<Rules> game = twelve({{"grid", "off"}, {"rotation", "off"}});
    for (int piece = 1; piece < 12; ++piece)
        lay(game, piece, {});
    game.apply(Rules::parse(game.setup(), "shelve 1 1"));
    REQUIRE(game.state().pieces[11].tray == 1);
    for (const Command& command : Adviser().advise({game.setup(), game.state()}, Effort::quick, Cancel()).commands)
        game.apply(command);
    CHECK(game.state().over);
}

} // namespace igroteka::jigsaw
