#include "engine/picture/decode.hpp"

#include "engine/picture/intake.hpp"

#include <algorithm>
#include <array>

namespace igroteka {
namespace {

using namespace std::string_view_literals;

struct PictureFormat {
    std::string_view name;
    /// The bytes that the file begins with; '?' is any.
    std::string_view signature;
    bool decodable = false;
};

constexpr std::array<PictureFormat, 24> picture_formats{{
    {"JPEG", "\xff\xd8\xff", true},
    {"PNG", "\x89PNG", true},
    {"WebP", "RIFF????WEBP", true},
    {"GIF", "GIF8?a", true},
    {"BMP", "BM?????????????\0\0\0"sv, true},
    {"RAW", "II*\0????CR"sv},
    {"TIFF", "II*\0"sv, true},
    {"TIFF", "MM\0*"sv, true},
    {"TIFF", "II+\0"sv, true},
    {"TIFF", "MM\0+"sv, true},
    {"AVIF", "????ftypavi", true},
    {"HEIC", "????ftyphe", true},
    {"HEIC", "????ftypmif1", true},
    {"HEIC", "????ftypmsf1", true},
    {"RAW", "????ftypcrx"},
    {"RAW", "FUJIFILMCCD"},
    {"RAW", "IIRO\x08\0"sv},
    {"RAW", "IIU\0"sv},
    {"JPEG XL", "\xff\x0a"},
    {"JPEG XL", "????JXL \r\n"},
    {"JPEG 2000", "????jP  \r\n"},
    {"PSD", "8BPS\0"sv},
    {"PDF", "%PDF-"},
    {"SVG", "<svg"},
}};

constexpr std::size_t signature_length = 512;

const PictureFormat* find_format(std::string_view head) {
    // An SVG file may begin with a declaration and comments.
    if (const std::size_t tag = head.find("<svg"); head.starts_with("<") && tag != std::string_view::npos)
        head.remove_prefix(tag);
    for (const PictureFormat& format : picture_formats)
        if (head.size() >= format.signature.size() &&
            std::equal(format.signature.begin(), format.signature.end(), head.begin(),
                       [](char wanted, char found) { return wanted == '?' || wanted == found; }))
            return &format;
    return nullptr;
}

void read_picture(const Path& file, Intake& intake) {
    const std::string head = read_head(file, signature_length);
    if (head.empty())
        throw BadInput("is empty", BadInput::Fault::cut_short);
    const PictureFormat* format = find_format(head);
    if (!format)
        throw BadInput("is not a JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP or TIFF picture", BadInput::Fault::foreign);
    if (!format->decodable)
        throw UnsupportedPicture(std::string(format->name));
    try {
        read_picture_as(format->name, file, intake);
    } catch (const std::bad_alloc&) {
        throw BadInput("is too large for the memory that is free", BadInput::Fault::too_large);
    }
}

} // namespace

UnsupportedPicture::UnsupportedPicture(std::string format)
    : BadInput("is in the " + format +
                   " format, which Igroteka cannot read; open it in a photo viewer and save a copy as JPEG or PNG",
               Fault::foreign),
      format_(std::move(format)) {}

std::string_view picture_format_of(const Path& file) {
    try {
        const PictureFormat* format = find_format(read_head(file, signature_length));
        return format ? format->name : "";
    } catch (const BadInput&) {
        return {};
    }
}

Cell picture_size(const Path& file) {
    const Cancel never;
    Intake intake({}, 0, never);
    read_picture(file, intake);
    return intake.upright_size();
}

Image decode_picture(const Path& file, Crop crop, std::int64_t most_pixels, const Cancel& cancel) {
    Intake intake(crop, most_pixels, cancel);
    read_picture(file, intake);
    return intake.take();
}

} // namespace igroteka
