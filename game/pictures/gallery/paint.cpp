#include "game/pictures/gallery/paint.hpp"

#include <cstdlib>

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

Hue ramp(std::initializer_list<std::uint32_t> stops, float place) {
    const float at = std::clamp(place, 0.F, 0.9999F) * static_cast<float>(stops.size() - 1);
    const std::uint32_t* stop = stops.begin() + static_cast<int>(at);
    return mix(Hue(stop[0]), Hue(stop[1]), at - static_cast<float>(static_cast<int>(at)));
}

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
    const int steps = 4 + static_cast<int>(6 * std::sqrt(std::max(across, down)));
    const Point turn = polar(full_turn / static_cast<float>(steps));
    Shape shape;
    shape.reserve(steps);
    for (Point spoke{1, 0}; std::ssize(shape) < steps; spoke = along(spoke, turn))
        shape.push_back({spoke.x * across, spoke.y * down});
    return placed(std::move(shape), centre, polar(angle));
}

Shape block(float x, float y, float w, float h) {
    return {{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}};
}

Shape arch(float x, float y, float w, float h) {
    Shape shape{{x + w, y + h}, {x, y + h}};
    for (int step = 0; step <= 16; ++step)
        shape.push_back(Point{x + w / 2, y + w / 2} + polar(full_turn * static_cast<float>(16 + step) / 32, w / 2));
    return shape;
}

Shape petal(Point base, Point tip, float width, float belly) {
    const float length = std::max(length_of(tip - base), 1e-3F);
    // One that is drawn smaller than 2 is yet to be enlarged.
    const int steps = length < 2 ? 8 : 2 + static_cast<int>(std::sqrt(length + 2 * width));
    const float half = width / length / 2;
    Shape shape(std::size_t{2} * steps);
    for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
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

Shape polygon(const char* corners) {
    Shape shape;
    const auto next = [&corners] {
        char* end = nullptr;
        const auto number = static_cast<float>(std::strtol(corners, &end, 10));
        corners = end;
        return number;
    };
    while (*corners != '\0')
        shape.push_back({next(), next()});
    return shape;
}

Shape bent(const char* corners) {
    return curve_through(polygon(corners), 14);
}

Shape smooth(const char* corners) {
    return curve_through(polygon(corners), 14, true);
}

} // namespace igroteka::painting
