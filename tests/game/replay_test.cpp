#include "engine/platform/system.hpp"
#include "engine/session/share_code.hpp"
#include "game/shell/sharing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

#include <nlohmann/json.hpp>

namespace igroteka::test {
namespace {

Json snapshot_of(const AnyMatch& match) {
    return Json::parse(match.capture()()).at("snapshot");
}

std::vector<Path> sample_games() {
    std::vector<Path> files;
    for (const char* folder : {"v1/saves", "v1/finished"})
        for (const auto& file : std::filesystem::recursive_directory_iterator(sample(folder)))
            if (file.is_regular_file())
                files.push_back(file.path());
    return files;
}

} // namespace

TEST_CASE("Seeking either way shows what playing through does, and any moment can be played on from") {
    Random dice(3);
    for (const Path& file : sample_games()) {
        INFO(utf8_of(file));
        const MatchPtr game = open_save_file(file, all_kinds());
        const MatchPtr watched = game->copy();
        const MatchPtr sought = game->copy();
        const auto watching = watched->make_playback();
        const auto seeking = sought->make_playback();
        for (int part = 0; part <= 4; ++part) {
            watching->play_for(watching->length() * part / 4 - watching->time());
            seeking->seek(dice.below(static_cast<int>(seeking->length())));
            seeking->seek(watching->time());
            REQUIRE(snapshot_of(*sought) == snapshot_of(*watched));
            CHECK(sought->turns() == watched->turns());
            CHECK(open_save(sought->copy()->capture()(), all_kinds())->verification() == Verification::agrees);
        }
        CHECK(snapshot_of(*watched) == snapshot_of(*game));
    }
}

TEST_CASE("Every game plays back on the screen to its end, and leaves the profile alone") {
    for (const Path& file : sample_games()) {
        INFO(utf8_of(file));
        Driver driver({all_kinds()[0]}, {}, {480, 360});
        const MatchPtr game = open_save_file(file, all_kinds());
        open_saved_game(game, "shared.igroteka", driver.shell());
        driver.finish_loading();
        REQUIRE(driver.current() == Screen::replay);
        for (int step = 0; step < 6; ++step)
            driver.key(SDLK_EQUALS);
        for (int frame = 0; frame < 400 && snapshot_of(driver.replay().shown()) != snapshot_of(*game); ++frame)
            driver.wait(0.25, 4);
        CHECK(snapshot_of(driver.replay().shown()) == snapshot_of(*game));
        INFO(driver.clipped_labels());
        CHECK(driver.clipped_labels().empty());
        CHECK_FALSE(driver.shows(key_of("hint")));
        CHECK(driver.profile.records().table().empty());
        CHECK(driver.profile.settings().changes().empty());
    }
}

TEST_CASE("A dropped replay can be paused, played on from, or taken as a challenge") {
    Driver driver({find_kind("snake")});
    const Path file = sample("v1/finished/lines/standard.json");
    const MatchPtr theirs = open_save_file(file, all_kinds());
    driver.drop(file);
    driver.wait(3, 10);
    driver.key(SDLK_SPACE);
    const int turns = driver.replay().shown().turns();
    CHECK(turns > 0);
    driver.wait(3, 10);
    CHECK(driver.replay().shown().turns() == turns);
    SECTION("playing on") {
        driver.click(key_of("play on"));
        CHECK(driver.match().turns() == turns);
        CHECK(driver.match().info().unranked);
        driver.key(SDLK_m);
        CHECK(driver.match().turns() == turns + 1);
    }
    SECTION("the challenge") {
        driver.click(key_of("same game"));
        CHECK(driver.match().choice() == theirs->choice());
        CHECK_FALSE(driver.match().begun());
        CHECK_FALSE(driver.match().info().unranked);
    }
    CHECK(driver.current() == Screen::game);
}

TEST_CASE("A pasted code starts the same game, in every game and mode") {
    for (const GameKind* kind : all_kinds()) {
        for (const std::string_view mode : kind->modes) {
            Driver sender({kind, std::string(mode)}, {}, {64, 64});
            sender.key(SDLK_k, Modifiers::command);
            const std::string code = TestPlatform::clipboard;
            INFO(code);
            CHECK(code.size() <= 64);
            TestPlatform::clipboard = "Try this one: " + code + ". Good luck!\r\n";
            Driver receiver({find_kind("sokoban")}, {}, {64, 64});
            receiver.key(SDLK_v, Modifiers::command);
            CHECK(snapshot_of(receiver.match()) == snapshot_of(sender.match()));
            CHECK(receiver.match().standing().category == sender.match().standing().category);
        }
    }
}

TEST_CASE("A code carries any title, and one with a slip in it is refused") {
    const Choice choice{"classic", {{"board", "#####|#@$.#|#####"}, {"title", "Ящик, 100% = {}!"}}};
    const std::string code = print_code(*find_kind("sokoban"), choice);
    CHECK(parse_code(code, all_kinds()).choice == choice);
    for (std::size_t at = 9; at < code.size(); ++at) {
        CHECK(mentions(refusal([&] { parse_code(std::string(code).erase(at, 1), all_kinds()); }), "damaged"));
        CHECK(mentions(refusal([&] { parse_code(code.substr(0, at), all_kinds()); }), "damaged"));
    }
    CHECK(mentions(refusal([&] { parse_code(code, all_kinds().first(1)); }), "newer"));
}

TEST_CASE("A link starts the game of its code, however a chat has encoded it") {
    const Choice choice{"classic", {{"board", "#####|#@$.#|#####"}, {"title", "Ящик, 100% = {}!"}}};
    const std::string code = print_code(*find_kind("sokoban"), choice);
    const std::string link = link_to("https://example.org/игры%20/", code);
    CHECK(std::count(link.begin(), link.end(), '#') == 1);
    CHECK(link.find('|') == std::string::npos);
    std::string all_encoded = "https://example.org/#igroteka";
    for (const char sign : code.substr(8))
        all_encoded += {'%', "0123456789ABCDEF"[sign / 16], "0123456789abcdef"[sign % 16]};
    for (const std::string& text : {link, "Try " + link + ". Bye", "https://example.org/#" + code, all_encoded})
        CHECK(parse_code(text, all_kinds()).choice == choice);
    CHECK(mentions(refusal([&] { parse_code(link.substr(0, link.size() - 1), all_kinds()); }), "damaged"));
}

} // namespace igroteka::test
