#pragma once

#include "engine/play/board_view.hpp"
#include "engine/ui/sparks.hpp"
#include "engine/ui/swipe.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/routes.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "game/sokoban/view/keeper_animation.hpp"
#include "game/sokoban/view/level_camera.hpp"
#include "game/sokoban/view/level_lookup.hpp"

namespace igroteka::sokoban {

inline constexpr std::string_view warning_setting = "sokoban.warn";

// clang-format off
inline constexpr Action restart{.name = "restart", .label = translatable("Start over"), .icon = "restart",
    .keys = {'r'}, .pad = Pad::x, .note = translatable("Start over; this can be undone")};
inline constexpr Action choose_level = actions::choose(translatable("Levels"), "modes");
inline constexpr Action copy_board{.name = "copy level", .label = translatable("Copy the level"), .icon = "copy",
    .shortcuts = {with_ctrl(SDLK_c)}, .when = When::always, .rebindable = false};
inline constexpr Action copy_solution{.name = "copy moves", .label = translatable("Copy your moves"), .icon = "steps",
    .shortcuts = {Shortcut{SDLK_c, Modifiers::command_shift}}, .when = When::always, .rebindable = false};
inline constexpr Action zoom_in{.name = "zoom in", .label = translatable("Zoom in"), .icon = "plus",
    .shortcuts = {with_ctrl(SDLK_EQUALS), with_ctrl(SDLK_KP_PLUS)}, .when = When::always, .rebindable = false};
inline constexpr Action zoom_out{.name = "zoom out", .label = translatable("Zoom out"), .icon = "minus",
    .shortcuts = {with_ctrl(SDLK_MINUS), with_ctrl(SDLK_KP_MINUS)}, .when = When::always, .rebindable = false};

// These are offered by a remark or by the end card.
inline constexpr Action find_way_back{.name = "find way back", .label = translatable("Find the way back")};
inline constexpr Action take_way_back{.name = "take way back", .label = translatable("Undo")};
inline constexpr Action go_through{.name = "go through", .label = translatable("Go through it")};
inline constexpr Action next_level{.name = "next level", .label = translatable("Next"), .when = When::over};
inline constexpr Action same_level{.name = "same level", .label = translatable("Again"), .when = When::over};
// clang-format on

/// The level under the keys, the pointer, the wheel and the fingers.
class Warehouse final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override { return {}; }
    void frame(Ui& ui, const Rect& box, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    bool cancel() override { return std::exchange(routes_, std::nullopt).has_value(); }
    bool paste(const std::string& text, Services& services) override;
    void interrupt() override { routes_.reset(); }

    // In status.cpp.
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;

private:
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& ui) override;
    void find_stuck_boxes(const Settings& settings);
    void step(Ui& ui, Direction way);
    void take_wheel(Ui& ui, Services& services);
    bool take_swipe(Ui& ui, const Touch& touch, float pitch);
    void take_pointer(Ui& ui, const Touch& touch, std::optional<Cell> under, Services& services);
    void go_to(Ui& ui, Cell cell, Services& services);
    void draw_routes(Ui& ui, const LevelLayout& layout, std::optional<Cell> under);
    void draw_hint(Ui& ui, const LevelLayout& layout) const;
    void celebrate(Ui& ui, Services& services);
    Remark remark(Ui& ui);
    Remark remark_when_lost(Ui& ui);
    bool is_test_play() const { return setup().source.collection == LevelStore::draft; }

    KeeperAnimation keeper_{state()};
    LevelCamera camera_{{setup().map.marks.width(), setup().map.marks.height()}};
    Swipe swipe_;
    double pressed_when_ = 0;
    Sparks sparks_;
    /// Of the box that has been picked.
    std::optional<BoxRoutes> routes_;
    bool picked_by_this_press_ = false;
    float wheel_ = 0;
    Cell refused_;
    double refused_at_ = -Ui::never;
    /// When the keeper was seen to make the last push; `Ui::never` until then.
    double won_at_ = state().won ? -Ui::never : Ui::never;

    /// Only if the player wants the warning.
    std::vector<Cell> stuck_;
    std::optional<std::uint64_t> stuck_found_at_;

    LevelLookup lookup_;
    /// Null until they are known.
    const LevelLookup::Facts* facts_ = nullptr;
    /// How long the history was when a solution was loaded into it.
    std::optional<int> loaded_turns_;
    bool moved_on_ = false;
    /// The turn for which the way back was last looked for.
    std::optional<std::uint64_t> searched_at_;
    std::optional<int> turns_back_;
    Job<std::optional<int>> way_back_;
};

} // namespace igroteka::sokoban
