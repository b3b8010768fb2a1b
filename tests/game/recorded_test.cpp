#include "engine/core/json.hpp"
#include "engine/session/any_match.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

TEST_CASE("A recorded game of each mode replays to its state, and saves as the same bytes") {
    for (const GameKind* kind : catalog().kinds()) {
        for (const std::string_view mode : kind->modes) {
            const std::string name = std::string(kind->name).append("-").append(mode).append(".igroteka");
            INFO(name);
            const std::string recorded = content_of(sample("recorded") / name);
            const auto match = open_save(recorded, all_kinds());
            CHECK(match->verification() == Verification::agrees);
            CHECK(match->choice().mode == mode);
            CHECK(match->capture()() == recorded);
        }
    }
}

} // namespace igroteka::test
