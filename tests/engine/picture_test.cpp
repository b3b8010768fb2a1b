#include "engine/core/random.hpp"
#include "engine/picture/coverage.hpp"
#include "engine/picture/decode.hpp"
#include "engine/picture/scaler.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/library.hpp"
#include "tests/support/blank_pieces.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

#include <ctime>
#include <map>

namespace igroteka::test {
namespace {

using namespace std::string_literals;

constexpr std::array<std::uint32_t, 4> quarter_colours{0xc03020, 0x30a040, 0x2040b0, 0xe0d030};

/// Which of the samples' four colours is in each quarter of a picture, in reading order; '?' for another.
std::string quarters_of(const Image& image) {
    std::string found;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const std::uint32_t pixel =
            image.row(image.height * (1 + quarter / 2 * 2) / 4)[image.width * (1 + quarter % 2 * 2) / 4];
        const auto like = std::find_if(quarter_colours.begin(), quarter_colours.end(), [pixel](std::uint32_t colour) {
            const auto apart = [&](unsigned shift) {
                return std::abs(static_cast<int>(pixel >> shift & 255U) - static_cast<int>(colour >> shift & 255U));
            };
            return pixel >> 24U == 255 && std::max({apart(0), apart(8), apart(16)}) < 10;
        });
        found += "0123?"[like - quarter_colours.begin()];
    }
    return found;
}

Image decoded(const Path& file, Crop crop = {}, std::int64_t most_pixels = 1'000'000) {
    return decode_picture(file, crop, most_pixels, Cancel());
}

Path picture_sample(const std::string& name) {
    return sample("pictures/" + name);
}

const std::vector<std::string> quartered_samples{"plain.jpg",
                                                 "progressive.jpg",
                                                 "cmyk.jpg",
                                                 "blue-first-profile.jpg",
                                                 "interlaced.png",
                                                 "deep.png",
                                                 "exif-last.png",
                                                 "interlaced.gif",
                                                 "plain.bmp",
                                                 "run-length.bmp",
                                                 "turned.tif",
                                                 "tiled.tif",
                                                 "lossy.webp",
                                                 "animated.webp",
                                                 "plain.heic",
                                                 "exif-only.heic",
                                                 "turned-with-exif.avif",
                                                 "wide-gamut.avif",
                                                 "turned.avif",
                                                 "hdr.avif",
                                                 "blue-first-profile.avif"};

} // namespace

TEST_CASE("A colour profile of no known space is passed over") {
    const TempFolder folder;
    std::string bytes = content_of(picture_sample("blue-first-profile.jpg"));
    bytes.at(bytes.find("RGB XYZ ")) = '\xf0';
    overwrite(folder / "odd.jpg", bytes);
    CHECK(decoded(folder / "odd.jpg").width == 48);
}

TEST_CASE("A picture opens upright and in its true colours, whatever its format and name") {
    const TempFolder folder;
    for (const std::string& name : quartered_samples) {
        INFO(name);
        overwrite(folder / "фото.txt", content_of(picture_sample(name)));
        CHECK((picture_size(folder / "фото.txt") == Cell{48, 32}));
        CHECK(quarters_of(decoded(folder / "фото.txt")) == "0123");
        const Image small = decoded(folder / "фото.txt", {}, 96);
        CHECK(small.width == 12);
        CHECK(quarters_of(small) == "0123");
        CHECK(quarters_of(decoded(folder / "фото.txt", {5000, 0, 5000, 10000})) == "1133");
    }
}

TEST_CASE("All eight EXIF orientations are turned upright before the crop") {
    const std::array<std::string, 8> expected{"0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"};
    const TempFolder folder;
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                 orientation + std::string(6, 0);
        overwrite(folder / "x", content_of(picture_sample("plain.jpg")).insert(2, exif));
        const Image image = decoded(folder / "x");
        CHECK(image.width == (orientation < 5 ? 48 : 32));
        CHECK(quarters_of(image) == expected[orientation - 1]);
        CHECK(quarters_of(decoded(folder / "x", {5000, 0, 5000, 5000})) ==
              std::string(4, expected[orientation - 1][1]));
    }
}

TEST_CASE("Transparency goes over a plain ground") {
    for (const char* name : {"clear.png", "clear.gif", "clear.tif", "clear.webp", "clear.avif"})
        CHECK(decoded(picture_sample(name)).pixels == std::vector<std::uint32_t>(64, 0xfff2eee4));
}

TEST_CASE("A picture cut short anywhere is refused, or else is whole") {
    const TempFolder folder;
    for (const std::string& name : quartered_samples) {
        const std::string bytes = content_of(picture_sample(name));
        const Image whole = decoded(picture_sample(name));
        for (std::size_t length = 0; length < bytes.size(); length += 1 + (bytes.size() - length) / 12) {
            INFO(name << " " << length);
            overwrite(folder / "x", bytes.substr(0, length));
            if (Image image; refusal([&] { image = decoded(folder / "x"); }).empty())
                CHECK((image.pixels == whole.pixels || name == "turned.tif" || name == "exif-last.png"));
        }
    }
    const std::string jpeg = content_of(picture_sample("plain.jpg"));
    overwrite(folder / "x", jpeg.substr(0, jpeg.size() - 20));
    CHECK(refusal([&] { decoded(folder / "x"); }) == "is cut short");
}

TEST_CASE("A JPEG that lacks only its end marker opens, whatever follows it") {
    const TempFolder folder;
    for (const char* name : {"plain.jpg", "progressive.jpg", "cmyk.jpg"}) {
        const std::string jpeg = content_of(picture_sample(name));
        for (const std::string& tail : {""s, "\xff"s, std::string(100, 0), jpeg, "\xff\x75 a camera's own notes"s}) {
            INFO(name << " " << tail.size());
            overwrite(folder / "x", jpeg.substr(0, jpeg.size() - 2) + tail);
            CHECK(decoded(folder / "x").pixels == decoded(picture_sample(name)).pixels);
        }
    }
}

TEST_CASE("A photo in tiles, or with a thumbnail, opens at the size that is asked for") {
    for (const char* name : {"tiled.avif", "thumbnail.heic"})
        for (const int width : {256, 128, 32}) {
            INFO(name << " " << width);
            const Image image = decoded(picture_sample(name), {}, width * width / 2);
            CHECK(image.width == width);
            CHECK(quarters_of(image) == "0123");
        }
}

TEST_CASE("Huge, foreign and unsupported files are refused with their cause") {
    const TempFolder folder;
    const auto cause = [&](const std::string& bytes) {
        overwrite(folder / "x", bytes);
        return refusal([&] { decoded(folder / "x"); });
    };
    std::string jpeg = content_of(picture_sample("plain.jpg"));
    CHECK(mentions(cause(jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "u0u0")),
                   "30000 x 30000 pixels, beyond the limit of 210"));
    CHECK(mentions(cause(content_of(picture_sample("plain.bmp")).replace(18, 8, "0u\0\0000u\0\0"s)), "210 megapixels"));
    CHECK(mentions(cause(content_of(picture_sample("interlaced.gif")).replace(6, 4, "0u0u")), "210 megapixels"));
    std::string avif = content_of(picture_sample("hdr.avif"));
    CHECK(mentions(cause(avif.replace(avif.find("ispe") + 8, 8, "\0\0u0\0\0u0"s)), "210 megapixels"));
    CHECK(cause(content_of(picture_sample("plain.heic")).substr(0, 200)) == "is cut short");
    CHECK(cause(content_of(picture_sample("tiled.avif")).substr(0, 700)) == "is cut short");
    CHECK(mentions(cause("\xff\x0a"), "JPEG XL format"));
    CHECK(mentions(cause("%PDF-1.4"), "as JPEG or PNG"));
    CHECK(mentions(cause("BMW is not a bitmap, whatever it begins with"), "is not a JPEG"));
    CHECK(cause("") == "is empty");
    CHECK(mentions(refusal([&] { decoded(folder.path()); }), "cannot be read"));
}

TEST_CASE("Decoding and painting stop when cancelled") {
    Cancel cancel;
    cancel.request();
    for (const std::string& name : quartered_samples)
        CHECK_THROWS_AS(decode_picture(picture_sample(name), {}, 1000, cancel), Cancelled);
    for (const Painting& painting : gallery())
        CHECK_THROWS_AS(painting.paint(64, cancel), Cancelled);
}

TEST_CASE("Scaling keeps a flat colour, and averages a fine pattern") {
    for (const Cell size : {Cell{1, 1}, Cell{7, 90}, Cell{40, 30}, Cell{100, 3}})
        CHECK(scaled(Image(40, 30, 0xff123456), {0, 0, 40, 30}, size).pixels ==
              Image(size.x, size.y, 0xff123456).pixels);
    Image stripes(64, 4);
    for (std::size_t index = 0; index < stripes.pixels.size(); index += 2)
        stripes.pixels[index] = 200;
    CHECK(scaled(stripes, {0, 0, 64, 4}, {8, 1}).pixels[4] == 100);
    CHECK(halved(stripes).pixels[4] == 100);
}

TEST_CASE("Coverage is the polygon's area, also where it is clipped") {
    Coverage coverage;
    coverage.draw(std::array{Point{-4, 0}, Point{4, 0}, Point{-4, 8}}, 8, 8);
    float area = 0;
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 8; ++x)
            area += coverage.row(y)[x];
    CHECK(std::abs(area - 8) < 0.001F);
    CHECK(std::abs(coverage.row(0)[3] - 0.5F) < 0.001F);
}

TEST_CASE("A piece counts as nearly one colour in spite of noise or a gentle gradient, but not with stripes") {
    Image picture(440, 88);
    Random dice(1);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const std::array greys{128, 88 + dice.below(80), 110 + y / 4, x / 16 % 2 == 0 ? 110 : 150,
                                   y < 30 ? 90 : 128};
            picture.row(y)[x] = greys[x / 88] * 0x010101U;
        }
    }
    CHECK(std::abs(blank_share(picture, {5, 1}) - 0.6) < 0.01);
}

TEST_CASE("Under 2% of a built-in picture's thousand pieces are nearly one colour") {
    for (const Painting& painting : gallery()) {
        INFO(painting.name);
        CHECK(blank_share(painting.paint(800, Cancel()), {36, 28}) < 0.02);
    }
}

TEST_CASE("The figures of the built-in pictures, at their full size", "[.]") {
    for (const Painting& painting : gallery()) {
        const std::clock_t start = std::clock();
        const Image image = painting.paint(painting.widest, Cancel());
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const double blank = blank_share(image, {36, 28});
        WARN(painting.name << ": " << seconds << " s of processor time, " << 100 * blank << "% blank");
        CHECK(blank < 0.02);
    }
}

TEST_CASE("The next built-in picture is of the same sort") {
    CHECK(std::string(next_painting("birches").name) == "town");
    CHECK(std::string(next_painting("whale").name) == "kitten");
    CHECK(std::string(next_painting("own:0123456789abcdef").name) == "town");
}

TEST_CASE("Every compiler throws the same dice for the built-in pictures") {
    // Rounding moves a fingerprint by a few units, and dice thrown in another order by hundreds. The fractal has no
    // dice, and magnifies rounding.
    const std::map<std::string_view, int> fingerprints{
        {"town", -7571},    {"balloons", 2345}, {"rose-window", 12463}, {"reef", -30},   {"folk", -3458},
        {"garden", -5169},  {"tiles", 4882},    {"birches", 6982},      {"pond", 1268},  {"lake", -1411},
        {"lavender", 2713}, {"kitten", -1358},  {"train", 3648},        {"whale", -7842}};
    for (const Painting& painting : gallery()) {
        if (painting.name == "fractal")
            continue;
        const Image image = painting.paint(160, Cancel());
        Random signs(1);
        int fingerprint = 0;
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                fingerprint += (2 * signs.below(2) - 1) * static_cast<int>(image.row(y)[x] >> 8U & 0xffU);
        INFO(painting.name << " " << fingerprint);
        CHECK(std::abs(fingerprint - fingerprints.at(painting.name)) < 60);
    }
}

TEST_CASE("The library keeps one copy of a picture, which outlives the original") {
    const TempFolder folder;
    const PictureLibrary library(folder_storage(folder / "data"));
    overwrite(folder / "дача.jpg", content_of(picture_sample("plain.jpg")));
    const std::string name = library.add(folder / "дача.jpg", Cancel());
    CHECK(library.add(picture_sample("plain.jpg"), Cancel()) == name);
    std::filesystem::remove(folder / "дача.jpg");
    CHECK(library.own() == std::vector{name});
    CHECK(utf8_of(library.file_of(name).stem()) == "дача");
    CHECK(quarters_of(library.load({name}, 10000, Cancel())) == "0123");
    library.remove(name);
    CHECK_FALSE(refusal([&] { library.load({name}, 10000, Cancel()); }).empty());
}

TEST_CASE("A panorama is trimmed to ten times its height") {
    const PictureChoice choice = PictureChoice::of("x", {4000, 100});
    CHECK((choice.shape == Cell{10, 1}));
    CHECK((choice.crop == Crop{3750, 0, 2500, 10000}));
    CHECK((PictureChoice::in({.options = choice.options()}).crop == choice.crop));
}

} // namespace igroteka::test
