#include "engine/core/json.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/document.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {
namespace {

/// A recorded game with one value replaced, under a checksum that holds.
MatchPtr open_forged(const std::string& name, const char* place, std::string_view value) {
    Json save = parse_json(content_of(sample("recorded/" + name + ".igroteka")));
    save[Json::json_pointer(place)] = parse_json(value);
    return open_save(print_document(save_format, save), all_kinds());
}

std::string why_refused(const std::string& name, const char* place, std::string_view value) {
    return refusal([&] { open_forged(name, place, value); });
}

} // namespace

TEST_CASE("A save that claims an absurd time or size is refused before any of it is played") {
    CHECK(mentions(why_refused("snake-classic", "/log/end", "1000000000000"), "impossible length of time"));
    CHECK(mentions(why_refused("lines-standard", "/undone/0/end", "9000000000000000000"), "impossible length"));
    CHECK(mentions(why_refused("blocks-classic", "/marks/play_time", "-1"), "play time"));
    CHECK(mentions(why_refused("jigsaw-classic", "/setup/options/pieces", R"("2000000000")"), "pieces"));
    CHECK(mentions(why_refused("snake-walls", "/setup/options/size", R"("100000")"), "size"));
    CHECK(mentions(why_refused("sokoban-classic", "/log/commands/0/1", R"json("move 499999(ud)")json"), "more moves"));
}

TEST_CASE("An undone turn that is no turn makes the history unsound, and the position is kept") {
    const auto match = open_forged("lines-standard", "/undone", R"([{"commands": [], "end": 1000000000}])");
    CHECK(match->verification() == Verification::disagrees);
    CHECK_FALSE(match->can_redo());
}

TEST_CASE("A save that names no mode is of the game's first") {
    const auto match = open_forged("snake-classic", "/setup/mode", R"("")");
    CHECK(match->choice().mode == "classic");
    CHECK(match->verification() == Verification::agrees);
}

} // namespace igroteka::test
