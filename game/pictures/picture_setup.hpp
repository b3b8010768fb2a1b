#pragma once

#include "engine/ui/crop_frame.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/pictures/picture_game.hpp"

namespace igroteka {

/// A picture that has been read, and found whole.
struct OpenedPicture {
    std::string picture;
    Cell pixels;
    Mipmap preview;
    /// It could not be copied into the library.
    bool only_lent = false;
};

/// The step before a puzzle: the crop, which game, and its options.
class PictureSetup {
public:
    PictureSetup(OpenedPicture opened, const PictureGame& game) : opened_(std::move(opened)), game_(&game) {}

    void frame(Ui& ui, Rect area, Services& services);

private:
    void game_row(Page& page, const Services& services);
    void shape_row(Page& page);
    Crop largest_crop(float aspect) const;

    OpenedPicture opened_;
    const PictureGame* game_;
    Crop crop_;
    CropFrame crop_frame_;
    Scroll scroll_;
};

} // namespace igroteka
