#pragma once

#include "engine/platform/input.hpp"

#include <SDL_gamecontroller.h>

#include <limits>
#include <vector>

namespace igroteka {

/// Turns game controllers, plugged in at any time, into presses and releases. Held directions repeat, as keys do.
class Controllers {
public:
    Controllers() = default;
    ~Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;

    /// Looking for devices takes a while, so call this once the first picture is up.
    void start();
    /// Reads the devices, and looks for new ones. SDL's events for them come only of this.
    void poll() const;
    bool any() const { return !plugged_.empty(); }

    std::vector<Input> take(const SDL_Event& event, double now);
    std::optional<Input> take_repeat(double now);
    double next_repeat() const { return repeat_at_; }

private:
    struct Device {
        SDL_GameController* controller = nullptr;
        SDL_JoystickID id = 0;
        /// A bit for each Pad.
        unsigned held = 0;
        Pad leaning = Pad::none;
    };

    static unsigned read(Device& device);
    void report(Device& device, unsigned held, double now, std::vector<Input>& inputs);

    std::vector<Device> plugged_;
    bool tried_ = false;
    bool started_ = false;
    Input repeating_;
    double repeat_at_ = std::numeric_limits<double>::infinity();
};

} // namespace igroteka
