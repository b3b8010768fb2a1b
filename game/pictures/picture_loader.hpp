#pragma once

#include "engine/play/game.hpp"
#include "engine/ui/thumbnails.hpp"

namespace igroteka {

/// The picture of a puzzle, loaded in the background. If it has gone, a built-in one stands in, so play can go on.
class PictureLoader {
public:
    PictureLoader(PictureChoice choice, std::int64_t most_pixels)
        : choice_(std::move(choice)), most_pixels_(most_pixels) {}

    /// Null until it is ready; meanwhile progress and Cancel are drawn in the box.
    const Mipmap* frame(Ui& ui, const Rect& box, Services& services);
    /// The same, for work that may outlive this.
    const std::shared_ptr<const Mipmap>& shared() const { return picture_; }

private:
    PictureChoice choice_;
    std::int64_t most_pixels_;
    double since_ = 0;
    std::shared_ptr<const Mipmap> picture_;
    Job<Mipmap> job_;
};

} // namespace igroteka
