#include "engine/picture/formats/readers.hpp"

#include <libexif/exif-data.h>

#include <map>

namespace igroteka {

void read_picture_as(std::string_view format, const Path& file, Intake& intake) {
    static const std::map<std::string_view, void (*)(const Path&, Intake&)> readers{
        {"JPEG", read_jpeg}, {"PNG", read_png},   {"WebP", read_webp}, {"GIF", read_gif},
        {"BMP", read_bmp},   {"TIFF", read_tiff}, {"AVIF", read_avif}, {"HEIC", read_heic}};
    readers.at(format)(file, intake);
}

int exif_orientation(std::string_view exif) {
    constexpr std::string_view prefix("Exif\0\0", 6);
    const std::string block = std::string(exif.starts_with(prefix) ? "" : prefix).append(exif);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                                static_cast<unsigned>(block.size())),
        &exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
}

} // namespace igroteka
