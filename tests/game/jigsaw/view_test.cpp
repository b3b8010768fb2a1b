#include "engine/core/lent_files.hpp"
#include "engine/platform/fingers.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "game/jigsaw/view/likeness.hpp"
#include "game/jigsaw/view/scene.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

#include <SDL_events.h>
#include <numeric>

namespace igroteka::jigsaw {
namespace {

using namespace test;

bool lines_cross(Point a, Point b, Point c, Point d) {
    const auto side = [](Point from, Point to, Point point) {
        return along(point - from, {to.x - from.x, from.y - to.y}).y;
    };
    return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/// A game of twelve pieces in the window, with a camera that sees the table as the view's does after "show everything".
struct TablePlayer : Driver {
    explicit TablePlayer(const Path& folder = {})
        : Driver({&kind(), {}, {{"pieces", "12"}, {"picture", lend_file(sample("pictures/plain.jpg"))}}, 7}, folder,
                 {900, 700}) {
        finish_loading();
    }

    Match<Rules>& game() { return match_of<Rules>(match()); }
    const Piece& piece(int index) { return game().state().pieces[index]; }

    Point on_screen(Cell place) {
        key(SDLK_f);
        Scene scene(game(), unsent);
        scene.camera.set_window(app.ui().box_of(key_of("board")).value_or(Rect{}));
        return scene.camera.to_window(as_point(place));
    }
    CommandQueue<Rules> unsent;
    void carry(int index, Cell to) { drag(on_screen(piece(index).at), on_screen(to)); }
    void turn_to(int index, int turn) {
        for (int clicks = 0; clicks < 4 && piece(index).turn != turn; ++clicks)
            click(on_screen(piece(index).at));
    }
};

} // namespace

TEST_CASE("Outlines never cross, stay within their bounds, and are shared by neighbours") {
    const char* style = GENERATE(as<const char*>(), "classic", "wavy", "square");
    const Cut cut(Rules::configure({.options = {{"pieces", "80"}, {"cut", style}}, .seed = 3}));
    for (int piece = 0; piece < cut.setup().count(); ++piece) {
        const Shape outline = cut.outline(piece, 2);
        bool crossed = false;
        for (std::size_t a = 1; a < outline.size(); ++a)
            for (std::size_t b = 1; b < a; ++b)
                crossed |= lines_cross(outline[a - 1], outline[a], outline[b - 1], outline[b]);
        REQUIRE_FALSE(crossed);
        const Shape fine = cut.outline(piece, 10);
        REQUIRE(std::all_of(fine.begin(), fine.end(), [&](Point point) { return cut.bounds(piece).contains(point); }));
        if (const int below = cut.setup().neighbour(piece, Direction::down); below >= 0) {
            const Shape shared = cut.edge(cut.setup().place_of(below), Direction::right, 2);
            REQUIRE(std::search(outline.begin(), outline.end(), shared.rbegin(), shared.rend()) != outline.end());
            REQUIRE(std::equal(shared.begin(), shared.end(), cut.outline(below, 2).begin()));
        }
    }
}

TEST_CASE("Joined pieces let nothing of the table through, at any zoom") {
    const Session<Rules> game({.options = {{"pieces", "12"}}, .seed = 2});
    State whole = game.state();
    for (Piece& piece : whole.pieces)
        piece.group = 0;
    const Cut cut(game.setup());
    const Mipmap red(Image(8, 6, 0xffff0000), 1);
    for (const float scale : {0.0113F, 0.0371F, 0.09F}) {
        Offscreen screen(400, 400);
        screen.canvas().begin(1, {});
        screen.canvas().fill(screen.canvas().bounds(), rgb(0x0000ff));
        SpriteBatch batch(screen.canvas(), cut, red);
        for (int piece = 0; piece < 12; ++piece)
            batch.add({piece, axis_of(1, scale), Sprite::Part::face, joined_sides(game.setup(), whole, piece)},
                      {200, 200});
        batch.draw();
        screen.canvas().render(false);
        const auto* pixels = static_cast<const std::uint32_t*>(screen.surface().pixels);
        int most_blue = 0;
        const Cell half = nearest_cell(Point{1400, 1900} * scale);
        for (int y = 200 - half.y; y < 200 + half.y; ++y)
            for (int x = 200 - half.x; x < 200 + half.x; ++x)
                most_blue = std::max(most_blue, static_cast<int>(pixels[y * 400 + x] & 255U) -
                                                    static_cast<int>(pixels[y * 400 + x] >> 8U & 255U));
        CHECK(most_blue < 12);
    }
}

TEST_CASE("Picking follows the outline, and finds a loose piece on a finished part") {
    TablePlayer player;
    Scene scene(player.game(), player.unsent);
    player.turn_to(5, 0);
    scene.refresh();
    const Cell shift = player.piece(5).at - scene.setup().home_of(5);
    const Shape edge = scene.cut.edge({1, 1}, Direction::right, 4);
    const Point tip = edge[edge.size() / 2];
    CHECK(scene.piece_at(tip + as_point(shift) + Point{0, 30}) == 5);
    CHECK(scene.piece_at(tip + as_point(shift) - Point{0, 30}) != 5);
    player.game().apply(Move{0, scene.setup().home_of(5)});
    player.game().apply(Move{5, scene.setup().home_of(5)});
    scene.refresh();
    CHECK(scene.piece_at(as_point(scene.setup().home_of(5))) == 0);
}

TEST_CASE("A jigsaw is finished by the pointer alone, with a save and a reload midway") {
    const TempFolder folder;
    {
        TablePlayer player(folder.path());
        const Setup setup = player.game().setup();
        player.turn_to(11, 2);
        player.carry(11, setup.home_of(11));
        CHECK_FALSE(player.piece(11).placed);
        player.turn_to(0, 1);
        player.turn_to(1, 1);
        player.carry(0, {-600, -500});
        player.carry(1, {-560, 540});
        REQUIRE(player.piece(1).group == 0);
        player.turn_to(3, 0);
        player.carry(3, setup.home_of(3) + Cell{100, -100});
        REQUIRE(player.piece(3).placed);
    }
    TablePlayer player(folder.path());
    player.click(key_of("continue"));
    player.finish_loading();
    CHECK((player.piece(1).group == 0 && player.piece(3).placed));
    player.turn_to(1, 0);
    CHECK(player.piece(0).turn == 0);
    for (const int piece : {1, 11, 2, 4, 5, 6, 7, 8, 9, 10}) {
        player.turn_to(piece, 0);
        player.carry(piece, player.game().setup().home_of(piece));
        REQUIRE(player.piece(piece).placed);
        player.wait(0.5, 2);
    }
    CHECK(player.match().over());
    player.wait(3, 1);
    CHECK(player.shows(key_of("end card", 0)));
    CHECK(player.profile.records().is_record(player.match()));
}

TEST_CASE("A jigsaw piece is placed by the keyboard alone") {
    TablePlayer player;
    player.key(SDLK_h);
    player.wait_for_hint();
    while (player.piece(0).turn != 0)
        player.key(SDLK_r);
    player.key(SDLK_SPACE);
    const Cell steps = nearest_cell(as_point(player.game().setup().home_of(0) - player.piece(0).at) * (1.F / 400));
    for (int step = 0; step < std::abs(steps.x); ++step)
        player.key(steps.x < 0 ? SDLK_LEFT : SDLK_RIGHT);
    for (int step = 0; step < std::abs(steps.y); ++step)
        player.key(steps.y < 0 ? SDLK_UP : SDLK_DOWN);
    player.key(SDLK_SPACE);
    CHECK(player.piece(0).placed);
}

TEST_CASE("A box selects pieces, which go in a tray and come out by dragging") {
    TablePlayer player;
    const Rect table = player.app.ui().box_of(key_of("board")).value_or(Rect{}).inset(20);
    player.choose_from_menu("select");
    player.drag({table.x, table.y}, {table.right(), table.bottom()});
    player.key(SDLK_3);
    CHECK((player.piece(0).tray == 3 && player.piece(11).tray == 3));
    player.drag(player.app.ui().box_of(key_of("in tray", 11)).value_or(Rect{}).centre(), {200, 200});
    CHECK(player.piece(11).tray == 0);
    player.click(key_of("tip out"));
    CHECK(player.piece(0).tray == 0);
}

TEST_CASE("No tray or pile lists pieces in the order of their places") {
    Driver player({&kind(), {}, {{"pieces", "200"}, {"picture", lend_file(sample("pictures/plain.jpg"))}}, 7}, {},
                  {900, 700});
    player.finish_loading();
    const std::vector<Piece>& pieces = player.state<Rules>().pieces;
    const auto neighbours_in_step = [&](auto order) {
        std::vector<int> listed(pieces.size());
        std::iota(listed.begin(), listed.end(), 0);
        std::ranges::sort(listed, {}, [&](int index) { return order(pieces[index]); });
        int count = 0;
        for (std::size_t place = 1; place < listed.size(); ++place)
            count += std::abs(listed[place] - listed[place - 1]) == 1 ? 1 : 0;
        return count;
    };
    player.key(SDLK_a, Modifiers::command);
    player.key(SDLK_1);
    REQUIRE(pieces[199].tray == 1);
    CHECK(neighbours_in_step([](const Piece& piece) { return piece.layer; }) < 10);
    player.click(key_of("tip out"));
    CHECK(neighbours_in_step([](const Piece& piece) { return std::pair(piece.at.y, piece.at.x); }) < 10);
}

TEST_CASE("Piles lie each in one piece, and clear of the others and of loose pieces") {
    Session<Rules> game({.options = {{"pieces", "300"}}, .seed = 5});
    const int piled = GENERATE(40, 300);
    Pile pile{{}, {{}, {}, {}}};
    for (int piece = 0; piece < piled; ++piece)
        pile.piles[piece % 3].push_back(piece);
    game.apply(Rules::parse(game.setup(), Rules::print(pile)));
    const std::vector<Piece>& pieces = game.state().pieces;
    const int pitch = std::max(game.setup().cell.x, game.setup().cell.y) + 640;
    for (int piece = 0; piece < piled; ++piece) {
        int own = 0;
        for (int other = 0; other < std::ssize(pieces); ++other) {
            const Cell apart = pieces[other].at - pieces[piece].at;
            const bool touches = other != piece && std::max(std::abs(apart.x), std::abs(apart.y)) < pitch * 3 / 2;
            const bool is_own = other < piled && other % 3 == piece % 3;
            own += touches && is_own ? 1 : 0;
            REQUIRE((is_own || !touches));
        }
        REQUIRE(own > 0);
    }
}

TEST_CASE("Sorting parts hues of one brightness, leaves one colour whole, and tells shapes apart") {
    const Cut cut(Rules::configure({.options = {{"pieces", "300"}}, .seed = 3}));
    const Setup& setup = cut.setup();
    Image image(setup.grid.x * 8, setup.grid.y * 8);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.row(y)[x] = y < 32 ? 0xff4080e0U + static_cast<unsigned>(x / 16) : x < 40 ? 0xffd05050U : 0xff40a040U;
    const std::vector<int> all = shuffled_pieces(setup);
    const Mipmap picture(image, 1);
    const Piles piles = piles_by_colour(all, setup, picture);
    REQUIRE(piles.size() == 3);
    CHECK(std::ranges::count(piles, pieces_like(0, all, setup, picture)) == 1);
    CHECK(std::ssize(pieces_like(0, all, setup, picture)) == 4 * setup.grid.x);
    // The edges; and no tab, one, two side by side, two opposite, three and four.
    CHECK(piles_by_shape(all, cut).size() == 7);
}

TEST_CASE("A click or a box adds to the selection, or takes from it") {
    TablePlayer player;
    const auto click_with = [&](Modifiers modifiers, Point from, Point to) {
        player.send({.kind = Input::Kind::pointer_down,
                     .position = from * player.screen.canvas().scale(),
                     .modifiers = modifiers});
        player.send({Input::Kind::pointer_up, to * player.screen.canvas().scale()});
    };
    const std::array at{player.on_screen(player.piece(0).at), player.on_screen(player.piece(1).at),
                        player.on_screen(player.piece(2).at), player.on_screen(player.piece(3).at)};
    for (const int piece : {0, 1, 2, 1})
        click_with(Modifiers::shift, at[piece], at[piece]);
    click_with(Modifiers::shift, at[3] - Point{9, 9}, at[3] + Point{9, 9});
    click_with(Modifiers::command, at[2] - Point{9, 9}, at[2] + Point{9, 9});
    player.key(SDLK_2);
    CHECK(std::array{player.piece(0).tray, player.piece(1).tray, player.piece(2).tray, player.piece(3).tray} ==
          std::array{2, 0, 0, 2});
    const int turn = player.piece(0).turn;
    const Point in_tray = player.box_of(key_of("in tray", 0)).centre();
    player.point_at(in_tray);
    player.send(
        {.kind = Input::Kind::other_down, .position = in_tray * player.screen.canvas().scale(), .right_button = true});
    CHECK(player.piece(0).turn == (turn + 3) % 4);
}

TEST_CASE("A fifth tray is named, takes a joined group, and gives up what is selected in it") {
    TablePlayer player;
    player.turn_to(0, 1);
    player.turn_to(1, 1);
    player.carry(0, {-600, -500});
    player.carry(1, {-560, 540});
    REQUIRE(player.piece(1).group == 0);
    const Point group = player.on_screen(player.piece(0).at);
    player.send({.kind = Input::Kind::pointer_down,
                 .position = group * player.screen.canvas().scale(),
                 .modifiers = Modifiers::shift});
    player.send({Input::Kind::pointer_up, group * player.screen.canvas().scale()});
    player.key(SDLK_a, Modifiers::command);
    player.key(SDLK_t);
    player.click(key_of("tray", 5));
    CHECK((player.piece(1).tray == 5 && player.piece(7).tray == 5));
    player.click(key_of("tray name"));
    player.key(SDLK_e);
    player.send({.kind = Input::Kind::typed, .text = "Nebe  "});
    player.key(SDLK_RETURN);
    CHECK(player.game().state().tray_names == std::vector<std::string>{"", "", "", "", "Nebe"});
    CHECK(Rules::print(Rules::parse(player.game().setup(), "name 5  Blue  sky ")) == "name 5 Blue  sky");
    for (const int piece : {4, 7}) {
        const Point cell = player.box_of(key_of("in tray", piece)).centre() * player.screen.canvas().scale();
        player.send({.kind = Input::Kind::pointer_down, .position = cell, .modifiers = Modifiers::shift});
        player.send({Input::Kind::pointer_up, cell});
    }
    player.drag(player.box_of(key_of("in tray", 4)).centre(), {200, 200});
    CHECK((player.piece(4).tray == 0 && player.piece(7).tray == 0 && player.piece(8).tray == 5));
    player.drag(player.box_of(key_of("in tray", 0)).centre(), {300, 300});
    CHECK((player.piece(0).tray == 0 && player.piece(1).tray == 0));

    for (const int dragged : {0, 8}) {
        player.key(SDLK_z, Modifiers::command);
        player.point_at(player.box_of(key_of("in tray", dragged)).centre());
        player.key(SDLK_a, Modifiers::command);
        player.drag(player.box_of(key_of("in tray", dragged)).centre(), {300, 300});
        CHECK(std::ranges::count(player.game().state().pieces, 5, &Piece::tray) == 0);
    }
}

TEST_CASE("The tray that is pointed at is sorted where it is, and shows only edges when the table does") {
    TablePlayer player;
    player.key(SDLK_a, Modifiers::command);
    player.key(SDLK_1);
    player.point_at(player.box_of(key_of("in tray", 5)).centre());
    player.key(SDLK_x);
    CHECK(player.match().turns() == 1);
    // The ten edges are the largest pile, so they come first.
    for (const int piece : {0, 1, 2, 3, 4, 7, 8, 9, 10, 11}) {
        const Rect edge = player.box_of(key_of("in tray", piece));
        for (const Rect& inner : {player.box_of(key_of("in tray", 5)), player.box_of(key_of("in tray", 6))})
            CHECK(std::pair(edge.y, edge.x) < std::pair(inner.y, inner.x));
    }
    player.key(SDLK_e);
    CHECK((player.shows(key_of("in tray", 4)) && !player.shows(key_of("in tray", 5))));
}

TEST_CASE("Closed trays say how much they hold, and open at a click") {
    TablePlayer player;
    player.key(SDLK_a, Modifiers::command);
    player.key(SDLK_1);
    CHECK_FALSE(player.shows(key_of("figure", 2)));
    player.key(SDLK_t);
    player.click(key_of("figure", 2));
    CHECK(player.shows(key_of("in tray", 5)));
}

TEST_CASE("A tray is named in the strip") {
    Driver player({&kind(), {}, {{"pieces", "12"}, {"picture", lend_file(sample("pictures/plain.jpg"))}}, 7}, {},
                  GENERATE(Cell{360, 640}, Cell{640, 360}));
    player.finish_loading();
    player.key(SDLK_t);
    player.click(key_of("tray", 2));
    player.click(key_of("name tray"));
    player.send({.kind = Input::Kind::typed, .text = "Sky"});
    player.key(SDLK_RETURN);
    CHECK(player.state<Rules>().tray_names == std::vector<std::string>{"", "Sky"});
    CHECK_FALSE(player.shows(key_of("tray name")));
}

TEST_CASE("Keys that are pressed before a jigsaw's picture has loaded are obeyed, in their order") {
    Driver player({&kind(), {}, {{"pieces", "12"}, {"picture", "fractal"}}, 7});
    player.hasty = true;
    player.key(SDLK_c);
    player.key(SDLK_a, Modifiers::command);
    player.key(SDLK_2);
    player.finish_loading();
    player.wait(0.2);
    CHECK(player.match().turns() == 2);
    CHECK(player.state<Rules>().pieces[5].tray == 2);
}

TEST_CASE("The box's picture is moved, resized and magnified, and the table stays as it is") {
    TablePlayer player;
    player.key(SDLK_b);
    const Rect first = player.box_of(key_of("box top"));
    player.drag(first.centre(), first.centre() + Point{100, 80});
    const Point corner = player.box_of(key_of("box top corner")).centre();
    player.drag(corner, corner + Point{60, 60});
    const Rect moved = player.box_of(key_of("box top"));
    CHECK((std::abs(moved.x - first.x - 100) < 1 && moved.w > first.w + 50));
    player.point_at(moved.centre());
    player.send({.kind = Input::Kind::wheel, .wheel = 4});
    player.drag(moved.centre(), moved.centre() + Point{40, 0});
    CHECK(player.box_of(key_of("box top")).x == moved.x);
    CHECK(player.match().turns() == 0);
}

TEST_CASE("A piece dropped outside the table stays in view") {
    TablePlayer player;
    const Rect table = player.box_of(key_of("board"));
    player.drag(player.on_screen(player.piece(4).at), {table.centre().x, -60});
    player.match().undo();
    Scene before(player.game(), player.unsent);
    before.camera.set_window(table);
    player.match().redo();
    CHECK(table.contains(before.camera.to_window(as_point(player.piece(4).at))));
}

TEST_CASE("A resumed jigsaw has its zoom, its place and its open tray, sorted as it was") {
    const TempFolder folder;
    std::vector<std::uint32_t> left;
    const auto table_of = [](TablePlayer& player) {
        player.point_at({1, 1});
        player.wait(2, 4);
        return player.pixels(false);
    };
    {
        TablePlayer player(folder.path());
        player.key(SDLK_a, Modifiers::command);
        player.key(SDLK_3);
        player.key(SDLK_EQUALS);
        player.tap(SDL_SCANCODE_D);
        player.point_at(player.box_of(key_of("in tray", 5)).centre());
        player.key(SDLK_x);
        left = table_of(player);
    }
    TablePlayer player(folder.path());
    player.click(key_of("continue"));
    player.finish_loading();
    const std::vector<std::uint32_t> resumed = table_of(player);
    CHECK(player.shows(key_of("in tray", 0)));
    constexpr std::ptrdiff_t middle_row = std::ptrdiff_t{900} * 300;
    CHECK(std::equal(left.begin() + middle_row, left.begin() + middle_row + 900, resumed.begin() + middle_row));
}

TEST_CASE("A viewpoint that was kept with no sorting still opens its tray") {
    const TempFolder folder;
    std::string kept;
    {
        TablePlayer player(folder.path());
        player.key(SDLK_a, Modifiers::command);
        player.key(SDLK_3);
        kept =
            std::to_string(player.match().info().started) + " " + std::to_string(player.match().turns()) + " 3 0 0 0";
    }
    TablePlayer player(folder.path());
    player.profile.settings().set("jigsaw.viewpoints", kept);
    player.click(key_of("continue"));
    player.finish_loading();
    CHECK(player.shows(key_of("in tray", 0)));
}

TEST_CASE("Two fingers zoom the table, and drop what the first had picked up") {
    TablePlayer player;
    const Point place = player.on_screen(player.piece(4).at);
    const auto before = player.pixels();
    Fingers fingers;
    const auto finger = [&](SDL_EventType type, int id, float x) {
        SDL_Event event{};
        event.tfinger = {.type = type, .fingerId = id, .x = x, .y = 0.5F};
        return fingers.take(event, {900, 700});
    };
    player.send({Input::Kind::pointer_down, place * player.screen.canvas().scale()});
    CHECK_FALSE(finger(SDL_FINGERDOWN, 1, 0.4F).has_value());
    player.send(finger(SDL_FINGERDOWN, 2, 0.5F).value_or(Input{}));
    const Input pinch = finger(SDL_FINGERMOTION, 2, 0.6F).value_or(Input{});
    CHECK(std::abs(pinch.spread - 2) < 0.01F);
    player.send(pinch);
    player.send({Input::Kind::pointer_up, {300, 300}});
    CHECK(player.match().turns() == 0);
    CHECK((player.pixels() != before));
}

TEST_CASE("The jigsaw's clock runs only while the player is at it") {
    TablePlayer player;
    const auto seconds_after = [&](double wait) {
        player.wait(wait, 1);
        return player.match().info().play_time / ticks_per_second;
    };
    CHECK(seconds_after(5) == 0);
    player.click(player.on_screen(player.piece(0).at));
    CHECK(seconds_after(5) == 5);
    player.key(SDLK_p);
    CHECK(seconds_after(5) == 5);
    player.key(SDLK_p);
    player.send({Input::Kind::focus_lost});
    CHECK(seconds_after(5) == 5);
    player.send({Input::Kind::focus_gained});
    CHECK(seconds_after(100) == 65);
    CHECK(player.is_still());
}

} // namespace igroteka::jigsaw
