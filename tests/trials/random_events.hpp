#pragma once

#include "engine/core/cell.hpp"
#include "engine/core/files.hpp"
#include "engine/core/random.hpp"

#include <SDL.h>

#include <vector>

namespace igroteka::test {

/// Does to a window whatever a player or a system might.
class RandomEvents {
public:
    RandomEvents(std::uint64_t seed, std::vector<Path> files, std::vector<std::string> clips)
        : dice_(seed), files_(std::move(files)), clips_(std::move(clips)) {}

    /// One click, key, drag, resize or the like, which may be several events.
    void send_one();

private:
    Cell any_place();
    void send_pointer();
    void send_key();
    void send_rarity();

    Random dice_;
    /// To drop, and to paste.
    std::vector<Path> files_;
    std::vector<std::string> clips_;
};

} // namespace igroteka::test
