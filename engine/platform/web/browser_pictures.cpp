// In place of picture/formats: the browser decodes, and gives its rows upright and in sRGB.

#include "engine/picture/decode.hpp"
#include "engine/picture/intake.hpp"
#include "engine/platform/web/page.hpp"

#include <algorithm>
#include <system_error>

namespace igroteka {
namespace {

using web::await_page;
using web::val;

/// A Picture of page/pictures.js.
class OpenPicture {
public:
    explicit OpenPicture(const Path& file) {
        await_page([&] { return web::host().call<val>("openPicture", utf8_of(file)); },
                   [this](const val& picture) {
                       size_ = {picture["width"].as<int>(), picture["height"].as<int>()};
                       picture_ = new val(picture);
                   });
    }
    ~OpenPicture() {
        web::post_to_page([picture = picture_] { std::unique_ptr<val>(picture)->call<void>("close"); });
    }
    OpenPicture(const OpenPicture&) = delete;
    OpenPicture& operator=(const OpenPicture&) = delete;

    Cell size() const { return size_; }

    /// Some rows of the picture, as it is when scaled to `size`.
    void read_rows(Cell size, int first, int count, std::string& rows) const {
        await_page([&] { return picture_->call<val>("rows", size.x, size.y, first, count); },
                   [&](const val& pixels) { rows = pixels.as<std::string>(); });
    }

private:
    Cell size_;
    /// It may be used, and destroyed, only on the page's thread.
    val* picture_ = nullptr;
};

void read_in_bands(const OpenPicture& picture, Intake& intake) {
    // Every browser halves a picture well. The rest is left to our scaler, as on the desktop.
    const int shrink = intake.least_scale() <= 0.5 ? 2 : 1;
    const Cell size{std::max(1, picture.size().x / shrink), std::max(1, picture.size().y / shrink)};
    // Few enough pixels to hold up no frame.
    const int band = std::max(1, 250'000 / size.x);
    intake.begin(size);
    std::string rows;
    for (int first = 0; first < size.y; first += band) {
        const int count = std::min(band, size.y - first);
        picture.read_rows(size, first, count, rows);
        for (int row = 0; row < count; ++row)
            intake.add_row(reinterpret_cast<std::uint8_t*>(rows.data()) + 4 * size.x * row);
    }
}

} // namespace

void read_picture_as(std::string_view format, const Path& file, Intake& intake) {
    try {
        const OpenPicture picture(file);
        if (intake.accept({.width = picture.size().x, .height = picture.size().y, .channels = Channels::alpha}))
            read_in_bands(picture, intake);
    } catch (const web::Refusal&) {
        // Only some browsers know these, and none says why it failed.
        if (format == "HEIC" || format == "TIFF" || format == "AVIF")
            throw UnsupportedPicture(std::string(format));
        throw damaged("the browser cannot decode it");
    }
}

std::string encode_jpeg(const Image& image) {
    std::string rgba;
    rgba.reserve(4 * image.pixels.size());
    for (const std::uint32_t pixel : image.pixels)
        for (const unsigned shift : {16U, 8U, 0U, 24U})
            rgba.push_back(static_cast<char>(pixel >> shift));
    std::string jpeg;
    try {
        await_page([&] { return web::host().call<val>("encodeJpeg", web::view_of(rgba), image.width); },
                   [&](const val& bytes) { jpeg = bytes.as<std::string>(); });
    } catch (const web::Refusal&) {
        throw std::system_error(std::make_error_code(std::errc::not_enough_memory));
    }
    return jpeg;
}

ToSrgb::ToSrgb(Channels channels, std::string_view /*profile*/) : channels_(channels), transform_(nullptr, nullptr) {}

void ToSrgb::convert(const std::uint8_t* pixels, std::span<std::uint32_t> out) const {
    for (std::uint32_t& pixel : out) {
        pixel = 0xff000000U | std::uint32_t{pixels[0]} << 16U | std::uint32_t{pixels[1]} << 8U | pixels[2];
        pixels += 4;
    }
}

} // namespace igroteka
