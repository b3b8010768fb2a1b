#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace igroteka::sokoban::solving {

/// A set of small numbers that is emptied in constant time.
class StampedSet {
public:
    explicit StampedSet(int size) : stamps_(size) {}

    void clear() {
        if (++stamp_ == 0) {
            std::ranges::fill(stamps_, 0);
            stamp_ = 1;
        }
    }
    bool has(int item) const { return stamps_[item] == stamp_; }
    /// Returns whether the item is new.
    bool add(int item) {
        const bool fresh = !has(item);
        stamps_[item] = stamp_;
        return fresh;
    }
    void remove(int item) { stamps_[item] = 0; }

private:
    std::vector<std::uint32_t> stamps_;
    /// Of another type than the stamps, so that the compiler need not read it again after writing one.
    std::uint16_t stamp_ = 1;
};

} // namespace igroteka::sokoban::solving
