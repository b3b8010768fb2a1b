#pragma once

#include "engine/ui/labels.hpp"

#include <algorithm>
#include <span>

namespace igroteka {

struct Button {
    /// The accent is for what helps the player. A link has no face until the pointer is over it.
    enum class Look { plain, accent, link };

    std::string_view text = {};
    /// A name in assets/art/icons. Where icon and text do not both fit, the text stays, and failing that the icon.
    std::string_view icon = {};
    std::string_view tooltip = {};
    /// A second, smaller line.
    std::string_view note = {};
    Look look = Look::plain;
    bool enabled = true;
    /// In place of the look's own.
    std::optional<Colour> face = {};
    /// The text shrinks rather than give way to the icon.
    bool keeps_text = false;
    /// For steering, where waiting for the release would be too late.
    bool fires_on_press = false;
    /// A tool that is switched on.
    bool lit = false;
    /// Ringed in gold, as the thing to press now.
    bool suggested = false;
    /// The icon stands after the text.
    bool icon_follows = false;
};

bool button(Ui& ui, Id id, const Rect& box, const Button& button);
float button_width(Ui& ui, const Button& button);

/// A row of choices, one of them taken. Returns the one that the player has changed it to.
std::optional<int> segments(Ui& ui, Id id, const Rect& box, std::span<const std::string_view> choices, int taken);

/// Which of a row of choices is taken; -1 for none, as after a setting has been edited by hand.
int place_among(const auto& choices, const auto& taken) {
    const auto found = std::find(choices.begin(), choices.end(), taken);
    return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

void draw_switch(Ui& ui, Id id, const Rect& box, bool on);

struct Range {
    int least;
    int most;
    int step;
};
/// A value between a minus and a plus.
struct Stepper {
    int value;
    Range range;
    std::string text;
    std::string_view less_tooltip = {};
    std::string_view more_tooltip = {};
};
/// Each returns the value that the player has changed it to.
std::optional<int> stepper(Ui& ui, Id id, Rect box, const Stepper& stepper);
std::optional<int> slider(Ui& ui, Id id, const Rect& box, int value, Range range);

void icon(Ui& ui, std::string_view name, Point centre, float size, Colour colour);
/// A tooltip that ends in the name of a key, if there is one: "Undo (Ctrl+Z)".
std::string with_key(std::string_view text, std::string_view key);
/// "Ctrl+Z", or "⌘Z" on macOS.
std::string with_command_key(std::string_view key);
void focus_ring(Ui& ui, const Rect& box, float radius);

} // namespace igroteka
