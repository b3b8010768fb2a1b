#pragma once

#include "game/shell/controls.hpp"

namespace igroteka {

class Navigator;

/// What works on every screen. These keys cannot be changed.
namespace actions {

constexpr Action everywhere(std::string_view name, std::string_view label, std::string_view icon,
                            std::array<Shortcut, 3> shortcuts, std::string_view note = {}) {
    return {.name = name,
            .label = label,
            .icon = icon,
            .shortcuts = shortcuts,
            .when = When::always,
            .rebindable = false,
            .note = note};
}

// clang-format off
inline constexpr Action rivals = everywhere("rivals", translatable("Rivals"), "flag", {{{SDLK_F6}}});
inline constexpr Action daily = everywhere("daily", translatable("Daily round"), "calendar", {{{SDLK_F4}}});
inline constexpr Action records = everywhere("records", translatable("Records"), "records", {{{SDLK_F3}}});
inline constexpr Action saved = everywhere("saved", translatable("Saved games"), "saved", {});
inline constexpr Action copy_code = everywhere("copy code", translatable("Copy code"), "copy", {with_ctrl(SDLK_k)},
                                               translatable("Copy the code of this game"));
inline constexpr Action sound = everywhere("sound", translatable("Sound on and off"), "sound", {{{SDLK_F8}}});
inline constexpr Action full_screen = everywhere("full screen", translatable("Full screen"), "fit",
                                                 {{{SDLK_F11}, {SDLK_RETURN, Modifiers::alt}}});
inline constexpr Action settings = everywhere("settings", translatable("Settings"), "settings",
                                              {{{SDLK_F10}, with_ctrl(SDLK_COMMA)}});
inline constexpr Action help = everywhere("help", translatable("Help"), "help", {{{SDLK_F1}}},
                                          translatable("Rules and keys"));
inline constexpr Action about = everywhere("about", translatable("About"), {}, {{{SDLK_F2}}});
inline constexpr Action more = everywhere("more", translatable("More"), {}, {{{SDLK_F9}}});
inline constexpr Action escape{.name = "escape", .label = translatable("Back"), .shortcuts = {{{SDLK_ESCAPE}}}, .pad = Pad::b,
                               .when = When::always, .rebindable = false};
inline constexpr Action quit = everywhere("quit", translatable("Quit"), {}, {with_ctrl(SDLK_q)});
/// On the end card of a game against a rival.
inline constexpr Action send_answer = everywhere("send answer", translatable("Answer"), {}, {});

// clang-format on

std::vector<Action> of_program();

} // namespace actions

class GameActions;

class ProgramActions final : public ActionHandler {
public:
    ProgramActions(Shell& shell, Ui& ui, Navigator& navigator, GameActions& game)
        : shell_(shell), ui_(ui), navigator_(navigator), game_(game) {}

    const KeyMap& keys() const override { return keys_; }
    ActionState state_of(const Action& action) const override;
    void perform(const ActionEvent& event) override;

    bool quitting() const { return quitting_; }

private:
    void copy_code_on_show();
    void escape();

    Shell& shell_;
    Ui& ui_;
    Navigator& navigator_;
    GameActions& game_;
    KeyMap keys_{{}, actions::of_program()};
    bool quitting_ = false;
};

} // namespace igroteka
