#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/picture/decode.hpp"
#include "engine/session/document.hpp"
#include "game/cli/command_line.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

#include <sstream>

namespace igroteka::test {

namespace {

struct Outcome {
    int status;
    std::string out;
    std::string errors;

    Json line(std::size_t index) const { return parse_json(split(out, '\n').at(index)); }
    std::size_t lines() const { return split(out, '\n').size() - 1; }
    bool fails(int wanted, std::string_view cause) const {
        return status == wanted && mentions(errors, cause) && split(errors, '\n').size() == 2;
    }
};

Outcome call(const std::vector<std::string>& words, const std::string& input = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream errors;
    const int status = run_command_line(words, {in, out, errors});
    return {status, out.str(), errors.str()};
}

Outcome run_lines(const std::string& input) {
    return call({"run", "lines", "--seed", "1"}, input);
}

} // namespace

TEST_CASE("run prints the state, and again after each line") {
    const Outcome played = run_lines("pass\r\nclick 99 -1\nhint strong\nundo\nredo\nnew");
    REQUIRE(played.lines() == 7);
    CHECK(played.line(0)["spawned"].size() == 3);
    CHECK(played.line(2)["spawned"].empty());
    CHECK_FALSE(played.line(2).contains("error"));
    CHECK(played.line(3)["hint"].size() == 4);
    CHECK(played.line(4)["board"] == played.line(0)["board"]);
    CHECK(played.line(5)["board"] == played.line(1)["board"]);
    CHECK(run_lines("pass\nnew").line(2) == played.line(6));
}

TEST_CASE("A line that cannot be parsed adds an error and changes nothing") {
    const Json before = run_lines("click 99 0").line(1);
    for (const std::string& line : std::vector<std::string>{
             "", "jump", "click 1", "click a b", "click 1 2 3", "pass now", "undo 2", "hint best", "\xff\xfe\xfd",
             "set", "set []", R"(set {"colour": 1})", R"(set {"board": ["1"]})", R"(set {"next": "19"})",
             R"(set {"next": "123", "score": -1})", R"(set {"score": 1e99})", std::string(2'000'000, 'x')}) {
        INFO(line.substr(0, 40));
        Json after = run_lines(line + "\n").line(1);
        CHECK(after.erase("error") == 1);
        CHECK(after == before);
    }
}

TEST_CASE("Nor does such a line let the computer's snakes turn") {
    const TempFolder folder;
    const auto saved_after = [&](const std::string& script) {
        call({"run", "snake", "--mode", "match", "--option", "snakes=person+hard+hard", "--seed", "1", "--save",
              utf8_of(folder / "game.json")},
             script);
        return content_of(folder / "game.json");
    };
    CHECK(saved_after("start\nbogus\nset []\n") == saved_after("start\n"));
}

TEST_CASE("A saved script loads and verifies, set included") {
    const TempFolder folder;
    const std::string file = utf8_of(folder / "game.json");
    const Outcome played =
        call({"run", "lines", "--mode", "long", "--save", file}, "pass\nset {\"score\": 40}\npass\nclick -1 0\n");
    CHECK(call({"verify", file}).line(0) == played.line(4));
    CHECK(call({"run", "lines", "--load", file}, "undo").line(1)["board"] == played.line(2)["board"]);
    CHECK(parse_document(save_format, content_of(folder / "game.json"))["marks"]["unranked"] == true);
}

TEST_CASE("A save opens however an editor has saved it") {
    const TempFolder folder;
    const Path original = sample("v1/saves/lines/standard.json");
    std::string edited = "\xff\xfe";
    for (const char letter : print_json(parse_json(content_of(original)), 4))
        edited += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    overwrite(folder / "edited.txt", edited);
    CHECK(call({"verify", utf8_of(folder / "edited.txt")}).line(0) == call({"verify", utf8_of(original)}).line(0));
}

TEST_CASE("Bad input exits 1 with one line that names the file and the cause") {
    const TempFolder folder;
    const auto verify = [&](const std::string& content) {
        overwrite(folder / "x.json", content);
        return call({"verify", utf8_of(folder / "x.json")});
    };
    Json save = parse_json(content_of(sample("v1/saves/lines/standard.json")));
    save["snapshot"]["score"] = 9000;
    CHECK(verify(print_json(save)).fails(1, "x.json: is damaged"));
    CHECK(verify(print_document(save_format, save)).fails(1, "x.json: replaying its commands"));
    CHECK(verify("").fails(1, "x.json: is empty"));
    CHECK(verify("hello").fails(1, "x.json: is not an Igroteka saved game"));
    CHECK(call({"run", "snake", "--load", utf8_of(sample("v1/saves/lines/standard.json"))})
              .fails(1, "is a game of lines"));
    CHECK(call({"run", "lines", "--load", "missing.json"}).fails(1, "missing.json: cannot be read"));
    CHECK(call({"run", "lines", "--save", utf8_of(folder / "no/x.json")}).fails(1, "x.json: cannot be written"));
}

TEST_CASE("Bad usage exits 2 and says what would do") {
    CHECK(call({"run", "chess"}).fails(2, "lines"));
    CHECK(call({"run", "lines", "--mode", "short"}).fails(2, "standard, long"));
    CHECK(call({"run", "lines", "--option", "size=3"}).fails(2, "size"));
    CHECK(call({"run", "lines", "--option", "size"}).fails(2, "NAME=VALUE"));
    CHECK(call({"run", "lines", "--seed", "-1"}).fails(2, "--seed"));
    CHECK(call({"shot", "lines"}).fails(2, "--out"));
    CHECK(call({"--size", "0x9"}).fails(2, "WxH"));
    CHECK(call({"--lang", "xx"}).fails(2, "en"));
    CHECK(call({"verfy", "x"}).fails(2, "'verfy' is not a subcommand"));
    CHECK(call({"--frobnicate"}).fails(2, "--frobnicate"));
    CHECK(mentions(call({"--help"}).out, "verify"));
    CHECK(call({"--version"}).out.starts_with("igroteka "));
}

TEST_CASE("bench prints one line of statistics, the same for the same seed") {
    const std::vector<std::string> words{"bench",    "snake",  "--games",  "3",
                                         "--option", "size=8", "--option", "walls=on"};
    const Outcome played = call(words);
    REQUIRE(played.lines() == 1);
    const Json report = played.line(0);
    CHECK(report["won"] == 3);
    CHECK(report["least"] >= 61);
    CHECK(report["interval95"][0] <= report["mean"]);
    CHECK(report["median"] == call(words).line(0)["median"]);
    CHECK(mentions(played.errors, "game 3 of 3"));
    CHECK(call({"bench", "lines", "--games", "2", "--most-moves", "5"}).line(0)["stopped"] == 2);
    CHECK(call({"bench", "blocks", "--games", "0"}).fails(2, "--games"));
    CHECK(call({"bench", "blocks", "--games", "1", "--effort", "hard"}).fails(2, "quick, strong"));
}

TEST_CASE("shot draws a PNG of the size asked, and leaves the data folder alone") {
    const TempFolder folder;
    REQUIRE(call({"shot", "lines", "--size", "300x258", "--data-dir", utf8_of(folder / "data"), "--out",
                  utf8_of(folder / "x.png")})
                .status == 0);
    const std::string png = content_of(folder / "x.png");
    CHECK(png.substr(1, 3) == "PNG");
    CHECK(png.substr(16, 8) == std::string("\0\0\x01\x2c\0\0\x01\x02", 8));
    CHECK_FALSE(file_exists(folder / "data"));
}

TEST_CASE("picture writes what the puzzles would use, and names a file that it refuses") {
    const TempFolder folder;
    const std::string out = utf8_of(folder / "out.png");
    CHECK(call({"picture", utf8_of(sample("pictures/turned.tif")), "--out", out}).status == 0);
    CHECK((picture_size(folder / "out.png") == Cell{48, 32}));
    overwrite(folder / "half.png", content_of(sample("pictures/deep.png")).substr(0, 120));
    const std::string half = utf8_of(folder / "half.png");
    CHECK(call({"picture", half, "--out", out}).fails(1, "half.png: is cut short"));
    CHECK(call({"shot", "jigsaw", "--option", "picture=" + half, "--out", out}).fails(1, "half.png: is cut short"));
    CHECK(call({"run", "jigsaw", "--option", "pieces=10001"}).fails(2, "from 6 to 10000"));
}

TEST_CASE("solve sliding answers each line in order") {
    const Outcome solved =
        call({"solve", "sliding", "--threads", "3"}, "1 2 3 4 5 6 0 7 8\r\n\n2 1 3 0\n1 2 x\n1 2 3 0\n0 1 3 2");
    REQUIRE(solved.lines() == 5);
    CHECK(solved.line(0) == parse_json(R"({"tiles": [7, 8], "optimal": true})"));
    CHECK(solved.line(1)["tiles"].is_null());
    CHECK(solved.line(3)["tiles"].empty());
    CHECK(solved.line(4)["tiles"].size() == 2);
    CHECK(solved.fails(1, "line 4"));
}

TEST_CASE("levels lists a file, solve solves it, and run plays it") {
    const TempFolder folder;
    overwrite(folder / "a", "One\n #####\n #@$.#\n #####\n\n####\n#$.#\n####\n\n#####\n#$@.#\n#####\n");
    const std::string file = utf8_of(folder / "a");
    const Outcome listed = call({"levels", file});
    CHECK(listed.line(0) == parse_json(R"({"index": 1, "title": "One", "rows": [" #####", " #@$.#", " #####"]})"));
    CHECK(listed.line(1)["error"] == "There is no player");
    const Outcome solved = call({"solve", "sokoban", file, "--levels", "1-9", "--seconds", "5", "--threads", "1"});
    CHECK(solved.line(0)["moves"] == "R");
    CHECK(solved.line(2)["verdict"] == "impossible");
    CHECK(call({"run", "sokoban", "--option", "file=" + file}, "right\n").line(1)["over"] == true);
    CHECK(call({"run", "sokoban", "--option", "file=" + file, "--option", "level=2"}).fails(1, "no player"));
    CHECK(call({"levels", utf8_of(sample("v1/settings.json"))}).fails(1, "settings.json: holds no Sokoban levels"));
    overwrite(folder / "solved.sok", "######\n#@$ .#\n#    #\n######\n\nSolution\nduRR\n\n#####\n#@$.#\n#####\n");
    const Outcome shorter = call({"optimise", "sokoban", utf8_of(folder / "solved.sok"), "--for", "moves"});
    CHECK(
        (shorter.line(0)["moves"] == "RR" && shorter.line(0)["optimal"] == true && shorter.line(1)["moves"].is_null()));
    CHECK(call({"optimise", "sokoban", file, "--for", "time"}).fails(2, "moves or pushes"));
    CHECK(call({"solve", "sokoban"}).fails(2, "sokoban FILE"));
    CHECK(call({"solve", "sokoban", file, "--levels", "3-2"}).fails(2, "A-B"));
}

} // namespace igroteka::test
