#include "engine/session/picture_choice.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <numeric>

namespace igroteka {
namespace {

constexpr int largest_shape = 1'000'000;

Crop parse_crop(std::string_view text) {
    constexpr const char* usage = "option crop takes X,Y,W,H within the picture, in ten-thousandths of its sides, "
                                  "and perhaps 90, 180 or 270 to turn it first";
    const std::vector<int> parts = parse_integers(split(text, ','), usage);
    require(parts.size() == 4 || parts.size() == 5, usage);
    const int degrees = parts.size() == 5 ? parts[4] : 0;
    require(degrees >= 0 && degrees < 360 && degrees % 90 == 0, usage);
    const auto fits = [](int start, int length) { return start >= 0 && length > 0 && length <= Crop::whole - start; };
    require(fits(parts[0], parts[2]) && fits(parts[1], parts[3]), usage);
    return {parts[0], parts[1], parts[2], parts[3], degrees / 90};
}

std::string print_crop(Crop crop) {
    const std::string part = fmt::format("{},{},{},{}", crop.x, crop.y, crop.w, crop.h);
    return crop.turns == 0 ? part : fmt::format("{},{}", part, 90 * crop.turns);
}

} // namespace

PictureChoice PictureChoice::of(std::string picture, Cell pixels, Crop crop) {
    const auto cropped = [](int side, int part) {
        return std::max(1, static_cast<int>(std::int64_t{side} * part / Crop::whole));
    };
    if (crop.turns % 2 == 1)
        pixels = {pixels.y, pixels.x};
    Cell shape{cropped(pixels.x, crop.w), cropped(pixels.y, crop.h)};
    const auto trim = [](int& side, int other, int& start, int& length) {
        if (side <= other * longest_shape)
            return;
        const int kept = std::max(1, static_cast<int>(std::int64_t{length} * other * longest_shape / side));
        start += (length - kept) / 2;
        length = kept;
        side = other * longest_shape;
    };
    trim(shape.x, shape.y, crop.x, crop.w);
    trim(shape.y, shape.x, crop.y, crop.h);
    const int common = std::gcd(shape.x, shape.y);
    return {std::move(picture), crop, {shape.x / common, shape.y / common}};
}

PictureChoice PictureChoice::read(OptionReader& options) {
    const PictureChoice usual;
    PictureChoice choice{std::string(options.text("picture", usual.picture)),
                         parse_crop(options.text("crop", "0,0,10000,10000")),
                         options.size("shape", usual.shape, 1, largest_shape)};
    require(std::max(choice.shape.x, choice.shape.y) <= longest_shape * std::min(choice.shape.x, choice.shape.y),
            "option shape is more than ten times as long as it is wide");
    return choice;
}

PictureChoice PictureChoice::in(const Choice& choice) {
    OptionReader options(choice);
    return read(options);
}

void PictureChoice::put_in(Options& others) const {
    for (const auto& [name, value] : options())
        others[name] = value;
}

Options PictureChoice::options() const {
    return {{"picture", picture}, {"crop", print_crop(crop)}, {"shape", size_text(shape)}};
}

} // namespace igroteka
