#pragma once

#include "engine/core/crop.hpp"
#include "engine/session/choice.hpp"

namespace igroteka {

/// The picture of a puzzle, as its options name it. Rules never open it; they need only its shape.
struct PictureChoice {
    /// How many times longer than wide a puzzle may be.
    static constexpr int longest_shape = 10;

    /// A built-in picture, one in the player's library, or a lent file. Never a path.
    std::string picture = "town";
    Crop crop = {};
    /// The proportions of the cropped picture.
    Cell shape{4, 3};

    /// A crop of a picture of that many pixels before any turn, trimmed about its middle if it is too long.
    static PictureChoice of(std::string picture, Cell pixels, Crop crop = {});
    /// Throws BadInput.
    static PictureChoice read(OptionReader& options);
    static PictureChoice in(const Choice& choice);
    Options options() const;
    void put_in(Options& others) const;

    float aspect() const { return static_cast<float>(shape.x) / static_cast<float>(shape.y); }

    friend bool operator==(const PictureChoice&, const PictureChoice&) = default;
};

} // namespace igroteka
