#pragma once

#include "engine/core/cell.hpp"

#include <algorithm>
#include <cmath>

namespace igroteka {

struct Point {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float times) { return {a.x * times, a.y * times}; }
};

constexpr Point as_point(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

inline Cell nearest_cell(Point point) {
    return {static_cast<int>(std::floor(point.x + 0.5F)), static_cast<int>(std::floor(point.y + 0.5F))};
}

/// Layouts are made by cutting pieces off a Rect. No operation gives a negative size.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect around(Point centre, float w, float h) { return {centre.x - w / 2, centre.y - h / 2, w, h}; }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }

    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect scaled(float factor) const { return around(centre(), w * factor, h * factor); }
    constexpr Rect inset(float by) const { return inset(by, by); }
    constexpr Rect inset(float across, float down) const {
        return around(centre(), std::max(0.F, w - 2 * across), std::max(0.F, h - 2 * down));
    }

    constexpr Rect clipped_to(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }

    /// Each cut returns a strip, and removes it and a gap from this Rect.
    constexpr Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, w, std::clamp(size, 0.F, h)};
        const float taken = std::min(strip.h + gap, h);
        y += taken;
        h -= taken;
        return strip;
    }

    constexpr Rect cut_bottom(float size, float gap = 0) {
        size = std::clamp(size, 0.F, h);
        const Rect strip{x, bottom() - size, w, size};
        h -= std::min(size + gap, h);
        return strip;
    }

    constexpr Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, std::clamp(size, 0.F, w), h};
        const float taken = std::min(strip.w + gap, w);
        x += taken;
        w -= taken;
        return strip;
    }

    constexpr Rect cut_right(float size, float gap = 0) {
        size = std::clamp(size, 0.F, w);
        const Rect strip{right() - size, y, size, h};
        w -= std::min(size + gap, w);
        return strip;
    }

    /// Part number `index` of `count` equal ones, side by side.
    constexpr Rect column(int index, int count, float gap = 0) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, std::max(0.F, pitch - gap), h};
    }

    constexpr Rect row(int index, int count, float gap = 0) const {
        const float pitch = (h + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), w, std::max(0.F, pitch - gap)};
    }
};

template <class T>
constexpr T mix(T from, T to, float part) {
    return from + (to - from) * part;
}

} // namespace igroteka
