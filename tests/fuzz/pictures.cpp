#include "engine/core/lent_files.hpp"
#include "engine/picture/decode.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/opened_picture.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {
namespace {

bool reads_picture(std::string_view input) {
    static const TempFolder folder;
    const Path file = folder / "picture";
    overwrite(file, input);
    const auto decode = [&] {
        const Cell size = picture_size(file);
        const std::int64_t pixels = std::int64_t{size.x} * size.y;
        expect(size.x > 0 && size.y > 0 && pixels <= most_picture_pixels, "a size is within the limits");
        // A large one would only be slow. Small ones are scaled down, to cover that too.
        if (pixels <= 100'000)
            decode_picture(file, {}, 500, Cancel());
    };
    return refusal(decode).empty();
}

std::vector<std::string> picture_seeds() {
    std::vector<std::string> pictures;
    for (const auto& file : std::filesystem::directory_iterator(sample("pictures")))
        pictures.push_back(content_of(file.path()));
    std::sort(pictures.begin(), pictures.end());
    return pictures;
}

/// A changed code seldom gets past its check, so an input that is no JPEG is the body of the sample's code.
std::string as_puzzle_file(std::string_view input) {
    if (input.starts_with('\xff'))
        return std::string(input);
    const std::string code = code_around(input.substr(0, 200));
    std::string file = content_of(sample("pictures/plain.jpg"));
    return file.insert(2, std::string("\xff\xfe\0", 3) + static_cast<char>(code.size() + 2) + code);
}

bool reads_puzzle(std::string_view input) {
    static const TempFolder folder;
    static const std::array kinds{find_kind("jigsaw"), find_kind("sliding")};
    const Path file = folder / "puzzle";
    overwrite(file, as_puzzle_file(input));
    std::optional<SharedGame> puzzle;
    refusal([&] {
        if (const Cell size = picture_size(file); std::int64_t{size.x} * size.y <= 100'000)
            puzzle = import_picture(PictureLibrary(), lend_file(file), kinds, Cancel()).puzzle;
    });
    if (!puzzle)
        return false;
    const std::string picture = PictureChoice::in(puzzle->choice).picture;
    expect(find_painting(picture) || PictureLibrary().file_of(picture) == file, "it names no other file");
    exercise(puzzle->kind->start(puzzle->choice, 0));
    return true;
}

std::vector<std::string> puzzle_seeds() {
    return {content_of(sample("puzzles/jigsaw-v1.igroteka-puzzle")),
            "sliding,both,5,picture=enclosed,shape=3x2,size=4x3",
            "jigsaw,classic,z,crop=0%2c0%2c5000%2c5000%2c90,picture=tiles,pieces=6,shape=3x2"};
}

} // namespace

const FuzzTarget picture_target{"pictures", reads_picture, picture_seeds};
const FuzzTarget puzzle_target{"puzzles", reads_puzzle, puzzle_seeds};

} // namespace igroteka::test
