#pragma once

#include "engine/play/board_view.hpp"
#include "game/lines/rules/rules.hpp"
#include "game/lines/view/throne.hpp"
#include "game/lines/view/turn_animation.hpp"

namespace igroteka::lines {

// clang-format off
inline constexpr Action choose_cell{.name = "click", .label = translatable("Choose"), .keys = {SDL_SCANCODE_SPACE},
    .shortcuts = {Shortcut{SDLK_RETURN}}, .pad = Pad::a,
    .note = translatable("Pick up a ball, or send it to the cursor")};
inline constexpr Action pass_turn{.name = "pass", .label = translatable("Skip move"), .keys = {'m'},
    .note = translatable("Gives up your turn: no ball moves, and new ones appear")};
inline constexpr Action play_hint{.name = "play hint", .label = translatable("Play the hint on show"),
    .shortcuts = {Shortcut{SDLK_RETURN}}, .rebindable = false};
inline constexpr Action all_puzzles{.name = "all puzzles", .label = translatable("All puzzles"), .icon = "modes",
    .shortcuts = {with_ctrl(SDLK_o)}, .when = When::always, .rebindable = false};
inline constexpr Action restart_puzzle{.name = "restart", .label = translatable("Start over"), .when = When::always,
    .rebindable = false};
inline constexpr Action previous_puzzle{.name = "previous puzzle", .label = translatable("Previous puzzle"),
    .icon = "left", .shortcuts = {Shortcut{SDLK_PAGEUP}}, .when = When::always, .rebindable = false, .value = -1};
inline constexpr Action next_puzzle{.name = "next puzzle", .label = translatable("Next puzzle"), .icon = "right",
    .shortcuts = {Shortcut{SDLK_PAGEDOWN}}, .when = When::always, .rebindable = false, .value = 1};
// clang-format on

/// The board with its path preview, hint and motion.
class Balls final : public BoardViewOf<Rules> {
public:
    explicit Balls(AnyMatch& shown);

    BoardShape shape() const override;
    void frame(Ui& ui, const Rect& box, Services& services) override;
    void act(const ActionEvent& event, Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    void interrupt() override { by_keyboard_ = false; }

    // In status.cpp.
    Status status(Ui& ui, Services& services) override;
    Ending ending(Ui& ui, Services& services) override;

private:
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& ui) override;

    void take_pointer(Ui& ui, const BoardLayout& layout, const Touch& touch);
    void click(Cell cell);

    void draw_tiles(Ui& ui, const BoardLayout& layout) const;
    void draw_guides(Ui& ui, const BoardLayout& layout, const BallPainter& balls) const;
    void draw_balls(Ui& ui, const BoardLayout& layout, const BallPainter& balls) const;
    void draw_next_balls(Ui& ui, const Rect& room) const;
    Pose bounce(Ui& ui) const;
    float refusal_shake(Ui& ui) const;
    Remark remark();
    std::optional<Move> advised() const;
    /// Draws the columns that stand beside the board, if there are any, and returns the room between them.
    Rect between_columns(Ui& ui, Rect room) const;

    TurnAnimation animation_;
    CountUp score_;
    Throne throne_;
    /// Whether the window is wide enough for the throne to stand beside the board.
    bool has_columns_ = false;
    /// The hint on show, in words.
    struct Explained {
        Sight sight;
        std::optional<Move> move;
        std::string language;
        std::string words;
    };
    std::optional<Explained> explained_;
    /// The keyboard's cursor has moved since the hint came, so Enter is a click again.
    bool steered_past_hint_ = false;

    /// The cell under the pointer or, after an arrow key, the keyboard's.
    std::optional<Cell> aim_;
    Cell cursor_;
    bool by_keyboard_ = false;
    std::optional<Point> last_pointer_;
    /// Where the button went down on a ball, so that letting go elsewhere moves it there.
    std::optional<Cell> dragged_from_;

    double selected_at_ = 0;
    double last_aimed_at_ = 0;
    Cell blocked_;
    double blocked_at_ = -Ui::never;
};

} // namespace igroteka::lines
