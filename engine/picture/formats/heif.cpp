// HEIC and AVIF. libheif turns, mirrors and crops as the file says.

#include "engine/picture/decode.hpp"
#include "engine/picture/formats/heif_library.hpp"
#include "engine/picture/formats/readers.hpp"
#include "engine/picture/formats/video_colours.hpp"

#include <cmath>
#include <cstring>

namespace igroteka {
namespace {

using HeifHandle = std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)>;

/// One channel of a decoded picture. Alpha may have a size and a depth of its own.
struct HeifPlane {
    const std::uint8_t* bytes = nullptr;
    int stride = 0;
    Cell size;
    int bits = 0;

    /// Into every fourth byte of row `y` of a picture of size `whole`.
    void copy_row(int y, Cell whole, std::uint8_t* out) const {
        const std::uint8_t* row = bytes + std::int64_t{y} * size.y / whole.y * stride;
        const unsigned brightest = (1U << bits) - 1;
        for (std::int64_t x = 0; x < whole.x; ++x, out += 4) {
            const std::int64_t at = size.x == whole.x ? x : x * size.x / whole.x;
            std::uint16_t value = row[at];
            if (bits > 8)
                std::memcpy(&value, row + 2 * at, sizeof value);
            *out = static_cast<std::uint8_t>(bits == 8 ? value : (value * 255U + brightest / 2) / brightest);
        }
    }
};

/// What the row of boxes that make up the file shows, and the library does not tell.
struct Outline {
    bool is_cut_short = true;
    bool has_turns = false;

    explicit Outline(std::string_view bytes) {
        constexpr std::size_t box_header = 8;
        while (bytes.size() >= box_header) {
            std::size_t length = 0;
            for (const char byte : bytes.substr(0, 4))
                length = length << 8U | static_cast<unsigned char>(byte);
            // The pixels may have their length elsewhere, and then are the last box that matters.
            const std::string_view box = bytes.substr(0, length < box_header ? bytes.size() : length);
            if (box.substr(4, 4) == "meta")
                has_turns = box.find("irot") != std::string_view::npos || box.find("imir") != std::string_view::npos;
            is_cut_short = length > bytes.size() || (is_cut_short && box.substr(4, 4) != "mdat");
            bytes.remove_prefix(box.size());
        }
    }
};

class HeifReader {
public:
    HeifReader(const HeifLibrary& heif, const char* format, Intake& intake)
        : heif_(heif), format_(format), intake_(intake) {}

    void read(const std::string& bytes) {
        const std::unique_ptr<heif_context, decltype(&heif_context_free)> file(heif_.context_alloc(),
                                                                               heif_.context_free);
        check(heif_.context_read_from_memory_without_copy(file.get(), bytes.data(), bytes.size(), nullptr));
        heif_image_handle* found = nullptr;
        check(heif_.context_get_primary_image_handle(file.get(), &found));
        const HeifHandle picture(found, heif_.image_handle_release);
        const Cell size = size_of(found);
        const Channels channels = heif_.image_handle_has_alpha_channel(found) == 0        ? Channels::opaque
                                  : heif_.image_handle_is_premultiplied_alpha(found) == 0 ? Channels::alpha
                                                                                          : Channels::premultiplied;
        // EXIF only repeats the file's own turns, but some converters write it alone.
        const int orientation = Outline(bytes).has_turns ? 1 : orientation_in_exif(found);
        if (!intake_.accept({size.x, size.y, orientation, channels, profile_of(found)}))
            return;
        const HeifHandle thumbnail = thumbnail_that_suffices(found);
        give_rows(thumbnail && channels == Channels::opaque ? thumbnail.get() : found);
    }

private:
    void check(const heif_error& error) const {
        if (error.code == heif_error_Ok)
            return;
        if (error.subcode == heif_suberror_End_of_data)
            throw cut_short();
        if (error.subcode == heif_suberror_Security_limit_exceeded)
            throw BadInput(std::string("is beyond a limit of libheif: ") + error.message, BadInput::Fault::too_large);
        if (error.code == heif_error_Memory_allocation_error)
            throw std::bad_alloc();
        if (error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype ||
            error.code == heif_error_Plugin_loading_error)
            throw UnsupportedPicture(std::string(format_) + " (" + error.message + ")");
        throw damaged(error.message);
    }

    Cell size_of(const heif_image_handle* picture) const {
        return {heif_.image_handle_get_width(picture), heif_.image_handle_get_height(picture)};
    }

    int orientation_in_exif(const heif_image_handle* picture) const {
        heif_item_id id = 0;
        if (heif_.image_handle_get_list_of_metadata_block_IDs(picture, "Exif", &id, 1) != 1)
            return 1;
        std::string exif(heif_.image_handle_get_metadata_size(picture, id), '\0');
        // It begins with the length of what else stands before its TIFF header.
        constexpr std::size_t length_field = 4;
        if (exif.size() <= length_field ||
            heif_.image_handle_get_metadata(picture, id, exif.data()).code != heif_error_Ok)
            return 1;
        return exif_orientation(std::string_view(exif).substr(length_field));
    }

    std::string profile_of(const heif_image_handle* picture) const {
        std::string profile(heif_.image_handle_get_raw_color_profile_size(picture), '\0');
        if (!profile.empty()) {
            check(heif_.image_handle_get_raw_color_profile(picture, profile.data()));
            return profile;
        }
        heif_color_profile_nclx* tags = nullptr;
        heif_.image_handle_get_nclx_color_profile(picture, &tags);
        if (!tags)
            return {};
        const std::unique_ptr<heif_color_profile_nclx, decltype(&heif_nclx_color_profile_free)> owned(
            tags, heif_.nclx_color_profile_free);
        return icc_profile_of({.red = {tags->color_primary_red_x, tags->color_primary_red_y},
                               .green = {tags->color_primary_green_x, tags->color_primary_green_y},
                               .blue = {tags->color_primary_blue_x, tags->color_primary_blue_y},
                               .white = {tags->color_primary_white_x, tags->color_primary_white_y},
                               .transfer = static_cast<Transfer>(tags->transfer_characteristics)});
    }

    /// A phone's photo takes seconds to decode, which a folder of them cannot wait for. Null if there is none.
    HeifHandle thumbnail_that_suffices(const heif_image_handle* picture) const {
        heif_item_id id = 0;
        heif_image_handle* found = nullptr;
        if (heif_.image_handle_get_list_of_thumbnail_IDs(picture, &id, 1) == 1)
            heif_.image_handle_get_thumbnail(picture, id, &found);
        HeifHandle thumbnail(found, heif_.image_handle_release);
        const Cell small = found ? size_of(found) : Cell{};
        const double across = static_cast<double>(small.x) / size_of(picture).x;
        const double down = static_cast<double>(small.y) / size_of(picture).y;
        if (across < intake_.least_scale() || across >= 1 || std::abs(across - down) > across / 50)
            thumbnail.reset();
        return thumbnail;
    }

    HeifPlane plane_of(const heif_image* image, heif_channel channel) const {
        HeifPlane plane;
        plane.bytes = heif_.image_get_plane_readonly(image, channel, &plane.stride);
        if (!plane.bytes)
            return plane;
        plane.size = {heif_.image_get_width(image, channel), heif_.image_get_height(image, channel)};
        plane.bits = heif_.image_get_bits_per_pixel_range(image, channel);
        if (plane.size.x < 1 || plane.size.y < 1 || plane.bits < 1 || plane.bits > 16)
            throw damaged("its pixels make no sense");
        return plane;
    }

    /// Separate planes are what the library has anyway, so asking for them saves a copy of the picture.
    void give_rows(const heif_image_handle* picture) {
        intake_.cancel().throw_if_requested();
        heif_image* image = nullptr;
        check(heif_.decode_image(picture, &image, heif_colorspace_RGB, heif_chroma_444, nullptr));
        const std::unique_ptr<heif_image, decltype(&heif_image_release)> owned(image, heif_.image_release);
        const std::array planes{plane_of(image, heif_channel_R), plane_of(image, heif_channel_G),
                                plane_of(image, heif_channel_B), plane_of(image, heif_channel_Alpha)};
        if (!planes[0].bytes)
            throw damaged("it has no pixels");
        const Cell size = planes[0].size;
        intake_.begin(size);
        std::vector<std::uint8_t> row(std::size_t{4} * size.x, 255);
        for (int y = 0; y < size.y; ++y) {
            for (std::size_t channel = 0; channel < planes.size(); ++channel)
                if (planes[channel].bytes)
                    planes[channel].copy_row(y, size, row.data() + channel);
            intake_.add_row(row.data());
        }
    }

    const HeifLibrary& heif_;
    const char* format_;
    Intake& intake_;
};

void read_heif(const Path& path, const char* format, Intake& intake) {
    constexpr int limit_mib = 512;
    const HeifLibrary* heif = heif_library();
    if (!heif)
        throw UnsupportedPicture(std::string(format) + " (libheif is not installed)");
    const std::string bytes = read_file(path, limit_mib);
    try {
        HeifReader(*heif, format, intake).read(bytes);
    } catch (const BadInput& error) {
        if (error.fault() != BadInput::Fault::too_large && Outline(bytes).is_cut_short)
            throw cut_short();
        throw;
    }
}

} // namespace

void read_heic(const Path& path, Intake& intake) {
    read_heif(path, "HEIC", intake);
}

void read_avif(const Path& path, Intake& intake) {
    read_heif(path, "AVIF", intake);
}

} // namespace igroteka
