#include "tests/trials/random_events.hpp"

#include <array>
#include <stdexcept>

namespace igroteka::test {
namespace {

#ifdef __APPLE__
constexpr Uint16 command_key = KMOD_LGUI;
#else
constexpr Uint16 command_key = KMOD_LCTRL;
#endif

SDL_Window* game_window() {
    for (Uint32 id = 1; id < 100; ++id)
        if (SDL_Window* window = SDL_GetWindowFromID(id))
            return window;
    throw std::logic_error("there is no window");
}

void push_plain(Uint32 type) {
    SDL_Event event{type};
    SDL_PushEvent(&event);
}

void push_button(Uint32 type, Uint8 button, Cell at) {
    SDL_Event event{type};
    event.button.button = button;
    event.button.x = at.x;
    event.button.y = at.y;
    SDL_PushEvent(&event);
}

void push_motion(Cell to) {
    SDL_Event event{SDL_MOUSEMOTION};
    event.motion.x = to.x;
    event.motion.y = to.y;
    SDL_PushEvent(&event);
}

void push_key(Uint32 type, SDL_Scancode place, Uint16 modifiers, bool repeat = false) {
    SDL_Event event{type};
    event.key.keysym = {place, SDL_GetKeyFromScancode(place), modifiers, 0};
    event.key.repeat = repeat ? 1 : 0;
    SDL_PushEvent(&event);
}

void push_tap(SDL_Scancode place, Uint16 modifiers = 0) {
    push_key(SDL_KEYDOWN, place, modifiers);
    push_key(SDL_KEYUP, place, modifiers);
}

void push_window_change(Uint8 change) {
    SDL_Event event{SDL_WINDOWEVENT};
    event.window.event = change;
    SDL_PushEvent(&event);
}

void push_finger(Random& dice) {
    SDL_Event event{dice.pick(std::array<Uint32, 3>{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP})};
    event.tfinger.touchId = 1;
    event.tfinger.fingerId = dice.below(3);
    event.tfinger.x = static_cast<float>(dice.below(11)) / 10;
    event.tfinger.y = static_cast<float>(dice.below(11)) / 10;
    SDL_PushEvent(&event);
}

void push_text(const char* text) {
    SDL_Event event{SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

void push_drop(const Path& file) {
    SDL_Event event{SDL_DROPFILE};
    event.drop.file = SDL_strdup(utf8_of(file).c_str());
    SDL_PushEvent(&event);
    SDL_Event end{SDL_DROPCOMPLETE};
    SDL_PushEvent(&end);
}

} // namespace

void RandomEvents::send_one() {
    const int roll = dice_.below(100);
    if (roll < 52)
        send_pointer();
    else if (roll < 96)
        send_key();
    else
        send_rarity();
}

Cell RandomEvents::any_place() {
    Cell size;
    SDL_GetWindowSize(game_window(), &size.x, &size.y);
    // A drag can leave the window.
    const int x = dice_.below(size.x + 20) - 10;
    return {x, dice_.below(size.y + 20) - 10};
}

void RandomEvents::send_pointer() {
    const Cell from = any_place();
    const Cell to = dice_.below(4) == 0 ? any_place() : from;
    const Uint8 button = dice_.below(10) == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    SDL_Event wheel{SDL_MOUSEWHEEL};
    switch (dice_.below(16)) {
    case 0: return push_motion(to);
    case 1: return push_button(dice_.below(3) == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, button, to);
    case 2: return push_finger(dice_);
    case 3:
        wheel.wheel.preciseY = static_cast<float>(dice_.below(13) - 7);
        SDL_PushEvent(&wheel);
        return;
    default:
        push_button(SDL_MOUSEBUTTONDOWN, button, from);
        if (to != from)
            push_motion(to);
        push_button(SDL_MOUSEBUTTONUP, button, to);
    }
}

void RandomEvents::send_key() {
    constexpr std::array usual{SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,
                               SDL_SCANCODE_SPACE, SDL_SCANCODE_TAB,   SDL_SCANCODE_RETURN};
    constexpr std::array shortcuts{SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_N, SDL_SCANCODE_O,
                                   SDL_SCANCODE_C, SDL_SCANCODE_K, SDL_SCANCODE_E, SDL_SCANCODE_S, SDL_SCANCODE_A};
    const int roll = dice_.below(40);
    const Uint16 shift = dice_.below(10) == 0 ? KMOD_LSHIFT : 0;
    if (roll < 3)
        push_tap(dice_.pick(shortcuts), command_key | shift);
    else if (roll < 4)
        push_tap(SDL_SCANCODE_ESCAPE);
    else if (roll < 11)
        push_tap(static_cast<SDL_Scancode>(SDL_SCANCODE_A + dice_.below(SDL_SCANCODE_UP - SDL_SCANCODE_A)), shift);
    else if (roll < 14)
        push_key(SDL_KEYDOWN, dice_.pick(usual), shift, roll == 11);
    else
        push_tap(dice_.pick(usual), shift);
}

void RandomEvents::send_rarity() {
    constexpr std::array<Uint8, 5> changes{SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_FOCUS_LOST,
                                           SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_EXPOSED};
    constexpr std::array texts{"a", "Я", "ř", "あ", "😀", " ", "\xff", "{}"};
    const int roll = dice_.below(80);
    if (roll == 0) {
        const int width = 360 + dice_.below(600);
        SDL_SetWindowSize(game_window(), width, 360 + dice_.below(400));
    } else if (roll == 1) {
        push_plain(dice_.below(2) == 0 ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET);
    } else if (roll == 2) {
        push_tap(SDL_SCANCODE_RETURN, KMOD_LALT);
    } else if (roll < 8) {
        push_drop(dice_.pick(files_));
    } else if (roll < 18) {
        SDL_SetClipboardText(dice_.pick(clips_).c_str());
        push_tap(SDL_SCANCODE_V, command_key);
    } else if (roll < 40) {
        push_text(dice_.pick(texts));
    } else {
        push_window_change(roll < 55 ? changes[0] : dice_.pick(changes));
    }
}

} // namespace igroteka::test
