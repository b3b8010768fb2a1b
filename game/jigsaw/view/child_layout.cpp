#include "game/jigsaw/view/child_layout.hpp"

#include "engine/ui/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace igroteka::jigsaw {
namespace {

/// A waiting piece is at least this large beside one on the board.
constexpr float least_waiting_size = 0.6F;
constexpr float room_for_both_tabs = 540;

/// Lanes run down both sides of the board. For lanes above and below it, all is worked out with x and y exchanged.
struct Sideways {
    bool is_exchanged = false;
    int lanes = 1;
    float zoom = 0;

    Point operator()(Point point) const { return is_exchanged ? Point{point.y, point.x} : point; }
};

} // namespace

ChildLayout::ChildLayout(const Setup& setup, const Rect& table) {
    constexpr int most_lanes = 4;
    const Rect room = table.inset(metrics::gap);
    const Point picture = as_point({setup.grid.x * setup.cell.x, setup.grid.y * setup.cell.y});
    const Point piece = as_point(setup.cell) + Point{room_for_both_tabs, room_for_both_tabs};
    const auto longest_lane = [&](int lanes) {
        return std::ceil(static_cast<float>(setup.count()) / static_cast<float>(2 * lanes));
    };

    Sideways best;
    for (int index = 0; index < 2 * most_lanes; ++index) {
        Sideways way{index >= most_lanes, 1 + index % most_lanes};
        const Point size = way({room.w, room.h});
        const Point least = way(piece) * least_waiting_size;
        way.zoom = std::min({size.x / (way(picture).x + 2 * static_cast<float>(way.lanes) * least.x),
                             size.y / way(picture).y, size.y / (longest_lane(way.lanes) * least.y)});
        best = way.zoom > best.zoom ? way : best;
    }
    zoom = std::max(best.zoom, 0.001F);
    board = Rect::around(room.centre(), picture.x * zoom, picture.y * zoom);

    const Point size = best({room.w, room.h});
    const float half_board = best(picture).x * zoom / 2;
    const float depth = std::max(1.F, (size.x / 2 - half_board) / static_cast<float>(best.lanes));
    waiting_zoom =
        std::clamp(std::min(depth / best(piece).x, size.y / longest_lane(best.lanes) / best(piece).y), 0.001F, zoom);
    for (int lane = 0; lane < 2 * best.lanes; ++lane) {
        const int lanes_left = 2 * best.lanes - lane;
        const int count = (setup.count() - static_cast<int>(waiting_places.size()) + lanes_left - 1) / lanes_left;
        const int outwards = lane / 2;
        const float across =
            (half_board + depth * (static_cast<float>(outwards) + 0.5F)) * (lane % 2 == 0 ? -1.F : 1.F);
        for (int index = 0; index < count; ++index) {
            const float length = size.y / static_cast<float>(count);
            const Point middle = best({across, length * (static_cast<float>(index) + 0.5F) - size.y / 2});
            const Point cell = best({depth, length});
            waiting_places.push_back(Rect::around(room.centre() + middle, cell.x, cell.y));
        }
    }
    std::ranges::sort(waiting_places, {}, [](const Rect& place) { return std::pair(place.centre().y, place.x); });
}

} // namespace igroteka::jigsaw
