// `solve sliding`: boards from stdin.

#include "game/sliding/subcommands.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/folders.hpp"
#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "game/sliding/player/solver.hpp"

#include <istream>
#include <mutex>
#include <ostream>
#include <utility>

namespace igroteka::sliding {
namespace {

Board parse_sliding_board(const std::string& line) {
    const std::vector<int> tiles = parse_integers(split_words(line), "a board is whole numbers with spaces between");
    int side = 2;
    while (side < longest_side && side * side < std::ssize(tiles))
        ++side;
    require(side * side == std::ssize(tiles), "a board has 4, 9, 16, 25, 36, 49, 64, 81 or 100 numbers");
    Board board(side, side);
    for (int index = 0; index < board.size(); ++index)
        board[board.cell_at(index)] =
            static_cast<Tile>(tiles[index] < 0 ? board.size() : std::min(tiles[index], board.size()));
    require(is_whole(board), "a board holds each number from 0 up once");
    return board;
}

Json sliding_answer(const std::string& line) {
    try {
        const auto solution = solve(parse_sliding_board(line), cache_folder(), Cancel(), Patience::for_many);
        return {{"tiles", solution ? Json(solution->tiles) : Json()}, {"optimal", !solution || solution->optimal}};
    } catch (const BadInput& error) {
        return {{"tiles", nullptr}, {"optimal", false}, {"error", error.what()}};
    }
}

void solve_sliding(const Invocation& given, const Streams& streams) {
    const int threads = given.threads();
    std::mutex reading;
    int lines = 0;
    std::string first_error;
    // Each thread takes a line, solves it, and waits for the answer before its own to be printed.
    std::shared_future<void> last_printed;
    in_parallel(threads, threads, [&](int /*thread*/) {
        for (std::string line;;) {
            std::unique_lock lock(reading);
            if (!read_line(streams.in, line))
                return;
            const int number = ++lines;
            if (trimmed(line = decode_text(line)).empty())
                continue;
            std::promise<void> printed;
            const std::shared_future<void> before = std::exchange(last_printed, printed.get_future().share());
            lock.unlock();
            const Json answer = sliding_answer(line);
            if (before.valid())
                before.wait();
            streams.out << print_json(answer) << std::endl;
            if (answer.contains("error") && first_error.empty())
                first_error = "stdin, line " + std::to_string(number) + ": " + answer["error"].get<std::string>();
            printed.set_value();
        }
    });
    if (!first_error.empty())
        throw BadInput(first_error);
}

} // namespace

std::vector<Subcommand> subcommands() {
    return {{"solve", "Solve Sliding boards from stdin", true, {threads_parameter}, solve_sliding}};
}

} // namespace igroteka::sliding
