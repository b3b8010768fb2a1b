#pragma once

#include "engine/platform/platform.hpp"
#include "engine/play/action.hpp"
#include "engine/storage/settings.hpp"

namespace igroteka {

/// A table of actions with the keys that they have now, on this layout and with the player's changes. What it names
/// and what it obeys come from the same list, so they cannot differ.
class KeyMap {
public:
    /// `owner` is the game whose settings hold the player's keys.
    KeyMap(std::string_view owner, std::vector<Action> actions);

    const std::vector<Action>& actions() const { return actions_; }
    /// Null if the table has none of that name.
    const Action* find(std::string_view name) const;

    /// How many share the keyboard and the controllers.
    int players() const { return players_; }
    void set_players(int players);
    /// Whether each of them has a key of their own for it.
    bool is_per_player(const Action& action) const;
    /// The slots that hold its keys now: the usual two, or one for each player in their order.
    std::vector<int> slots_of(const Action& action) const;

    /// Call before use. It does little unless the settings have changed, or forget_layout() has been called.
    void update(const Settings& settings, const Platform& platform);
    void forget_layout() { settings_seen_.reset(); }

    /// What a key or a controller's button could mean, the likeliest first.
    std::vector<ActionEvent> events_for(const Input& input) const;

    /// Empty for an empty slot.
    const std::string& key_name(const Action& action, int slot) const { return slot_of(action, slot).name; }
    std::string player_key_name(const Action& action, int player) const;
    /// Empty unless some action has that key.
    std::string name_of_bound(SDL_Scancode place) const;
    /// Its keys, and then its shortcuts.
    std::vector<std::string> key_names(const Action& action) const;

    std::string setting_of(const Action& action, int slot) const;
    /// An unknown key clears the slot. Returns the action that the key was taken from, if any.
    const Action* bind(Settings& settings, const Action& action, int slot, SDL_Scancode place) const;
    void restore(Settings& settings) const;

private:
    struct Slot {
        SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
        std::string name;
    };

    const Slot& slot_of(const Action& action, int slot) const;
    int player_of_slot(const Action& action, int slot) const;
    int player_of_controller(int number) const;
    bool is_bound(SDL_Scancode place) const;
    std::optional<SDL_Scancode> chosen_place(const Settings& settings, const Action& action, int slot) const;
    SDL_Scancode spare_place(const UsualKey& key, const Platform& platform) const;
    void add_bound(std::vector<ActionEvent>& events, const Input& input) const;

    std::string_view owner_;
    std::vector<Action> actions_;
    int players_ = 1;
    /// For each action, those of its `keys` and then of its `player_keys`. One that is not in use is empty.
    std::vector<Slot> slots_;
    std::optional<std::uint64_t> settings_seen_;
    std::string_view language_seen_;
};

std::vector<std::string> shortcut_names(const Action& action);
std::string_view name_of_button(Pad button);

} // namespace igroteka
