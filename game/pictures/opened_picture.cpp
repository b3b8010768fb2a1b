#include "game/pictures/opened_picture.hpp"

#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/puzzle_file.hpp"

namespace igroteka {

OpenedPicture open_picture(const PictureLibrary& library, const std::string& picture, const Cancel& cancel) {
    constexpr std::int64_t preview_pixels = 700'000;
    return {picture, library.size_of(picture), library.load({picture}, preview_pixels, cancel)};
}

OpenedPicture import_picture(const PictureLibrary& library, const std::string& lent, GameKinds kinds,
                             const Cancel& cancel) {
    OpenedPicture opened = open_picture(library, lent, cancel);
    const Path file = library.file_of(lent);
    try {
        opened.puzzle = read_puzzle_file(file, opened.pixels, kinds);
    } catch (const BadInput& error) {
        opened.code_fault = error.fault();
    }
    if (opened.puzzle && find_painting(PictureChoice::in(opened.puzzle->choice).picture))
        return opened;
    try {
        opened.picture = library.add(file, cancel);
    } catch (const std::system_error&) {
        opened.picture = PictureLibrary().add(file, cancel);
        opened.only_lent = library.copy_of(opened.picture).empty();
    }
    if (opened.puzzle)
        opened.puzzle->choice.options["picture"] = opened.picture;
    return opened;
}

} // namespace igroteka
