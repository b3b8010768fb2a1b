#include "engine/picture/decode.hpp"
#include "game/pictures/library.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/pictures/puzzle_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {
namespace {

const Path& sample_puzzle() {
    static const Path file = sample("puzzles/jigsaw-v1.igroteka-puzzle");
    return file;
}

void receive_puzzle(Driver& driver, const Path& file) {
    driver.drop(file);
    driver.settle();
    driver.finish_loading();
    driver.settle();
}

Path sent_puzzle(Driver& driver, const TempFolder& folder) {
    driver.platform.downloads = folder.path();
    send_puzzle(driver.match(), driver.shell());
    driver.settle();
    return folder.files(puzzle_extension).at(0);
}

/// The most that any channel differs, in the middle of each quarter.
int difference_of_quarters(const Image& one, const Image& other) {
    int most = 0;
    for (const Cell place : {Cell{1, 1}, Cell{3, 1}, Cell{1, 3}, Cell{3, 3}}) {
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto channel = [&](const Image& image) {
                return static_cast<int>(image.row(image.height * place.y / 4)[image.width * place.x / 4] >> shift &
                                        255U);
            };
            most = std::max(most, std::abs(channel(one) - channel(other)));
        }
    }
    return most;
}

} // namespace

TEST_CASE("A sent puzzle starts the same on another machine, and holds nothing else of the photo's file") {
    const std::string game = GENERATE("jigsaw", "sliding");
    const TempFolder folder;
    const std::string secret = "GPS 55.7558 37.6173 Nikon";
    std::string photo = content_of(sample("pictures/plain.jpg"));
    photo.insert(2, std::string("\xff\xe1\0", 3) + static_cast<char>(secret.size() + 2) + secret);
    overwrite(folder / "my house.jpg", photo + secret);
    const PictureLibrary library(folder_storage(folder / "sender"));
    const std::string own = library.add(folder / "my house.jpg", Cancel());
    const PictureChoice picture = PictureChoice::of(own, library.size_of(own), {0, 1000, 10000, 8000, 1});
    Driver sender({find_kind(game), {}, picture.options()}, folder / "sender");
    const Path file = sent_puzzle(sender, folder);
    for (const std::string& hidden : {secret, own.substr(4), std::string("house"), std::string("Exif")})
        CHECK_FALSE(mentions(content_of(file) + utf8_of(file.filename()), hidden));

    Driver receiver({all_kinds()[0]}, folder / "receiver");
    receive_puzzle(receiver, file);
    REQUIRE(receiver.current() == Screen::game);
    Choice expected = sender.match().choice();
    const PictureChoice got = PictureChoice::in(receiver.match().choice());
    for (const auto& [name, value] : PictureChoice{got.picture, {}, picture.shape}.options())
        expected.options[name] = value;
    CHECK(print_code(receiver.match().kind(), receiver.match().choice()) == print_code(*find_kind(game), expected));
    std::filesystem::remove(file);
    const Image before = library.load(picture, 10'000, Cancel());
    const Image after = PictureLibrary(receiver.profile.storage()).load(got, 10'000, Cancel());
    CHECK((after.width == before.width && after.height == before.height));
    CHECK(difference_of_quarters(before, after) < 12);
}

TEST_CASE("The released puzzle file opens, and opening it again goes on with that game") {
    const TempFolder folder;
    Driver driver({all_kinds()[0]}, folder / "data");
    receive_puzzle(driver, sample_puzzle());
    const Choice choice = driver.match().choice();
    CHECK(choice.seed == 7);
    CHECK(choice.options.at("pieces") == "12");
    CHECK(choice.options.at("cut") == "wavy");
    CHECK((PictureChoice::in(choice).shape == Cell{2, 3}));
    driver.match().run_line("turn 0");
    REQUIRE(driver.match().turns() == 1);
    driver.launch({all_kinds()[0]});
    receive_puzzle(driver, sample_puzzle());
    CHECK(driver.match().turns() == 1);
}

TEST_CASE("A puzzle of a built-in picture is sent with it, but adds no copy to the library") {
    const TempFolder folder;
    const PictureChoice picture = PictureChoice::of("tiles", {4000, 3000}, {0, 0, 5000, 5000, 3});
    const Choice choice{"picture", picture.options(), 5};
    overwrite(folder / "a.bin", print_puzzle_file(*find_kind("sliding"), choice, 5000, PictureLibrary(), Cancel()));
    Driver driver({all_kinds()[0]}, folder / "data");
    receive_puzzle(driver, folder / "a.bin");
    CHECK((PictureChoice::in(driver.match().choice()) == picture));
    CHECK(PictureLibrary(driver.profile.storage()).own().empty());
}

TEST_CASE("A damaged puzzle file gives its picture if it can, and says what is wrong") {
    const TempFolder folder;
    std::string bytes = content_of(sample_puzzle());
    overwrite(folder / "short.igroteka-puzzle", bytes.substr(0, bytes.size() - 60));
    overwrite(folder / "changed.igroteka-puzzle", bytes.replace(bytes.find("pieces=12"), 9, "pieces=13"));
    Driver driver({all_kinds()[0]}, folder / "data");
    set_language("en");
    receive_puzzle(driver, folder / "short.igroteka-puzzle");
    CHECK(mentions(driver.shell().notices().waiting().back(), "cut short"));
    receive_puzzle(driver, folder / "changed.igroteka-puzzle");
    CHECK(mentions(driver.shell().notices().waiting().back(), "only its picture"));
    CHECK(driver.shows(key_of("crop")));
}

TEST_CASE("A puzzle file that has since been cropped is not stretched") {
    CHECK((PictureChoice::in(read_puzzle_file(sample_puzzle(), {500, 500}, all_kinds())->choice).shape == Cell{1, 1}));
    CHECK_FALSE(read_puzzle_file(sample("pictures/plain.jpg"), {48, 32}, all_kinds()));
}

} // namespace igroteka::test
