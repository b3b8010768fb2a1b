#include "engine/platform/controllers.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <utility>

namespace igroteka {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, Pad>, 12> pad_buttons{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Pad::up},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Pad::right},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Pad::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Pad::left},
    {SDL_CONTROLLER_BUTTON_A, Pad::a},
    {SDL_CONTROLLER_BUTTON_B, Pad::b},
    {SDL_CONTROLLER_BUTTON_X, Pad::x},
    {SDL_CONTROLLER_BUTTON_Y, Pad::y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Pad::left_bumper},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Pad::right_bumper},
    {SDL_CONTROLLER_BUTTON_BACK, Pad::back},
    {SDL_CONTROLLER_BUTTON_START, Pad::start},
}};

// A stick or trigger lets go later than it takes hold, so that it does not chatter.
constexpr int takes_hold = 18'000;
constexpr int lets_go = 11'000;

unsigned bit_of(Pad button) {
    return 1U << static_cast<unsigned>(button);
}

Pad leaning_of(int x, int y, Pad before) {
    const std::array<int, 4> reach{-y, x, y, -x};
    const auto most = std::max_element(reach.begin(), reach.end());
    if (before != Pad::none && reach[static_cast<int>(before) - 1] > std::max(lets_go, *most * 2 / 3))
        return before;
    return *most > takes_hold ? static_cast<Pad>(1 + (most - reach.begin())) : Pad::none;
}

} // namespace

Controllers::~Controllers() {
    if (started_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Controllers::start() {
    if (std::exchange(tried_, true))
        return;
    // Left to itself SDL wakes every millisecond while anything is plugged in, even what it takes for a joystick.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void Controllers::poll() const {
    if (started_)
        SDL_GameControllerUpdate();
}

unsigned Controllers::read(Device& device) {
    const auto axis = [&](SDL_GameControllerAxis which) { return SDL_GameControllerGetAxis(device.controller, which); };
    device.leaning = leaning_of(axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY), device.leaning);
    unsigned held = bit_of(device.leaning) & ~bit_of(Pad::none);
    for (const auto& [button, pad] : pad_buttons)
        held |= SDL_GameControllerGetButton(device.controller, button) != 0 ? bit_of(pad) : 0;
    for (const auto& [trigger, pad] : {std::pair(SDL_CONTROLLER_AXIS_TRIGGERLEFT, Pad::left_trigger),
                                       std::pair(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, Pad::right_trigger)})
        held |= axis(trigger) > ((device.held & bit_of(pad)) != 0 ? lets_go : takes_hold) ? bit_of(pad) : 0;
    return held;
}

std::vector<Input> Controllers::take(const SDL_Event& event, double now) {
    const auto find = [this](SDL_JoystickID id) {
        return std::find_if(plugged_.begin(), plugged_.end(), [id](const Device& device) { return device.id == id; });
    };
    std::vector<Input> inputs;
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
        if (SDL_GameController* opened =
                find(id) == plugged_.end() ? SDL_GameControllerOpen(event.cdevice.which) : nullptr)
            plugged_.push_back({opened, id});
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (const auto device = find(event.cdevice.which); device != plugged_.end()) {
            report(*device, 0, now, inputs);
            SDL_GameControllerClose(device->controller);
            plugged_.erase(device);
            inputs.push_back({Input::Kind::pad_lost});
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        if (const auto device = find(event.caxis.which); device != plugged_.end())
            report(*device, read(*device), now, inputs);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        // From the event, since a quick tap may be over before the state is read.
        for (const auto& [button, pad] : pad_buttons)
            if (const auto device = find(event.cbutton.which);
                device != plugged_.end() && button == event.cbutton.button)
                report(*device, event.cbutton.state != 0 ? device->held | bit_of(pad) : device->held & ~bit_of(pad),
                       now, inputs);
    }
    return inputs;
}

void Controllers::report(Device& device, unsigned held, double now, std::vector<Input>& inputs) {
    constexpr double first_repeat = 0.3;
    const unsigned changed = std::exchange(device.held, held) ^ held;
    for (int index = 1; index <= static_cast<int>(Pad::start); ++index) {
        const auto pad = static_cast<Pad>(index);
        if ((changed & bit_of(pad)) == 0)
            continue;
        const bool down = (held & bit_of(pad)) != 0;
        inputs.push_back({.kind = down ? Input::Kind::key_down : Input::Kind::key_up,
                          .pad = pad,
                          .pad_number = static_cast<int>(&device - plugged_.data())});
        if (down && (pad <= Pad::left || (pad >= Pad::left_bumper && pad <= Pad::right_trigger))) {
            repeating_ = inputs.back();
            repeating_.repeat = true;
            repeat_at_ = now + first_repeat;
        } else if (!down && pad == repeating_.pad) {
            repeat_at_ = std::numeric_limits<double>::infinity();
        }
    }
}

std::optional<Input> Controllers::take_repeat(double now) {
    constexpr double interval = 0.075;
    if (now < repeat_at_)
        return std::nullopt;
    repeat_at_ = now + interval;
    return repeating_;
}

} // namespace igroteka
