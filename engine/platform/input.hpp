#pragma once

#include "engine/gfx/geometry.hpp"

#include <SDL_keycode.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

union SDL_Event;

namespace igroteka {

/// `command` is Ctrl, or Cmd on macOS.
enum class Modifiers : unsigned { none = 0, shift = 1, command = 2, command_shift = 3, alt = 4 };

/// The buttons of a game controller, named as on an Xbox pad. The left stick acts as the cross.
enum class Pad : std::uint8_t {
    none,
    up,
    right,
    down,
    left,
    a,
    b,
    x,
    y,
    left_bumper,
    right_bumper,
    left_trigger,
    right_trigger,
    back,
    start
};

/// One thing that the player did.
struct Input {
    enum class Kind {
        none,
        pointer_move,
        pointer_down,
        pointer_up,
        pointer_leave,
        /// The right or the middle button, which widgets ignore.
        other_down,
        other_up,
        wheel,
        /// Two fingers have moved.
        pinch,
        key_down,
        key_up,
        focus_lost,
        focus_gained,
        file_dropped,
        /// After the last of the files that were dropped together.
        drop_ended,
        /// Characters from the keyboard or an input method, while a text field is open.
        typed,
        /// What an input method offers so far, which is not yet typed; empty once it has finished.
        composing,
        /// A game controller has been unplugged.
        pad_lost,
        layout_changed
    };

    Kind kind = Kind::none;
    /// In pixels.
    Point position = {};
    /// In notches, positive away from the player.
    float wheel = 0;
    /// What the key means, for shortcuts. Where the layout has no Latin letter, the one that a US keyboard has there.
    SDL_Keycode key = SDLK_UNKNOWN;
    /// Where the key is, for steering.
    SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
    Modifiers modifiers = Modifiers::none;
    bool repeat = false;
    /// The name of a dropped file, or what was typed or is being composed.
    std::string text = {};
    bool right_button = false;
    /// Of a pinch: how many times further apart the fingers are, and how far their middle has moved, in pixels.
    float spread = 1;
    Point travel = {};
    /// A controller's button comes as a key with no meaning and no place.
    Pad pad = Pad::none;
    /// From 0, in the order of plugging in.
    int pad_number = 0;
    /// Of a press or a release: it was a finger, not the mouse.
    bool by_finger = false;

    /// Whether Ctrl, Cmd or Alt is down. Shift alone does not stop a key from steering.
    bool is_shortcut() const { return modifiers != Modifiers::none && modifiers != Modifiers::shift; }
};

/// What the key at that place means on a US keyboard.
SDL_Keycode us_meaning_of(SDL_Scancode place);
/// The same on the present layout, or on a US one where this has no Latin letter there.
SDL_Keycode meaning_of(SDL_Scancode place, SDL_Keycode on_layout);
/// Makes Cmd the command key, for a build that learns only when it runs that it is on a Mac.
void use_apple_keys();
/// "Ctrl+", or "⌘" on macOS.
std::string_view command_key_prefix();
/// A controller's button as the key that moves among widgets, or presses them. Other input is returned as it is.
Input as_navigation(const Input& input);

/// Nothing for an event that is not input. Mouse positions become pixels here, and nowhere else.
std::optional<Input> input_from(const SDL_Event& event, float pixels_per_mouse_step);

} // namespace igroteka
