#pragma once

#include "game/sokoban/player/solver.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

namespace igroteka::sokoban::solving {

/// What is left of the limits, shared by all threads.
class Budget {
public:
    Budget(const Limits& limits, const Cancel& cancel) : limits_(limits), cancel_(cancel) {}

    /// Returns false if none is left.
    bool spend_work() {
        if (limits_.work > 0 && work() >= limits_.work)
            return false;
        work_.fetch_add(1, std::memory_order_relaxed);
        return true;
    }
    std::int64_t work() const { return work_.load(std::memory_order_relaxed); }

    int threads() const { return limits_.threads; }

    /// Notes memory taken or, if negative, given back.
    void hold(std::int64_t bytes) { bytes_ += bytes; }
    bool has_room_for(std::int64_t bytes) const { return bytes_ + bytes <= std::int64_t{limits_.memory_mib} << 20; }

    bool out_of_time() const { return cancel_.requested() || time_used() >= 1; }

    /// Whether the search must stop. It leaves a little time for shortening a solution and for freeing memory.
    bool search_is_over() const {
        constexpr double search_share = 0.98;
        const double work_used = limits_.work > 0 ? static_cast<double>(work()) / static_cast<double>(limits_.work) : 0;
        const double used = std::max(time_used() / search_share, work_used);
        cancel_.report(static_cast<float>(std::min(used, 1.0)));
        return used >= 1 || cancel_.requested() || !has_room_for(0);
    }

private:
    using Clock = std::chrono::steady_clock;

    double time_used() const {
        return limits_.seconds > 0 ? std::chrono::duration<double>(Clock::now() - began_).count() / limits_.seconds : 1;
    }

    Limits limits_;
    const Cancel& cancel_;
    Clock::time_point began_ = Clock::now();
    std::atomic<std::int64_t> work_ = 0;
    std::atomic<std::int64_t> bytes_ = 0;
};

} // namespace igroteka::sokoban::solving
