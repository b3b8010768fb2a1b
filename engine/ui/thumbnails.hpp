#pragma once

#include "engine/core/job.hpp"
#include "engine/picture/mipmap.hpp"
#include "engine/picture/picture_source.hpp"
#include "engine/ui/ui.hpp"

namespace igroteka {

/// Small copies of pictures, made in the background as they come into view.
class Thumbnails {
public:
    explicit Thumbnails(std::shared_ptr<const PictureSource> source) : source_(std::move(source)) {}

    /// Fine enough for `box`. Null until it is ready, and if it cannot be made.
    std::shared_ptr<const Mipmap> get(Ui& ui, const PictureChoice& choice, const Rect& box);
    /// Fills the box with the middle of it, or with a plain ground until then.
    void draw(Ui& ui, const PictureChoice& choice, const Rect& box, float radius);
    /// Empty until the picture has been drawn.
    std::string file_title(const PictureChoice& choice) const;
    /// So that a picture that has come back is tried again.
    void forget_failures();

private:
    struct Entry {
        std::shared_ptr<const Mipmap> picture;
        std::int64_t pixels = 0;
        std::string file_title = {};
        double last_used = 0;
    };

    struct Lane {
        Job<Entry> job;
        std::uint64_t key = 0;
    };

    void collect(Ui& ui);

    std::shared_ptr<const PictureSource> source_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::array<Lane, 2> lanes_;
};

std::uint64_t key_of_picture(const PictureChoice& choice);

/// The largest box of that shape within the room, about its middle.
Rect fitted(float aspect, const Rect& room);
/// The largest part of a picture that has the shape of the box, about its middle.
Rect middle_part(const Mipmap& picture, const Rect& box);
/// A part of the picture, stretched to a box no larger than the window.
void draw_picture(Canvas& canvas, const Mipmap& picture, const Rect& part, const Rect& box, float radius,
                  Colour tint = white);

} // namespace igroteka
