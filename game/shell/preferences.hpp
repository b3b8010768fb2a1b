#pragma once

// The names of the shell's settings. They are stored in players' files, so they never change.

#include "engine/platform/window.hpp"
#include "engine/storage/settings.hpp"

namespace igroteka::preferences {

inline constexpr std::string_view language = "language";
inline constexpr std::string_view sound = "sound";
inline constexpr std::string_view volume = "volume";
inline constexpr std::string_view music = "music";
inline constexpr std::string_view reduce_motion = "reduce_motion";
inline constexpr std::string_view theme = "theme";
inline constexpr std::string_view scale = "scale";
/// For all games, whatever its name says.
inline constexpr std::string_view symbols = "lines.symbols";
inline constexpr std::string_view player = "player";
/// The game whose record first asked for a name, by when it was started.
inline constexpr std::string_view name_asked_in = "name_asked_in";
inline constexpr std::string_view resume_at_once = "resume_at_once";
inline constexpr std::string_view replay_stops = "replay_stops";

inline constexpr int usual_volume = 70;
inline constexpr int usual_music = 50;

inline std::string tip_of(std::string_view game) {
    return std::string(game) + ".lesson";
}

inline Placement placement(const Settings& settings) {
    return {settings.number("window.width", 0, 0, longest_window_side),
            settings.number("window.height", 0, 0, longest_window_side), settings.flag("window.maximised"),
            settings.flag("window.fullscreen")};
}

/// Remembers only what has changed, so that a flag given for one run does not become a setting.
inline void remember_placement(Settings& settings, const Placement& before, const Placement& now) {
    if (now.width != before.width || now.height != before.height) {
        settings.set("window.width", now.width);
        settings.set("window.height", now.height);
    }
    if (now.maximised != before.maximised)
        settings.set("window.maximised", now.maximised);
    if (now.fullscreen != before.fullscreen)
        settings.set("window.fullscreen", now.fullscreen);
}

} // namespace igroteka::preferences
