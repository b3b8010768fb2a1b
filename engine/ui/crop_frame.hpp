#pragma once

#include "engine/core/crop.hpp"
#include "engine/ui/ui.hpp"

#include <functional>

namespace igroteka {

/// A frame over a picture, moved by its middle and resized by its corners and sides; or by arrows and Shift+arrows.
class CropFrame {
public:
    /// `draw_within` is given the frame's box, and draws beneath its handles.
    void frame(Ui& ui, const Rect& picture, Crop& crop, const std::function<void(const Rect&)>& draw_within);

private:
    void drag(Ui& ui, const Rect& picture, Crop& crop);

    Crop at_press_;
    Point pressed_at_;
    /// The sides being dragged: -1 the left or top, 1 the right or bottom. With neither it moves whole.
    Cell sides_;
};

} // namespace igroteka
