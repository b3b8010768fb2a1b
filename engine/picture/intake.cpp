#include "engine/picture/intake.hpp"

#include "engine/picture/decode.hpp"

#include <fmt/format.h>

#include <cmath>

namespace igroteka {
namespace {

/// How the stored rows and columns lie in the upright picture.
struct Turn {
    bool swapped;
    bool columns_reversed;
    bool rows_reversed;
};

/// By the file's own orientation, and then by the player's quarter turns.
Turn turn_of(int orientation, int turns) {
    const auto among = [orientation](std::initializer_list<int> some) {
        return std::find(some.begin(), some.end(), orientation) != some.end();
    };
    Turn turn{among({5, 6, 7, 8}), among({2, 3, 7, 8}), among({3, 4, 6, 7})};
    for (; turns > 0; --turns) {
        bool& upright_rows_reversed = turn.swapped ? turn.columns_reversed : turn.rows_reversed;
        upright_rows_reversed = !upright_rows_reversed;
        turn.swapped = !turn.swapped;
    }
    return turn;
}

Crop as_stored(Crop crop, Turn turn) {
    if (turn.swapped)
        crop = {crop.y, crop.x, crop.h, crop.w, crop.turns};
    if (turn.columns_reversed)
        crop.x = Crop::whole - crop.x - crop.w;
    if (turn.rows_reversed)
        crop.y = Crop::whole - crop.y - crop.h;
    return crop;
}

/// On whole pixels, so that a picture that needs no scaling is not blurred.
Rect pixels_of(Crop crop, Cell size) {
    const auto span = [](int start, int length, int pixels) {
        const auto at = [pixels](int part) { return static_cast<int>(std::int64_t{part} * pixels / Crop::whole); };
        const int first = std::min(at(start), pixels - 1);
        return Point{static_cast<float>(first), static_cast<float>(std::max(1, at(start + length) - first))};
    };
    const Point across = span(crop.x, crop.w, size.x);
    const Point down = span(crop.y, crop.h, size.y);
    return {across.x, down.x, across.y, down.y};
}

void lay_on_ground(std::uint8_t* pixel, int count, bool premultiplied) {
    constexpr std::array<int, 3> paper{0xf2, 0xee, 0xe4};
    for (; count > 0; --count, pixel += 4) {
        const int alpha = pixel[3];
        for (int channel = 0; alpha < 255 && channel < 3; ++channel) {
            const int sum = pixel[channel] * (premultiplied ? 255 : alpha) + paper[channel] * (255 - alpha);
            pixel[channel] = static_cast<std::uint8_t>(std::min(255, (sum + 127) / 255));
        }
    }
}

} // namespace

bool Intake::accept(PictureHeader header) {
    if (header.width < 1 || header.height < 1)
        throw damaged("it has no pixels");
    if (std::max(header.width, header.height) > longest_picture_side ||
        header.width * header.height > most_picture_pixels)
        throw BadInput(fmt::format("is {} x {} pixels, beyond the limit of 210 megapixels or {} a side", header.width,
                                   header.height, longest_picture_side),
                       BadInput::Fault::too_large);
    header_ = std::move(header);
    crop_ = as_stored(crop_, turn_of(header_.orientation, crop_.turns));
    const Rect part = pixels_of(crop_, {static_cast<int>(header_.width), static_cast<int>(header_.height)});
    scale_ = std::min(1.0, std::sqrt(static_cast<double>(most_pixels_) / part.w / part.h));
    size_ = {std::max(1, static_cast<int>(part.w * scale_)), std::max(1, static_cast<int>(part.h * scale_))};
    return most_pixels_ > 0;
}

Cell Intake::upright_size() const {
    const Cell size{static_cast<int>(header_.width), static_cast<int>(header_.height)};
    return turn_of(header_.orientation, crop_.turns).swapped ? Cell{size.y, size.x} : size;
}

void Intake::begin(Cell size) {
    source_size_ = size;
    image_ = turn_of(header_.orientation, crop_.turns).swapped ? Image(size_.y, size_.x) : Image(size_.x, size_.y);
    row_.resize(size_.x);
    colours_.emplace(header_.channels, header_.profile);
    scaler_.emplace(size, pixels_of(crop_, size), size_,
                    [this](int y, const std::uint8_t* row) { put_upright(y, row); });
}

void Intake::add_row(std::uint8_t* row) {
    cancel_.throw_if_requested();
    cancel_.report(static_cast<float>(++rows_) / static_cast<float>(source_size_.y));
    if (header_.channels == Channels::alpha || header_.channels == Channels::premultiplied)
        lay_on_ground(row, source_size_.x, header_.channels == Channels::premultiplied);
    scaler_->add_row(row);
}

void Intake::put_upright(int y, const std::uint8_t* row) {
    const Turn turn = turn_of(header_.orientation, crop_.turns);
    colours_->convert(row, row_);
    if (turn.columns_reversed)
        std::reverse(row_.begin(), row_.end());
    const int line = turn.rows_reversed ? size_.y - 1 - y : y;
    if (!turn.swapped)
        std::copy(row_.begin(), row_.end(), image_.row(line));
    for (int x = 0; turn.swapped && x < size_.x; ++x)
        image_.row(x)[line] = row_[x];
}

BadInput cut_short() {
    return BadInput("is cut short", BadInput::Fault::cut_short);
}

BadInput damaged(std::string_view detail) {
    return BadInput("is damaged: " + std::string(detail));
}

} // namespace igroteka
