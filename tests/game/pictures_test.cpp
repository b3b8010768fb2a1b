#include "engine/language/language.hpp"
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
    overwrite(folder / "photos/лето/no ending", content_of(sample("pictures/deep.png")));
    Driver driver({find_kind("sliding"), "numbers"}, folder / "data", size);
    driver.profile.settings().set("pictures.folder", utf8_of(folder / "photos"));
    for (const Id step : {key_of("choose"), key_of("add picture"), key_of("entry", 0), key_of("entry", 0),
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

} // namespace igroteka::test
