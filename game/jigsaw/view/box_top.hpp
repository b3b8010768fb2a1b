#pragma once

#include "engine/picture/mipmap.hpp"
#include "engine/ui/camera.hpp"

namespace igroteka::jigsaw {

/// The picture on the box, lying over the table. It can be moved, resized and magnified.
class BoxTop {
public:
    /// To be called before the table hears the input: the wheel and a pinch over it are its own.
    void take_zoom(Ui& ui);
    void frame(Ui& ui, const Rect& table, const Mipmap& picture);

private:
    void follow_drags(Ui& ui, const Rect& table, const Rect& bar);
    void magnify(Point about, float factor);
    void show_from(Point corner);

    /// From the table's corner; and the share of the table that it may take each way.
    Point place_{12, 12};
    float size_ = 0.34F;
    /// Of the picture, from 0 to 1 each way.
    Rect part_{0, 0, 1, 1};
    /// Where the picture was last drawn.
    Rect box_;
    Point held_at_;
    bool dragged_ = false;
};

} // namespace igroteka::jigsaw
