#include "game/pictures/library.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/lent_files.hpp"
#include "engine/core/utf8.hpp"
#include "engine/picture/decode.hpp"
#include "engine/picture/scaler.hpp"
#include "game/pictures/gallery/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace igroteka {
namespace {

Path folder_of(std::string_view picture) {
    return Path(PictureLibrary::folder) / picture.substr(PictureLibrary::own_prefix.size());
}

Image paint_part(const Painting& painting, Crop crop, std::int64_t most_pixels, const Cancel& cancel) {
    const double widest = painting.widest;
    const double part = static_cast<double>(crop.w) * crop.h / Crop::whole / Crop::whole;
    const double width = std::clamp(std::sqrt(static_cast<double>(most_pixels) / part * 4 / 3), 16.0, widest);
    Image whole = painting.paint(static_cast<int>(width) / 4 * 4, cancel);
    if (crop == Crop{})
        return whole;
    const auto at = [](int side, int place) { return side * place / Crop::whole; };
    const Cell size{std::max(1, at(whole.width, crop.w)), std::max(1, at(whole.height, crop.h))};
    return scaled(whole,
                  {static_cast<float>(at(whole.width, crop.x)), static_cast<float>(at(whole.height, crop.y)),
                   static_cast<float>(size.x), static_cast<float>(size.y)},
                  size);
}

} // namespace

bool PictureLibrary::is_own(std::string_view picture) {
    return picture.starts_with(own_prefix) && picture.size() == own_prefix.size() + 16 &&
           picture.find_first_not_of("0123456789abcdef", own_prefix.size()) == std::string_view::npos;
}

std::string PictureLibrary::own_name(std::uint64_t checksum) {
    return fmt::format("{}{:016x}", own_prefix, checksum);
}

Path PictureLibrary::copy_of(std::string_view picture) const {
    for (const Storage::Entry& entry : storage_ ? storage_->list(folder_of(picture)) : std::vector<Storage::Entry>())
        if (entry.name.extension() != ".writing" && !picture_format_of(storage_->file_of(entry.name)).empty())
            return entry.name;
    return {};
}

std::vector<std::string> PictureLibrary::own() const {
    std::vector<std::string> names;
    for (const Storage::Entry& entry : storage_ ? storage_->list(folder) : std::vector<Storage::Entry>())
        if (std::string name = std::string(own_prefix) + utf8_of(entry.name.filename());
            is_own(name) && !copy_of(name).empty())
            names.push_back(std::move(name));
    std::reverse(names.begin(), names.end());
    return names;
}

std::string PictureLibrary::add(const Path& file, const Cancel& cancel) const {
    const auto sum_of = [&](const Path& path) {
        std::uint64_t sum = empty_checksum;
        read_blocks(path, [&](std::string_view block) {
            cancel.throw_if_requested();
            sum = checksum(block, sum);
        });
        return sum;
    };
    const std::uint64_t sum = sum_of(file);
    std::string picture = own_name(sum);
    if (!storage_) {
        lend_file_as(picture, file);
        return picture;
    }
    const auto lock = storage_->lock(folder);
    // Adding it again also mends a damaged copy.
    if (const Path copy = copy_of(picture); copy.empty())
        storage_->copy_in(file,
                          folder_of(picture) / (file.filename().native().size() < 200 ? file.filename() : "picture"));
    else if (sum_of(storage_->file_of(copy)) != sum)
        storage_->copy_in(file, copy);
    return picture;
}

void PictureLibrary::remove(std::string_view picture) const {
    if (is_own(picture) && storage_)
        storage_->remove(folder_of(picture));
}

Path PictureLibrary::file_of(std::string_view picture) const {
    if (const Path copy = is_own(picture) ? copy_of(picture) : Path(); !copy.empty())
        return storage_->file_of(copy);
    if (const std::optional<Path> original = lent_file(picture))
        return *original;
    throw BadInput("is not in this library", BadInput::Fault::unreadable);
}

std::string PictureLibrary::file_title(std::string_view picture) const {
    return find_painting(picture) ? "" : printable(utf8_of(file_of(picture).stem()), 80);
}

Cell PictureLibrary::size_of(std::string_view picture) const {
    return find_painting(picture) ? Cell{4000, 3000} : picture_size(file_of(picture));
}

Image PictureLibrary::load(const PictureChoice& choice, std::int64_t most_pixels, const Cancel& cancel) const {
    if (const Painting* painting = find_painting(choice.picture)) {
        Crop unturned = choice.crop;
        while (unturned.turns != 0)
            unturned = turned_clockwise(unturned);
        return turned(paint_part(*painting, unturned, most_pixels, cancel), choice.crop.turns);
    }
    return decode_picture(file_of(choice.picture), choice.crop, most_pixels, cancel);
}

} // namespace igroteka
