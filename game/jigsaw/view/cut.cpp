#include "game/jigsaw/view/cut.hpp"

#include "engine/core/random.hpp"

namespace igroteka::jigsaw {
namespace {

class Dice {
public:
    Dice(std::uint64_t seed, Cell place, int what)
        : random_(Random(seed).next() ^
                  Random(static_cast<std::uint64_t>(place.y) << 32U | static_cast<std::uint64_t>(place.x * 4 + what))
                      .next()) {}

    /// From -reach to reach.
    float within(float reach) { return reach * (static_cast<float>(random_.below(2001)) / 1000 - 1); }
    float sign() { return random_.below(2) == 0 ? 1 : -1; }
    Point nudge(float radius) {
        const float x = within(radius);
        const float y = within(radius);
        return Point{x, y} * 0.707F;
    }

private:
    Random random_;
};

/// The control points between the ends: x from the middle of the edge, and y across it.
Shape tab_points(Dice& dice, float length) {
    constexpr std::array<Point, 5> half{{{-150, -22}, {-78, 30}, {-98, 112}, {-118, 190}, {-68, 250}}};
    const float side = dice.sign();
    const float size = 1 + dice.within(0.07F);
    const float shift = dice.within(45);
    const float lean = dice.within(0.12F);
    Shape points(half.begin(), half.end());
    points.push_back({0, 262});
    for (auto point = half.rbegin(); point != half.rend(); ++point)
        points.push_back({-point->x, point->y});
    for (Point& point : points) {
        point = point * size + dice.nudge(11);
        point = {point.x + shift + lean * point.y, (point.y - 12) * side};
    }
    points.insert(points.begin(), Point{-length * 0.33F, -20 * side} + dice.nudge(14));
    points.push_back(Point{length * 0.33F, -20 * side} + dice.nudge(14));
    return points;
}

Shape wave_points(Dice& dice, float length) {
    float side = dice.sign();
    Shape points;
    for (const float place : {-0.26F, 0.F, 0.26F}) {
        points.push_back(Point{place * length, side * (place == 0 ? 105.F : 62.F)} + dice.nudge(42));
        side = -side;
    }
    return points;
}

} // namespace

Cut::Cut(Setup setup) : setup_(std::move(setup)) {
    // A curve strays this far at most from the lines between its control points.
    constexpr float bulge = 28;
    bounds_.reserve(setup_.count());
    for (int piece = 0; piece < setup_.count(); ++piece)
        bounds_.push_back(bounds_of(outline(piece, 1)).inset(-bulge));
}

Rect Cut::picture() const {
    return Rect::around({}, static_cast<float>(setup_.grid.x * setup_.cell.x),
                        static_cast<float>(setup_.grid.y * setup_.cell.y));
}

Point Cut::corner_at(Cell corner) const {
    const Point nudge = Dice(setup_.seed, corner, 0).nudge(setup_.cut == CutStyle::square ? 0 : 45);
    return {picture().x + static_cast<float>(corner.x * setup_.cell.x) + (corner.x % setup_.grid.x == 0 ? 0 : nudge.x),
            picture().y + static_cast<float>(corner.y * setup_.cell.y) + (corner.y % setup_.grid.y == 0 ? 0 : nudge.y)};
}

Shape Cut::edge(Cell corner, Direction way, int steps) const {
    const Point from = corner_at(corner);
    const Point to = corner_at(corner + offset(way));
    const bool is_outer = way == Direction::right ? corner.y % setup_.grid.y == 0 : corner.x % setup_.grid.x == 0;
    if (is_outer || setup_.cut == CutStyle::square)
        return {from, to};
    Dice dice(setup_.seed, corner, static_cast<int>(way));
    const float length = length_of(to - from);
    Shape points = placed((setup_.cut == CutStyle::wavy ? wave_points : tab_points)(dice, length), mix(from, to, 0.5F),
                          (to - from) * (1 / length));
    points.insert(points.begin(), from);
    points.push_back(to);
    return steps == 1 ? points : curve_through(points, setup_.cut == CutStyle::wavy ? 3 * steps : steps);
}

std::vector<Shape> Cut::lines() const {
    const int steps = setup_.count() > 1000 ? 1 : setup_.count() > 150 ? 2 : 6;
    const Rect whole = picture();
    std::vector<Shape> lines;
    for (int piece = 0; piece < setup_.count(); ++piece) {
        const Cell corner = setup_.place_of(piece);
        if (corner.y > 0)
            lines.push_back(edge(corner, Direction::right, steps));
        if (corner.x > 0)
            lines.push_back(edge(corner, Direction::down, steps));
    }
    for (Shape& line : lines)
        for (Point& point : line)
            point = {(point.x - whole.x) / whole.w, (point.y - whole.y) / whole.h};
    return lines;
}

Shape Cut::outline(int piece, int steps, Sides bleeding, float bleed) const {
    const Cell place = setup_.place_of(piece);
    Shape outline;
    for (const Direction side : all_directions) {
        const bool across = side == Direction::up || side == Direction::down;
        const bool far = side == Direction::right || side == Direction::down;
        Shape line = edge(far ? place + offset(side) : place, across ? Direction::right : Direction::down, steps);
        if (side == Direction::down || side == Direction::left)
            std::reverse(line.begin(), line.end());
        const bool bleeds = (bleeding >> static_cast<int>(side) & 1) != 0;
        for (std::size_t index = 0; index < line.size(); ++index) {
            const Point heading =
                line[std::min(index + 1, line.size() - 1)] - line[std::max<std::size_t>(index, 1) - 1];
            outline.push_back(bleeds ? line[index] + Point{heading.y, -heading.x} * (bleed / length_of(heading))
                                     : line[index]);
        }
    }
    return outline;
}

} // namespace igroteka::jigsaw
