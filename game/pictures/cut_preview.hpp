#pragma once

#include "engine/core/job.hpp"
#include "game/pictures/picture_game.hpp"

namespace igroteka {

/// The lines along which a puzzle will be cut, to lie over its picture. They are drawn in the background.
class CutPreview {
public:
    /// Until those of this choice are ready, it shows the last.
    void frame(Ui& ui, const Rect& box, const PictureGame& game, Choice choice);

private:
    Job<Image> job_;
    std::uint64_t asked_for_ = 0;
    Image lines_;
    std::uint64_t lines_key_ = 0;
};

} // namespace igroteka
