#include "game/pictures/gallery/paint.hpp"

namespace igroteka::painting {
namespace {

float lattice_value(int x, int y) {
    std::uint32_t hash = static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca77U;
    hash = (hash ^ hash >> 15U) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 13U) * 0x297a2d39U;
    return static_cast<float>(hash >> 16U) / 65535;
}

Point unit(Point direction) {
    return direction * (1 / std::max(length_of(direction), 1e-6F));
}

} // namespace

float noise(Point place) {
    // Moved so that truncation rounds down.
    place = place + Point{1024, 1024};
    const auto x = static_cast<int>(place.x);
    const auto y = static_cast<int>(place.y);
    const auto eased = [](float part) { return part * part * (3 - 2 * part); };
    const float across = eased(place.x - static_cast<float>(x));
    return mix(mix(lattice_value(x, y), lattice_value(x + 1, y), across),
               mix(lattice_value(x, y + 1), lattice_value(x + 1, y + 1), across),
               eased(place.y - static_cast<float>(y)));
}

Shape oval(Point centre, float across, float down, float angle) {
    const int steps = 10 + static_cast<int>(8 * std::sqrt(std::max(across, down)));
    const Point turn = polar(full_turn / static_cast<float>(steps));
    Shape shape;
    for (Point spoke{1, 0}; std::ssize(shape) < steps; spoke = along(spoke, turn))
        shape.push_back({spoke.x * across, spoke.y * down});
    return placed(std::move(shape), centre, polar(angle));
}

Shape block(float x, float y, float w, float h) {
    return {{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}};
}

Shape arch(float x, float y, float w, float h) {
    Shape shape{{x + w, y + h}, {x, y + h}};
    for (int step = 0; step <= 24; ++step)
        shape.push_back(Point{x + w / 2, y + w / 2} + polar(full_turn * static_cast<float>(24 + step) / 48, w / 2));
    return shape;
}

Shape petal(Point base, Point tip, float width, float belly) {
    constexpr int steps = 14;
    const float half = width / std::max(length_of(tip - base), 1e-3F) / 2;
    Shape shape(2 * steps);
    for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) / steps;
        const float control = (belly - 0.25F) * 2;
        const Point edge{2 * t * (1 - t) * control + t * t, 4 * t * (1 - t) * half};
        shape[step] = edge;
        shape[(2 * steps - step) % (2 * steps)] = {edge.x, -edge.y};
    }
    return placed(std::move(shape), base, tip - base);
}

Shape star(Point centre, int points, float outer, float inner, float angle) {
    Shape shape;
    for (int corner = 0; corner < 2 * points; ++corner)
        shape.push_back(centre + polar(angle + full_turn * static_cast<float>(corner) / static_cast<float>(2 * points),
                                       corner % 2 == 0 ? outer : inner));
    return shape;
}

Shape ribbon(const Shape& line, float first, float last) {
    const std::size_t count = line.size();
    const bool closed = count > 2 && line.front() == line.back();
    Shape band(2 * count);
    for (std::size_t index = 0; index < count; ++index) {
        const Point in = unit(line[index] - line[index > 0 ? index - 1 : closed ? count - 2 : 0]);
        const Point out = unit(line[index + 1 < count ? index + 1 : closed ? 1 : index] - line[index]);
        const Point heading = unit(in + out);
        const bool is_end = length_of(in) < 0.5F || length_of(out) < 0.5F;
        const float mitre = is_end ? 1 : 1 / std::max(0.55F, length_of(in + out) / 2);
        const float half = mix(first, last, static_cast<float>(index) / static_cast<float>(count - 1)) * mitre / 2;
        band[index] = line[index] + Point{-heading.y, heading.x} * half;
        band[2 * count - 1 - index] = line[index] - Point{-heading.y, heading.x} * half;
    }
    return band;
}

Shape curve(std::initializer_list<Point> points) {
    return curve_through({points.begin(), points.end()}, 14);
}

Shape loop(std::initializer_list<Point> points) {
    return curve_through({points.begin(), points.end()}, 14, true);
}

} // namespace igroteka::painting
