#pragma once

#include "game/lines/rules/rules.hpp"
#include "game/lines/view/look.hpp"
#include "tests/support/driver.hpp"

#include <thread>

namespace igroteka::lines {

struct Player : test::Driver {
    explicit Player(const Path& folder = {}, std::optional<std::uint64_t> seed = 4)
        : Driver({.kind = &kind(), .seed = seed}, folder) {}

    explicit Player(const std::string& mode, Options options, Cell size = {640, 480}, const Path& folder = {})
        : Driver({&kind(), mode, std::move(options), 4}, folder, size) {}

    Match<Rules>& lines_match() { return match_of<Rules>(match()); }
    const State& game() { return state<Rules>(); }
    Point centre_of(Cell cell) {
        return BoardLayout(screen.canvas(), app.ui().box_of(key_of("board")).value(), game().board).tile(cell).centre();
    }
    void click_cell(Cell cell) { click(centre_of(cell)); }

    Move advice() {
        return advised_move(Adviser().advise(Rules::see(lines_match().setup(), game()), Effort::quick, Cancel()))
            .value();
    }
    Move move() {
        const Move move = advice();
        click_cell(move.from);
        click_cell(move.to);
        return move;
    }

    /// Frames go on being drawn while another thread works. Throws if it never comes true.
    template <class Condition>
    void wait_until(Condition condition) {
        for (int frame = 0; !condition(); ++frame) {
            require(frame < 100'000, "gave up waiting");
            wait(0.05, 20);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void score() {
        for (const std::int64_t before = game().score; game().score == before;)
            move();
    }

    void pass_to_the_end() {
        while (!match().over())
            key(SDLK_m);
    }

    /// The board's pixels, with the pointer out of the way.
    std::vector<std::uint32_t> board_pixels() {
        send({Input::Kind::pointer_leave});
        const std::vector<std::uint32_t> all = pixels();
        std::vector<std::uint32_t> board;
        for (int y = 60; y < 460; ++y)
            board.insert(board.end(), all.begin() + y * 640, all.begin() + y * 640 + 420);
        return board;
    }
};

} // namespace igroteka::lines
