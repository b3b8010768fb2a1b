#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/picture/decode.hpp"
#include "engine/picture/scaler.hpp"
#include "engine/storage/listing.hpp"
#include "game/pictures/library.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

TEST_CASE("A dropped photo is cropped, played, and kept when the original goes") {
    const TempFolder folder;
    overwrite(folder / "кот.jpg", content_of(sample("pictures/plain.jpg")));
    Driver driver({all_kinds()[0]}, folder / "data");
    driver.drop(folder / "кот.jpg");
    std::filesystem::remove(folder / "кот.jpg");
    const Rect picture = driver.app.ui().box_of(key_of("crop")).value_or(Rect{}).inset(12);
    driver.drag({picture.right(), picture.centre().y}, picture.centre());
    driver.key(SDLK_RETURN);
    driver.finish_loading();
    CHECK(std::string(driver.match().kind().name) == "jigsaw");
    const PictureChoice choice = PictureChoice::in(driver.match().choice());
    CHECK(std::abs(choice.crop.w - 5000) < 20);
    CHECK(std::abs(choice.aspect() - 0.75F) < 0.04F);
    CHECK(driver.shows(key_of("board")));
    CHECK(driver.shell().notices().waiting().empty());
}

TEST_CASE("A turned picture is the picture turned, whatever its file's own orientation") {
    const PictureLibrary library;
    for (const std::string& picture : {lend_file(sample("pictures/deep.png")), lend_file(sample("pictures/turned.tif")),
                                       lend_file(sample("pictures/exif-last.png"))}) {
        Crop crop{2500, 0, 7500, 5000};
        const Image part = library.load({picture, crop}, 10'000, Cancel());
        for (int turns = 1; turns < 4; ++turns) {
            crop = turned_clockwise(crop);
            const Image image = library.load({picture, crop}, 10'000, Cancel());
            CHECK(image.pixels == turned(part, turns).pixels);
            const PictureChoice choice = PictureChoice::of(picture, library.size_of(picture), crop);
            CHECK(choice.shape.x * image.height == choice.shape.y * image.width);
            CHECK((PictureChoice::in({.options = choice.options()}) == choice));
        }
    }
    CHECK(mentions(refusal([] { PictureChoice::in({.options = {{"crop", "0,0,10,10,45"}}}); }), "90, 180 or 270"));
}

TEST_CASE("The crop step turns a picture, gives it an upright shape, and warns that it is too small") {
    const TempFolder folder;
    overwrite(folder / "small.png", encode_png(Image(300, 200, 0xff808080)));
    Driver driver({find_kind("jigsaw")}, folder / "data", {900, 700});
    driver.profile.settings().set("jigsaw.pieces", 48);
    driver.drop(folder / "small.png");
    CHECK_FALSE(driver.shows(key_of("too small")));
    driver.click(key_of("turn picture"));
    driver.click(key_of(key_of("shape"), 5));
    driver.profile.settings().set("jigsaw.pieces", 100);
    driver.finish_loading();
    CHECK(driver.shows(key_of("too small")));
    driver.key(SDLK_RETURN);
    const PictureChoice choice = PictureChoice::in(driver.match().choice());
    CHECK(choice.crop.turns == 1);
    CHECK(choice.crop.h == Crop::whole);
    CHECK(std::abs(choice.aspect() - 9.F / 16) < 0.01F);
}

TEST_CASE("Enter starts the puzzle while the arrows are on the crop's frame") {
    const TempFolder folder;
    Driver driver({all_kinds()[0]}, folder.path(), {900, 700});
    driver.drop(sample("pictures/plain.jpg"));
    driver.key(SDLK_RIGHT);
    driver.key(SDLK_RETURN);
    CHECK(driver.current() == Screen::game);
    CHECK(driver.match().kind().name == "jigsaw");
}

TEST_CASE("A picture that cannot be opened is named, and is not kept") {
    const TempFolder folder;
    Driver driver({all_kinds()[0]}, folder / "data", {360, 480});
    overwrite(folder / "a.jxl", "\xff\x0a");
    overwrite(folder / "b.jpg", content_of(sample("pictures/plain.jpg")).substr(0, 320));
    for (const auto& [file, word] : {std::pair("a.jxl", "JPEG XL"), std::pair("b.jpg", "b.jpg")}) {
        driver.drop(folder / file);
        CHECK(mentions(driver.shell().notices().waiting().back(), word));
        CHECK(driver.clipped_labels().empty());
    }
    CHECK(PictureLibrary(folder_storage(folder / "data")).own().empty());
}

TEST_CASE("Photos that are dropped together are all kept, and a file that is none is named") {
    const TempFolder folder;
    Driver driver({all_kinds()[0]}, folder / "data");
    overwrite(folder / "notes.txt", "milk");
    driver.drop_all({sample("pictures/plain.jpg"), folder / "notes.txt", sample("pictures/deep.png")});
    CHECK(PictureLibrary(folder_storage(folder / "data")).own().size() == 2);
    CHECK(mentions(driver.shell().notices().waiting().front(), "notes.txt"));
}

TEST_CASE("A puzzle whose picture has gone says so, and can still be played") {
    Driver driver({find_kind("sliding"), {}, {{"picture", "own:0123456789abcdef"}}});
    driver.finish_loading();
    CHECK(driver.shell().notices().waiting().size() == 1);
    CHECK(driver.shows(key_of("board")));
}

TEST_CASE("The picker walks into a folder and opens a picture, with no label cut short") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480});
    const TempFolder folder;
    std::filesystem::create_directories(folder / "photos/лето");
    overwrite(folder / "photos/лето/море.png", content_of(sample("pictures/deep.png")));
    Driver driver({find_kind("sliding"), "numbers"}, folder / "data", size);
    driver.profile.settings().set("pictures.folder", utf8_of(folder / "photos"));
    driver.show(Screen::chooser);
    for (const Id step : {key_of("add picture"), key_of("entry", 0), key_of("entry", 0),
                          key_of(key_of("which game"), 0), key_of("start")}) {
        driver.wait(1, 1);
        for (const Language& language : languages()) {
            set_language(language.code);
            driver.finish_loading();
            INFO(driver.clipped_labels());
            CHECK(driver.clipped_labels().empty());
        }
        driver.click(step);
    }
    CHECK((PictureChoice::in(driver.match().choice()).shape == Cell{3, 2}));
}

TEST_CASE("An arrow pressed while the picture loads leaves the keys with the puzzle") {
    Driver driver({find_kind(GENERATE("sliding", "jigsaw"))});
    driver.key(SDLK_LEFT);
    CHECK(driver.app.ui().focus() == no_widget);
}

TEST_CASE("A folder is listed in the order that a person expects") {
    const TempFolder folder;
    for (const char* name : {"img10", "IMG2", "Яблоко", "арбуз", ".hidden"})
        overwrite(folder / name, "x");
    std::string names;
    for (const Path& file : list_folder(
                                folder.path(), [](const Path& /*file*/) { return true; }, Cancel())
                                .files)
        names += utf8_of(file.filename()) + " ";
    CHECK(names == "IMG2 img10 арбуз Яблоко ");
}

TEST_CASE("The picture on the board cannot be removed, even before the first move") {
    const TempFolder folder;
    Driver driver({find_kind("jigsaw")}, folder.path(), {900, 700});
    driver.drop(sample("pictures/plain.jpg"));
    driver.key(SDLK_RETURN);
    const Id card = key_of("picture", PictureChoice::in(driver.match().choice()).picture);
    const auto offers_bin = [&] {
        driver.show(Screen::chooser);
        driver.finish_loading();
        REQUIRE(driver.shows(card));
        return driver.shows(key_of(card, "bin"));
    };
    CHECK_FALSE(offers_bin());
    driver.launch({find_kind("jigsaw"), "classic", {{"picture", "whale"}, {"shape", "4x3"}}});
    CHECK(offers_bin());
}

TEST_CASE("A simple picture is set up for a child") {
    Driver driver({find_kind("jigsaw")}, {}, {900, 1900});
    driver.show(Screen::chooser);
    driver.finish_loading();
    driver.click(key_of("picture", "whale"));
    driver.finish_loading();
    driver.key(SDLK_RETURN);
    CHECK(driver.match().choice().mode == "child");
}

} // namespace igroteka::test
