#pragma once

#include "engine/ui/crop_frame.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/pictures/cut_preview.hpp"
#include "game/pictures/opened_picture.hpp"
#include "game/pictures/picture_game.hpp"

namespace igroteka {

/// The step before a puzzle: the crop, which game, and its options.
class PictureSetup {
public:
    PictureSetup(OpenedPicture opened, const PictureGame& game);

    void frame(Ui& ui, Rect area, Services& services);

private:
    void picture_frame(Ui& ui, const Rect& room, const Settings& settings);
    void warn_if_too_small(Ui& ui, Rect room, Cell grid) const;
    void crop_row(Page& page);
    void game_row(Page& page, const Services& services);
    void turn();
    Crop largest_crop(float wanted) const;
    /// Of the whole picture, as it is turned.
    float aspect() const;
    PictureChoice picture() const { return PictureChoice::of(opened_.picture, opened_.pixels, crop_); }
    Choice puzzle(const Settings& settings) const;

    OpenedPicture opened_;
    const PictureGame* game_;
    /// Drawn beforehand, so that the cut on show is the one that is played.
    std::uint64_t seed_;
    Crop crop_;
    Mipmap preview_;
    CropFrame crop_frame_;
    CutPreview cut_preview_;
    Scroll scroll_;
    /// At that width.
    float tallest_rows_ = 0;
    float rows_width_ = 0;
};

} // namespace igroteka
