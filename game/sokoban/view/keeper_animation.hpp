#pragma once

#include "engine/play/board_view.hpp"
#include "game/sokoban/rules/position.hpp"
#include "game/sokoban/view/look.hpp"

namespace igroteka::sokoban {

/// Acts out moves that the rules have already made. The further behind it is, the faster it goes.
class KeeperAnimation {
public:
    explicit KeeperAnimation(Position position) : shown_(std::move(position)) {}

    void add(Ui& ui, std::string_view moves);
    void jump_to(const Position& position);
    /// The keeper turns that way, and leans into what blocks him.
    void bump(Ui& ui, Direction way);
    bool arrived() const { return waiting_.empty(); }
    /// In cells.
    Point place() const { return as_point(shown_.player) + as_point(offset(facing_)) * gone_; }

    /// `stuck` boxes are marked once he has arrived.
    void frame(Ui& ui, const LevelLayout& layout, const Map& map, const std::vector<Cell>& stuck, Services& services);

private:
    void advance(Ui& ui, const Map& map, Services& services);

    Position shown_;
    std::string waiting_;
    /// Of the first waiting move, 0 to 1.
    float gone_ = 0;
    double last_time_ = 0;
    /// The way that he goes; if he pulls, he looks the other way.
    Direction facing_ = Direction::down;
    bool pulling_ = false;
    double bumped_at_ = -Ui::never;
};

} // namespace igroteka::sokoban
