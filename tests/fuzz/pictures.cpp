#include "engine/picture/decode.hpp"
#include "tests/fuzz/targets.hpp"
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

} // namespace

const FuzzTarget picture_target{"pictures", reads_picture, picture_seeds};

} // namespace igroteka::test
