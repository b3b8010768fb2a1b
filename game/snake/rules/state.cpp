#include "game/snake/rules/state.hpp"

#include <algorithm>

namespace igroteka::snake {

std::vector<int> Setup::people() const {
    std::vector<int> found;
    for (int snake = 0; snake < snakes(); ++snake)
        if (players[snake] == PlayerKind::person)
            found.push_back(snake);
    return found;
}

bool Snake::lies_on(Cell cell) const {
    return std::find(body.begin(), body.end(), cell) != body.end();
}

Snake lay_snake(StartPlace start, int length) {
    Snake snake;
    snake.heading = start.heading;
    for (int back = 0; back < length; ++back)
        snake.body.push_back(start.head - offset(start.heading) * back);
    return snake;
}

} // namespace igroteka::snake
