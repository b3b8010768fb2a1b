#pragma once

#include "engine/core/workers.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <system_error>

namespace igroteka {

enum class Urgency {
    /// Writes are spaced out.
    usual,
    /// All start at once.
    now,
    /// They are also waited for, as at exit.
    wait
};

/// One round of saving, passed to each thing that may need it.
struct SavePass {
    WorkQueue& writer;
    /// Seconds on a steady clock.
    double now = 0;
    Urgency urgency = Urgency::usual;

    /// When the next round is wanted.
    double wake_at = std::numeric_limits<double>::infinity();
    /// Set while any file's last write has failed.
    std::error_code failure = {};

    /// For a worker that is about to finish.
    void wake_soon() { wake_at = std::min(wake_at, now + 0.05); }
};

/// Keeps one file up with a value: writes on the worker, spaces the writes out, and retries those that fail.
class Autosave {
public:
    /// Called on the main thread to copy the value. The job that it returns writes, or throws std::system_error.
    using Capture = std::function<std::function<void()>()>;

    /// Short of a second, so that a write begun on time has ended within a second of the change.
    static constexpr double interval = 0.8;
    static constexpr double retry_interval = 3;

    /// The file holds `saved_revision` already.
    explicit Autosave(std::uint64_t saved_revision = 0) : saved_(saved_revision) {}

    void keep_up(SavePass& pass, std::uint64_t revision, const Capture& capture);
    bool holds(std::uint64_t revision) const { return !writing_.valid() && saved_ == revision; }
    /// Whether the next change would be written at once.
    bool rested(double now) const { return now >= next_write_; }

private:
    void collect(double now);

    std::uint64_t saved_;
    std::uint64_t being_saved_ = 0;
    std::future<void> writing_;
    double next_write_ = -std::numeric_limits<double>::infinity();
    std::error_code failure_;
};

} // namespace igroteka
