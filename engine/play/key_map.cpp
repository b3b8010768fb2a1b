#include "engine/play/key_map.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace igroteka {
namespace {

constexpr int slots_per_action = Action::key_slots + most_players;

UsualKey usual_key(const Action& action, int slot) {
    return slot < Action::key_slots ? action.keys[slot] : action.player_keys[slot - Action::key_slots];
}

bool is_given(const UsualKey& key) {
    return key.place != SDL_SCANCODE_UNKNOWN || key.printed != 0;
}

/// The keys that a layout can move.
template <class MeaningAt>
SDL_Scancode place_printed(char character, MeaningAt meaning_at) {
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; ++place)
        if (meaning_at(static_cast<SDL_Scancode>(place)) == character)
            return static_cast<SDL_Scancode>(place);
    return SDL_SCANCODE_UNKNOWN;
}

SDL_Scancode us_place_of(const UsualKey& key) {
    return key.printed == 0 ? key.place : place_printed(key.printed, us_meaning_of);
}

SDL_Scancode place_on_layout(char character, const Platform& platform) {
    const auto meaning_at = [&](SDL_Scancode place) { return platform.key_at(place); };
    const SDL_Scancode place = place_printed(character, meaning_at);
    // The key is wanted for its plus, which some layouts have on a key of its own.
    return place == SDL_SCANCODE_UNKNOWN && character == '=' ? place_printed('+', meaning_at) : place;
}

std::string name_of_meaning(SDL_Keycode key) {
    switch (key) {
    case SDLK_LEFT: return "←";
    case SDLK_RIGHT: return "→";
    case SDLK_UP: return "↑";
    case SDLK_DOWN: return "↓";
    case SDLK_SPACE: return std::string(tr("Space"));
    case SDLK_PERIOD: return std::string(tr("Period")); // Alone on a key cap, this and the next are specks.
    case SDLK_COMMA: return std::string(tr("Comma"));
    case SDLK_RETURN: return "Enter";
    case SDLK_ESCAPE: return "Esc";
    case SDLK_PAGEUP: return "PgUp";
    case SDLK_PAGEDOWN: return "PgDn";
    case SDLK_LSHIFT: return "Shift";
    case SDLK_LCTRL: return "Ctrl";
    case SDLK_LALT: return "Alt";
    case SDLK_MINUS: return "−";
    case SDLK_EQUALS: return "+";
    case SDLK_KP_MINUS: return "Num −";
    case SDLK_KP_PLUS: return "Num +";
    default: break;
    }
    std::string name = SDL_GetKeyName(key);
    return key >= SDLK_KP_1 && key <= SDLK_KP_0 ? std::string("Num ") + name.back() : name;
}

std::string name_of_place(SDL_Scancode place, const Platform& platform) {
    if (place == SDL_SCANCODE_UNKNOWN)
        return {};
    // Every layout prints the digits there, even one that needs Shift for them.
    const SDL_Keycode meaning = platform.key_at(place);
    const bool is_digit =
        place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0 && meaning != SDLK_MINUS && meaning != SDLK_PLUS;
    const std::string name = name_of_meaning(is_digit ? us_meaning_of(place) : meaning);
    return name.empty() ? "#" + std::to_string(place) : name;
}

bool is_modifier(SDL_Scancode place) {
    return place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI;
}

} // namespace

KeyMap::KeyMap(std::string_view owner, std::vector<Action> actions)
    : owner_(owner), actions_(std::move(actions)), slots_(actions_.size() * slots_per_action) {}

const Action* KeyMap::find(std::string_view name) const {
    const auto found = std::find(actions_.begin(), actions_.end(), Action{name, {}});
    return found == actions_.end() ? nullptr : &*found;
}

void KeyMap::set_players(int players) {
    if (std::exchange(players_, players) != players)
        forget_layout();
}

bool KeyMap::is_per_player(const Action& action) const {
    const Action* own = find(action.name);
    return players_ > 1 && own && std::any_of(own->player_keys.begin(), own->player_keys.end(), is_given);
}

std::vector<int> KeyMap::slots_of(const Action& action) const {
    if (!is_per_player(action))
        return {0, 1};
    std::vector<int> slots;
    for (int player = 0; player < players_; ++player) {
        const bool shares = player < Action::key_slots && !is_given(find(action.name)->player_keys[player]);
        slots.push_back(shares ? Action::key_slots - 1 - player : Action::key_slots + player);
    }
    return slots;
}

int KeyMap::player_of_slot(const Action& action, int slot) const {
    const std::vector<int> slots = slots_of(action);
    return is_per_player(action) ? static_cast<int>(std::find(slots.begin(), slots.end(), slot) - slots.begin()) : 0;
}

/// Where more than two play, controllers go first to the third and the fourth, whose keys are the most cramped.
int KeyMap::player_of_controller(int number) const {
    return (number + (players_ > 2 ? 2 : 0)) % players_;
}

std::string KeyMap::player_key_name(const Action& action, int player) const {
    const std::vector<int> slots = slots_of(action);
    return player < std::ssize(slots) ? key_name(action, slots[player]) : "";
}

const KeyMap::Slot& KeyMap::slot_of(const Action& action, int slot) const {
    static const Slot none;
    const Action* own = find(action.name);
    return own ? slots_[(own - actions_.data()) * slots_per_action + slot] : none;
}

bool KeyMap::is_bound(SDL_Scancode place) const {
    return std::any_of(slots_.begin(), slots_.end(), [place](const Slot& slot) { return slot.place == place; });
}

std::string KeyMap::name_of_bound(SDL_Scancode place) const {
    const auto found =
        std::find_if(slots_.begin(), slots_.end(), [place](const Slot& slot) { return slot.place == place; });
    return found == slots_.end() ? "" : found->name;
}

std::string KeyMap::setting_of(const Action& action, int slot) const {
    const bool is_players = slot >= Action::key_slots;
    return std::string(owner_).append(".key.").append(action.name).append(is_players ? ".player" : ".") +
           std::to_string(1 + slot - (is_players ? Action::key_slots : 0));
}

/// The setting is the number of a place. That of the usual key on a US keyboard means the usual key on any layout, so
/// a player's own choice of that very place is stored negated.
std::optional<SDL_Scancode> KeyMap::chosen_place(const Settings& settings, const Action& action, int slot) const {
    constexpr int last = SDL_NUM_SCANCODES - 1;
    const int usual = us_place_of(usual_key(action, slot));
    const int stored = action.rebindable ? settings.number(setting_of(action, slot), usual, -last, last) : usual;
    return stored == usual ? std::nullopt : std::optional(static_cast<SDL_Scancode>(std::abs(stored)));
}

void KeyMap::update(const Settings& settings, const Platform& platform) {
    if (settings_seen_ == settings.revision() && language_seen_ == current_language())
        return;
    settings_seen_ = settings.revision();
    language_seen_ = current_language();

    std::fill(slots_.begin(), slots_.end(), Slot());
    // A key does one thing. The player's choices go first, then keys by place, then keys by what is printed on them;
    // one of those whose key is taken looks for another.
    for (int round = 0; round < 4; ++round) {
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            const Action& action = actions_[index / slots_per_action];
            const int slot = static_cast<int>(index % slots_per_action);
            if (const std::vector<int> used = slots_of(action); std::find(used.begin(), used.end(), slot) == used.end())
                continue;
            const UsualKey usual = usual_key(action, slot);
            const std::optional<SDL_Scancode> chosen = chosen_place(settings, action, slot);
            if (slots_[index].place != SDL_SCANCODE_UNKNOWN || chosen.has_value() != (round == 0))
                continue;
            SDL_Scancode place = chosen.value_or(usual.place);
            if (round > 1 && usual.printed != 0)
                place = round == 2 ? place_on_layout(usual.printed, platform) : spare_place(usual, platform);
            if (!is_bound(place))
                slots_[index] = {place, name_of_place(place, platform)};
        }
    }
}

/// Where a layout has put the letter under a steering key, it takes the letter that steers on a US keyboard.
SDL_Scancode KeyMap::spare_place(const UsualKey& key, const Platform& platform) const {
    SDL_Scancode place = place_on_layout(key.printed, platform);
    for (std::size_t step = 0; step < all_directions.size() && place != SDL_SCANCODE_UNKNOWN && is_bound(place); ++step)
        place = place_on_layout(static_cast<char>(us_meaning_of(place)), platform);
    return place == SDL_SCANCODE_UNKNOWN ? us_place_of(key) : place;
}

void KeyMap::add_bound(std::vector<ActionEvent>& events, const Input& input) const {
    for (std::size_t index = 0; index < slots_.size(); ++index)
        if (input.place != SDL_SCANCODE_UNKNOWN && slots_[index].place == input.place)
            events.push_back({.action = actions_[index / slots_per_action],
                              .player = player_of_slot(actions_[index / slots_per_action],
                                                       static_cast<int>(index % slots_per_action)),
                              .shifted = input.modifiers == Modifiers::shift && !is_modifier(input.place),
                              .source = input.place,
                              .released = input.kind == Input::Kind::key_up});
}

std::vector<ActionEvent> KeyMap::events_for(const Input& input) const {
    const bool released = input.kind == Input::Kind::key_up;
    std::vector<ActionEvent> events;
    if (!released && input.kind != Input::Kind::key_down)
        return events;
    if (input.pad != Pad::none) {
        constexpr int sources_per_controller = static_cast<int>(Pad::start) + 1;
        const int source = -(input.pad_number * sources_per_controller + static_cast<int>(input.pad));
        for (const Action& action : actions_)
            if (action.pad == input.pad)
                events.push_back({action, player_of_controller(input.pad_number), false, source, released});
        return events;
    }

    // Where Ctrl or Alt is itself a key of the game, holding it must not switch the others off.
    constexpr std::array held_in_shortcuts{SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL, SDL_SCANCODE_LALT,
                                           SDL_SCANCODE_RALT,  SDL_SCANCODE_LGUI,  SDL_SCANCODE_RGUI};
    if (released || !input.is_shortcut() ||
        std::any_of(held_in_shortcuts.begin(), held_in_shortcuts.end(), [this](auto key) { return is_bound(key); }))
        add_bound(events, input);
    for (const Action& action : actions_)
        for (const Shortcut& shortcut : action.shortcuts)
            if (!released && shortcut.key != SDLK_UNKNOWN && shortcut.key == input.key &&
                shortcut.modifiers == input.modifiers)
                events.push_back({action});
    return events;
}

std::vector<std::string> KeyMap::key_names(const Action& action) const {
    std::vector<std::string> names;
    for (const int slot : slots_of(action))
        if (!key_name(action, slot).empty())
            names.push_back(key_name(action, slot));
    for (std::string& name : shortcut_names(action))
        names.push_back(std::move(name));
    return names;
}

const Action* KeyMap::bind(Settings& settings, const Action& action, int slot, SDL_Scancode place) const {
    const Action* loser = nullptr;
    for (const Action& other : actions_) {
        for (int other_slot = 0; other_slot < slots_per_action; ++other_slot) {
            if (place == SDL_SCANCODE_UNKNOWN || slot_of(other, other_slot).place != place)
                continue;
            settings.set(setting_of(other, other_slot), int{SDL_SCANCODE_UNKNOWN});
            loser = other == action ? loser : &other;
        }
    }
    const bool would_mean_usual = usual_key(action, slot).printed != 0 && place == us_place_of(usual_key(action, slot));
    settings.set(setting_of(action, slot), would_mean_usual ? -int{place} : int{place});
    return loser;
}

void KeyMap::restore(Settings& settings) const {
    for (const Action& action : actions_)
        for (int slot = 0; slot < slots_per_action; ++slot)
            if (chosen_place(settings, action, slot))
                settings.set(setting_of(action, slot), int{us_place_of(usual_key(action, slot))});
}

std::vector<std::string> shortcut_names(const Action& action) {
    std::vector<std::string> names;
    for (const auto& [key, modifiers] : action.shortcuts) {
        if (key == SDLK_UNKNOWN)
            continue;
        const auto holds = [held = modifiers](Modifiers one) {
            return (static_cast<unsigned>(held) & static_cast<unsigned>(one)) != 0;
        };
        names.push_back(std::string(holds(Modifiers::command) ? command_key_prefix() : "")
                            .append(holds(Modifiers::alt) ? "Alt+" : "")
                            .append(holds(Modifiers::shift) ? "Shift+" : "")
                            .append(name_of_meaning(key)));
    }
    return names;
}

std::string_view name_of_button(Pad button) {
    constexpr std::array<std::string_view, 15> names{"",  "↑",  "→",  "↓",  "←",  "A",    "B",    "X",
                                                     "Y", "LB", "RB", "LT", "RT", "Back", "Start"};
    return names[static_cast<std::size_t>(button)];
}

} // namespace igroteka
