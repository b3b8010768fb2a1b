#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"

namespace igroteka::test {

TEST_CASE("Each reader accepts its fuzzing seeds, and survives changes to them") {
    const FuzzTarget& target = *fuzz_targets[GENERATE(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)];
    Random dice(1);
    const auto change_byte = [&dice](std::string& text) {
        const int at = dice.below(static_cast<int>(text.size()) + 1);
        const int removed = dice.below(2);
        text.replace(at, removed, 1, static_cast<char>(dice.below(2) == 0 ? '0' + dice.below(10) : dice.below(256)));
    };
    const std::vector<std::string> seeds = target.seeds();
    for (const std::string& seed : seeds) {
        INFO(target.name << ": " << seed);
        CHECK(target.reads(seed));
    }
    for (int round = 0; round < 30; ++round) {
        std::string input = dice.pick(seeds);
        if (!target.takes_json || !mutate_json(input, dice, change_byte))
            change_byte(input);
        INFO(target.name << ": " << input);
        CHECK_NOTHROW(target.reads(input));
    }
}

} // namespace igroteka::test
