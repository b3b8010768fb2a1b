#pragma once

namespace igroteka {

/// A part of an upright picture, in ten-thousandths of its width and height, so that it holds at any resolution.
struct Crop {
    static constexpr int whole = 10'000;

    int x = 0;
    int y = 0;
    int w = whole;
    int h = whole;
    /// Quarter turns clockwise, 0 to 3. The picture is turned first, and the part is of the result.
    int turns = 0;

    friend constexpr bool operator==(Crop, Crop) = default;
};

/// The same part, once the picture has had another quarter turn.
constexpr Crop turned_clockwise(Crop crop) {
    return {Crop::whole - crop.y - crop.h, crop.x, crop.h, crop.w, (crop.turns + 1) % 4};
}

} // namespace igroteka
