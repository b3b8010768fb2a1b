#include "engine/core/json.hpp"
#include "engine/core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"

namespace igroteka::test {
namespace {

/// Presses the same keys at the same moments, and returns the save's log and snapshot.
Json play_at(const char* game, const char* mode, int frames_per_second, bool stalls) {
    Driver driver({find_kind(game), mode, {}, 7});
    Random dice(3);
    constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                              SDL_SCANCODE_SPACE};
    for (int press = 0; press < 24; ++press) {
        const SDL_Scancode key = dice.pick(keys);
        driver.press(key);
        driver.wait(0.001 * dice.below(300), frames_per_second);
        // A stall of any length costs the game a tenth of a second.
        if (press == 12)
            stalls ? driver.stall(2) : driver.wait(0.1, frames_per_second);
        driver.release(key);
    }
    REQUIRE(driver.match().turns() > 2);
    const std::string save = driver.match().capture()();
    REQUIRE(open_save(save, all_kinds())->verification() == Verification::agrees);
    const Json body = parse_json(save);
    return {body["log"], body["snapshot"]};
}

} // namespace

TEST_CASE("A real-time game is the same at 30, 60 and 144 frames a second, and after a stall") {
    for (const auto& [game, mode] : {std::pair{"snake", "calm"}, {"blocks", "marathon"}}) {
        const Json at_sixty = play_at(game, mode, 60, false);
        CHECK(play_at(game, mode, 30, false) == at_sixty);
        CHECK(play_at(game, mode, 144, false) == at_sixty);
        CHECK(play_at(game, mode, 60, true) == at_sixty);
    }
}

} // namespace igroteka::test
