#pragma once

// The built-in pictures, which are drawn by code at whatever size is wanted.

#include "engine/core/cancel.hpp"
#include "engine/core/image.hpp"

#include <span>
#include <string_view>

namespace igroteka {

namespace painting {
class Easel;
}

struct Painting {
    enum class Sort { detailed, calm, for_child };

    /// Stored in saves, so it never changes.
    std::string_view name;
    /// Marked with translatable().
    std::string_view title;
    void (*draw)(painting::Easel& easel);
    Sort sort = Sort::detailed;
    /// In pixels. A wider one would keep the player waiting.
    int widest = 3600;

    /// Opaque, `width` across and 3/4 of that down. Runs on any thread, and throws Cancelled.
    Image paint(int width, const Cancel& cancel) const;
};

std::span<const Painting> gallery();
/// Null if there is none of that name.
const Painting* find_painting(std::string_view name);
/// The one after it of its own sort, or the first of all after any other picture.
const Painting& next_painting(std::string_view name);

} // namespace igroteka
