#pragma once

#include <cstdint>

namespace igroteka::test {

/// Sends random SDL events through the real window and main loop, and prints what it reached and the memory in use.
/// Throws if the memory grows, a save does not replay, or a long run misses a screen. A hang aborts.
void run_monkey(std::uint64_t seed, std::int64_t inputs);

} // namespace igroteka::test
