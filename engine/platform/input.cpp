#include "engine/platform/input.hpp"

#include <SDL_events.h>
#include <SDL_version.h>
#include <array>
#include <memory>

namespace igroteka {
namespace {

using Kind = Input::Kind;

#ifdef __APPLE__
unsigned command_keys = KMOD_GUI;
#else
unsigned command_keys = KMOD_CTRL;
#endif

Modifiers modifiers_of(Uint16 held) {
    const auto bit = [held](unsigned keys, Modifiers meaning) {
        return (held & keys) != 0 ? static_cast<unsigned>(meaning) : 0;
    };
    return static_cast<Modifiers>(bit(KMOD_SHIFT, Modifiers::shift) | bit(command_keys, Modifiers::command) |
                                  bit(KMOD_ALT, Modifiers::alt));
}

Kind button_kind(const SDL_MouseButtonEvent& event) {
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button == SDL_BUTTON_LEFT)
        return down ? Kind::pointer_down : Kind::pointer_up;
    return down ? Kind::other_down : Kind::other_up;
}

/// For text that an event hands over to be freed.
std::string take_text(char* text) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(text, &SDL_free);
    return text ? text : "";
}

std::optional<Input> window_input(Uint8 change) {
    switch (change) {
    case SDL_WINDOWEVENT_LEAVE: return Input{Kind::pointer_leave};
    case SDL_WINDOWEVENT_FOCUS_GAINED: return Input{Kind::focus_gained};
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: return Input{Kind::focus_lost};
    default: return std::nullopt;
    }
}

} // namespace

SDL_Keycode us_meaning_of(SDL_Scancode place) {
    // In the order of their places, from A.
    constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";
    if (const int index = place - SDL_SCANCODE_A; index >= 0 && index < std::ssize(characters))
        return characters[index];
    return place == SDL_SCANCODE_UNKNOWN ? SDLK_UNKNOWN : SDL_SCANCODE_TO_KEYCODE(place);
}

SDL_Keycode meaning_of(SDL_Scancode place, SDL_Keycode on_layout) {
    if (on_layout == SDLK_KP_ENTER)
        return SDLK_RETURN;
    const bool is_foreign = on_layout > SDLK_DELETE && (on_layout & SDLK_SCANCODE_MASK) == 0;
    const bool is_letter = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z;
    return on_layout == SDLK_UNKNOWN || (is_foreign && is_letter) ? us_meaning_of(place) : on_layout;
}

void use_apple_keys() {
    command_keys = KMOD_GUI;
}

std::string_view command_key_prefix() {
    return command_keys == KMOD_GUI ? "⌘" : "Ctrl+";
}

Input as_navigation(const Input& input) {
    // In the order of Pad.
    constexpr std::array<SDL_Keycode, 15> keys{SDLK_UNKNOWN, SDLK_UP,     SDLK_RIGHT,    SDLK_DOWN,    SDLK_LEFT,
                                               SDLK_RETURN,  SDLK_ESCAPE, SDLK_UNKNOWN,  SDLK_UNKNOWN, SDLK_TAB,
                                               SDLK_TAB,     SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_TAB,     SDLK_UNKNOWN};
    Input key = input;
    if (input.pad != Pad::none) {
        key.key = keys[static_cast<std::size_t>(input.pad)];
        key.modifiers = input.pad == Pad::left_bumper ? Modifiers::shift : Modifiers::none;
    }
    return key;
}

std::optional<Input> input_from(const SDL_Event& event, float pixels_per_mouse_step) {
    const auto pixel = [&](int x, int y) {
        return Point{static_cast<float>(x), static_cast<float>(y)} * pixels_per_mouse_step;
    };
    switch (event.type) {
    case SDL_MOUSEMOTION: return Input{Kind::pointer_move, pixel(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return Input{.kind = button_kind(event.button),
                     .position = pixel(event.button.x, event.button.y),
                     .modifiers = modifiers_of(static_cast<Uint16>(SDL_GetModState())),
                     .right_button = event.button.button == SDL_BUTTON_RIGHT,
                     .by_finger = event.button.which == SDL_TOUCH_MOUSEID};
    case SDL_MOUSEWHEEL:
        return Input{.kind = Kind::wheel,
                     .wheel = event.wheel.preciseY,
                     .modifiers = modifiers_of(static_cast<Uint16>(SDL_GetModState()))};
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return Input{.kind = event.type == SDL_KEYDOWN ? Kind::key_down : Kind::key_up,
                     .key = meaning_of(event.key.keysym.scancode, event.key.keysym.sym),
                     .place = event.key.keysym.scancode,
                     .modifiers = modifiers_of(event.key.keysym.mod),
                     .repeat = event.key.repeat != 0};
    case SDL_KEYMAPCHANGED: return Input{Kind::layout_changed};
    case SDL_TEXTINPUT: return Input{.kind = Kind::typed, .text = event.text.text};
    case SDL_TEXTEDITING: return Input{.kind = Kind::composing, .text = event.edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: return Input{.kind = Kind::composing, .text = take_text(event.editExt.text)};
#endif
    case SDL_DROPFILE: return Input{.kind = Kind::file_dropped, .text = take_text(event.drop.file)};
    case SDL_DROPCOMPLETE: return Input{Kind::drop_ended};
    case SDL_WINDOWEVENT: return window_input(event.window.event);
    default: return std::nullopt;
    }
}

} // namespace igroteka
