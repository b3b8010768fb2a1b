#pragma once

// All that a player can ask for, as data. Buttons, shortcuts, tooltips, Help and Settings are made from these.

#include "engine/core/cell.hpp"
#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/input.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace igroteka {

/// The key that an action has until the player chooses another.
struct UsualKey {
    /// A key that steers goes by its place, so that it lies under the same finger on every layout.
    SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
    /// One that stands for a word goes by what is printed on it.
    char printed = 0;

    constexpr UsualKey() = default;
    constexpr UsualKey(SDL_Scancode its_place) : place(its_place) {}
    constexpr UsualKey(char its_character) : printed(its_character) {}
};

/// A key, perhaps with Ctrl or Alt, that cannot be changed.
struct Shortcut {
    SDL_Keycode key = SDLK_UNKNOWN;
    Modifiers modifiers = Modifiers::none;
};

constexpr Shortcut with_ctrl(SDL_Keycode key) {
    return {key, Modifiers::command};
}

/// When an action is enabled. A board view may narrow it.
enum class When {
    always,
    unfinished,
    /// A person holds the controls of an unfinished game, which they have not paused.
    playing,
    /// The same; but while the computer plays it takes the controls back.
    steering,
    over
};

inline constexpr int most_players = 4;

struct Action {
    static constexpr int key_slots = 2;

    /// Stored in the settings, so it never changes. It is also the id of the action's button.
    std::string_view name;
    /// This and the note are marked with translatable().
    std::string_view label;
    /// A name in assets/art/icons. An action that has one is listed under More, unless its button is on show.
    std::string_view icon = {};
    std::array<UsualKey, key_slots> keys = {};
    std::array<Shortcut, 3> shortcuts = {};
    Pad pad = Pad::none;
    When when = When::playing;
    /// Whether a held key fires it again and again.
    bool repeats = false;
    /// Whether Settings offers to change its keys.
    bool rebindable = true;
    /// For the tooltip, where the label does not say enough.
    std::string_view note = {};
    /// Tells apart the actions of a family, such as directions.
    int value = 0;
    /// While several play, an action that has any of these has one key for each of them, in place of `keys`. If the
    /// first player's or the second's is left out, they have the second and the first of `keys`.
    std::array<UsualKey, most_players> player_keys = {};

    friend bool operator==(const Action& a, const Action& b) { return a.name == b.name; }
};

inline bool is_among(const Action& action, std::span<const Action> family) {
    return std::find(family.begin(), family.end(), action) != family.end();
}

/// How an action stands at the moment.
struct ActionState {
    bool enabled = true;
    /// It has no meaning in this mode.
    bool hidden = false;
    /// A tool that is switched on.
    bool lit = false;
    /// The thing to press now.
    bool suggested = false;
    /// In place of the action's own; the label comes translated.
    std::string_view label = {};
    std::string_view icon = {};
};

struct ActionEvent {
    Action action;
    /// From 0. Always 0 unless several play.
    int player = 0;
    bool shifted = false;
    /// Tells one held key or button from another; 0 for a button on the screen, which is never held.
    int source = 0;
    bool released = false;
};

/// What every game gets, as far as its rules allow. A game replaces one by listing its own of the same name.
namespace actions {

// clang-format off
inline constexpr Action undo{.name = "undo", .label = translatable("Undo"), .icon = "undo",
    .shortcuts = {with_ctrl(SDLK_z)}, .pad = Pad::left_bumper, .when = When::always, .repeats = true,
    .note = translatable("Take back a move")};
inline constexpr Action redo{.name = "redo", .label = translatable("Redo"), .icon = "redo",
    .shortcuts = {with_ctrl(SDLK_y), {SDLK_z, Modifiers::command_shift}}, .pad = Pad::right_bumper,
    .when = When::always, .repeats = true};
inline constexpr Action hint{.name = "hint", .label = translatable("Hint"), .icon = "hint", .keys = {'h'},
    .pad = Pad::y, .when = When::unfinished, .note = translatable("Show a good move")};
inline constexpr Action watch{.name = "watch", .label = translatable("Watch"), .icon = "watch",
    .keys = {SDL_SCANCODE_F5}, .when = When::unfinished,
    .note = translatable("The computer plays on in a copy; your own game waits")};
inline constexpr Action slower{.name = "slower", .label = translatable("Slower"), .keys = {'-'},
    .shortcuts = {Shortcut{SDLK_KP_MINUS}}, .when = When::always};
inline constexpr Action faster{.name = "faster", .label = translatable("Faster"), .keys = {'='},
    .shortcuts = {Shortcut{SDLK_KP_PLUS}}, .when = When::always};
inline constexpr Action pause{.name = "pause", .label = translatable("Pause"), .icon = "pause", .keys = {'p'},
    .shortcuts = {Shortcut{SDLK_PAUSE}}, .pad = Pad::start, .when = When::unfinished};
inline constexpr Action new_game{.name = "new", .label = translatable("New game"), .icon = "plus",
    .shortcuts = {with_ctrl(SDLK_n)}, .when = When::always};
/// The same deal once more, against the same rival.
inline constexpr Action try_again{.name = "try again", .label = translatable("Try again"), .when = When::always,
    .rebindable = false};
inline constexpr Action modes{.name = "modes", .label = translatable("Modes"), .icon = "modes", .when = When::always,
    .rebindable = false, .note = translatable("Choose a mode")};
inline constexpr Action replay{.name = "replay", .label = translatable("Replay"), .icon = "replay",
    .when = When::always, .rebindable = false, .note = translatable("Watch the replay, or share it")};
inline constexpr Action review{.name = "review", .label = translatable("Review"), .icon = "chart", .keys = {'r'},
    .when = When::always, .note = translatable("Grades every move. In an unfinished game it counts as a hint.")};
/// Ctrl+V. What is pasted is played if it is a code, and is otherwise given to the board view or the page.
inline constexpr Action paste{.name = "paste", .label = translatable("Paste code"), .icon = "paste",
    .shortcuts = {with_ctrl(SDLK_v)}, .when = When::always, .rebindable = false,
    .note = translatable("Play the game whose code a friend has sent")};

/// These have no keys or buttons. A board view is given `start` when Start is pressed in a game that waits for it, and
/// may emit `renew_hint` to have the hint follow a game that moves, or `own_hint` when it gives help of its own.
inline constexpr Action start{.name = "start", .label = {}};
inline constexpr Action renew_hint{.name = "renew hint", .label = {}};
inline constexpr Action own_hint{.name = "own hint", .label = {}};
// clang-format on

/// Opens the game's chooser.
constexpr Action choose(std::string_view label, std::string_view icon, std::string_view note = {}) {
    return {.name = "choose",
            .label = label,
            .icon = icon,
            .shortcuts = {with_ctrl(SDLK_o)},
            .when = When::always,
            .rebindable = false,
            .note = note};
}

/// An arrow, and with `letters` one of W, A, S and D.
constexpr Action steer(Direction way, bool letters, bool repeats = true) {
    constexpr std::array labels{translatable("Up"), translatable("Right"), translatable("Down"), translatable("Left")};
    constexpr std::array arrows{SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT};
    constexpr std::array places{SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A};
    const auto index = static_cast<int>(way);
    return {.name = names_of(way)[index],
            .label = labels[index],
            .keys = {arrows[index], letters ? places[index] : SDL_SCANCODE_UNKNOWN},
            .pad = static_cast<Pad>(static_cast<int>(Pad::up) + index),
            .when = When::steering,
            .repeats = repeats,
            .value = index};
}

/// The four directions, and then `others`.
inline std::vector<Action> steering_and(std::initializer_list<Action> others, bool letters, bool repeats = true) {
    std::vector<Action> all;
    all.reserve(all_directions.size() + others.size());
    for (const Direction way : all_directions)
        all.push_back(steer(way, letters, repeats));
    all.insert(all.end(), others);
    return all;
}

inline std::optional<Direction> direction_of(const Action& action) {
    for (const Direction way : all_directions)
        if (action == steer(way, false))
            return way;
    return std::nullopt;
}

} // namespace actions
} // namespace igroteka
