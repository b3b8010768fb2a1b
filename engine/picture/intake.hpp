#pragma once

#include "engine/core/bad_input.hpp"
#include "engine/core/cancel.hpp"
#include "engine/core/crop.hpp"
#include "engine/core/files.hpp"
#include "engine/picture/scaler.hpp"
#include "engine/picture/to_srgb.hpp"

#include <optional>

namespace igroteka {

struct PictureHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// As in EXIF, 1 to 8.
    int orientation = 1;
    Channels channels = Channels::opaque;
    /// An ICC profile.
    std::string profile = {};
};

/// Where a format's reader puts its rows. It crops, scales, corrects the colours and turns them upright.
class Intake {
public:
    /// With `most_pixels` 0 only the size is wanted.
    Intake(Crop crop, std::int64_t most_pixels, const Cancel& cancel)
        : crop_(crop), most_pixels_(most_pixels), cancel_(cancel) {}

    /// Refuses a size past the limits. False if no rows are wanted.
    bool accept(PictureHeader header);
    /// How far a reader that can scale cheaply may do so: up to 1.
    double least_scale() const { return scale_; }
    /// The rows to come, which may have been scaled.
    void begin(Cell size);
    /// Four bytes a pixel, which it may change. Throws Cancelled.
    void add_row(std::uint8_t* row);

    const Cancel& cancel() const { return cancel_; }
    Cell upright_size() const;
    Image take() { return std::move(image_); }

private:
    void put_upright(int y, const std::uint8_t* row);

    Crop crop_;
    std::int64_t most_pixels_;
    const Cancel& cancel_;
    PictureHeader header_;
    double scale_ = 1;
    Cell source_size_;
    Cell size_;
    int rows_ = 0;
    std::optional<ToSrgb> colours_;
    std::optional<Scaler> scaler_;
    std::vector<std::uint32_t> row_;
    Image image_;
};

/// Reads a file of the format that picture_format_of names. On the desktop formats/ does it, on the web the browser.
void read_picture_as(std::string_view format, const Path& file, Intake& intake);

BadInput cut_short();
BadInput damaged(std::string_view detail);

} // namespace igroteka
