#pragma once

#include "engine/audio/synth.hpp"

#include <cstdint>
#include <future>

namespace igroteka {

/// Plays sounds through SDL. The device is closed during long silences, since an open one keeps a thread busy.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Opening can take a while, so call this between frames. Once it is not `wanted`, what sounds fades out.
    /// Returns when to call again; times are in seconds.
    double play(const Sound& fresh, bool wanted, double now);

    /// Whether the last attempt to open a device failed.
    bool missing() const { return missing_; }

private:
    void open();
    void begin_closing();
    bool is_closing();

    Synth synth_;
    std::uint32_t device_ = 0;
    std::future<void> closing_;
    /// What came while the device was closing.
    Sound waiting_;
    bool wanted_ = false;
    bool tried_ = false;
    bool missing_ = false;
    /// While the device is open, when to close it; after a failure, when to try again.
    double deadline_ = 0;
};

} // namespace igroteka
