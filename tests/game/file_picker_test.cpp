#include "engine/core/folders.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/desktop/folder_contents.hpp"
#include "game/pictures/library.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"

#include <atomic>

namespace igroteka::test {
namespace {

bool is_named_jpeg(const Path& file) {
    return extension_of(file) == ".jpg";
}

void write_aged(const Path& file, std::string_view bytes, int days) {
    std::filesystem::create_directories(file.parent_path());
    overwrite(file, bytes);
    std::filesystem::last_write_time(file,
                                     std::filesystem::file_time_type::clock::now() - days * std::chrono::hours(24));
}

std::string names_matching(const FolderContents& contents, std::string_view query, FileOrder order) {
    std::string names;
    for (const FolderEntry* entry : matching(contents, query, order))
        names += entry->name + (entry->wanted ? " " : "? ");
    return names;
}

void open_picture_picker(Driver& driver, const Path& folder) {
    driver.profile.settings().set("pictures.folder", utf8_of(folder));
    driver.show(Screen::chooser);
    driver.key(SDLK_o, Modifiers::command);
    driver.finish_loading();
}

std::atomic<bool> drive_answers;
std::atomic<bool> drive_is_asked;

/// As a drive that hangs at one file.
bool hangs_at_slow_file(const Path& file) {
    drive_is_asked = drive_is_asked || file.stem() == "slow";
    while (file.stem() == "slow" && !drive_answers)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return true;
}

class SlowPickerPage final : public GamePage {
public:
    SlowPickerPage(Platform& platform, const Path& start) : picker_(platform.pick_file({hangs_at_slow_file, start})) {}

    std::string_view title() const override { return {}; }
    void frame(Ui& ui, const Rect& area) override { picker_->frame(ui, area); }

private:
    std::unique_ptr<FilePicker> picker_;
};

} // namespace

TEST_CASE("The picker sorts files by newest or by name, and searches the folders within") {
    const TempFolder folder;
    write_aged(folder / "img10.jpg", "", 1);
    write_aged(folder / "img2.jpg", "", 3);
    write_aged(folder / "Кот.jpg", "", 2);
    write_aged(folder / "notes.doc", "", 4);
    write_aged(folder / "trip/day/кот на даче.jpg", "", 0);
    const FolderContents here = contents_of(folder.path(), is_named_jpeg, Cancel());
    CHECK(names_matching(here, "", FileOrder::newest) == "trip img10.jpg Кот.jpg img2.jpg notes.doc? ");
    CHECK(names_matching(here, "", FileOrder::by_name) == "trip img2.jpg img10.jpg notes.doc? Кот.jpg ");
    const FolderContents within = contents_at_any_depth(folder.path(), is_named_jpeg, 100, Cancel());
    CHECK(within.complete);
    CHECK(names_matching(within, "КОТ", FileOrder::newest) == "кот на даче.jpg Кот.jpg ");
    CHECK(names_matching(within, " дач  кот", FileOrder::newest) == "кот на даче.jpg ");
    CHECK_FALSE(contents_at_any_depth(folder.path(), is_named_jpeg, 5, Cancel()).complete);
}

TEST_CASE("The picker tells files by their names, and shows the others when asked") {
    const TempFolder folder;
    write_aged(folder / "photos/empty.jpg", "", 0);
    write_aged(folder / "photos/no ending", content_of(sample("pictures/deep.png")), 1);
    Driver driver({find_kind("sliding")}, folder / "data");
    open_picture_picker(driver, folder / "photos");
    CHECK(driver.shows(key_of("entry", 0)));
    CHECK_FALSE(driver.shows(key_of("entry", 1)));
    driver.click(key_of("other files"));
    driver.click(key_of("entry", 1));
    driver.finish_loading();
    CHECK(driver.shows(key_of("crop")));
}

#ifdef __linux__
TEST_CASE("A file whose bytes are not on the disk is known to be in the cloud") {
    const TempFolder folder;
    overwrite(folder / "here.jpg", content_of(sample("pictures/plain.jpg")));
    overwrite(folder / "away.jpg", "");
    std::filesystem::resize_file(folder / "away.jpg", 3'000'000);
    CHECK_FALSE(disk::facts_of(folder / "here.jpg").in_cloud);
    CHECK(disk::facts_of(folder / "away.jpg").in_cloud);
}
#endif

TEST_CASE("A folder that does not answer holds up neither another folder nor Esc") {
    const TempFolder folder;
    write_aged(folder / "drive/slow.txt", "", 0);
    drive_answers = drive_is_asked = false;
    Driver driver({all_kinds()[0]});
    driver.shell().open_page(std::make_unique<SlowPickerPage>(driver.platform, folder / "drive"));
    driver.settle();
    while (!drive_is_asked)
        std::this_thread::yield();
    driver.key(SDLK_BACKSPACE);
    driver.finish_loading();
    CHECK(driver.shows(key_of("entry", 0)));
    driver.key(SDLK_ESCAPE);
    CHECK(driver.current() == Screen::game);
    drive_answers = true;
}

TEST_CASE("Several pictures are added at once, and a bad one among them is named") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 640});
    const TempFolder folder;
    write_aged(folder / "photos/cat.jpg", content_of(sample("pictures/plain.jpg")), 0);
    write_aged(folder / "photos/torn cat.jpg", content_of(sample("pictures/plain.jpg")).substr(0, 320), 1);
    write_aged(folder / "photos/more/cat 2.png", content_of(sample("pictures/deep.png")), 2);
    write_aged(folder / "photos/dog.bmp", content_of(sample("pictures/plain.bmp")), 3);
    Driver driver({find_kind("sliding")}, folder / "data", size);
    open_picture_picker(driver, folder / "photos");
    driver.click(key_of("search"));
    driver.send({.kind = Input::Kind::typed, .text = "CAT"});
    driver.finish_loading();
    driver.click(key_of(key_of("entry", 0), "tick"));
    driver.click(key_of("tick all"));
    for (const Language& language : languages()) {
        set_language(language.code);
        driver.finish_loading();
        CHECK(driver.clipped_labels().empty());
    }
    set_language(default_language);
    driver.click(key_of("open ticked"));
    driver.finish_loading();
    CHECK(PictureLibrary(driver.profile.storage()).own().size() == 2);
    CHECK(mentions(driver.shell().notices().waiting().back(), "torn cat.jpg"));
    CHECK(driver.shows(key_of("add picture")));
}

#ifndef _WIN32
TEST_CASE("A picker that opens where it was left marks that place") {
    const TempFolder home;
    std::filesystem::create_directories(home / "Pictures");
    const Path real_home = home_folder();
    setenv("HOME", home.path().c_str(), 1);
    {
        Driver driver({find_kind("sliding")}, home / "data");
        open_picture_picker(driver, home / "Pictures");
        driver.wait(1);
        const Rect photos = driver.box_of(key_of(key_of("places"), 0));
        const Point spot = Point{photos.x + 8, photos.centre().y} * driver.screen.canvas().scale();
        const auto shade = [&] { return driver.pixels()[static_cast<int>(spot.y) * 640 + static_cast<int>(spot.x)]; };
        const std::uint32_t when_opened = shade();
        driver.click(key_of("folder up"));
        driver.finish_loading();
        driver.wait(1);
        CHECK(shade() != when_opened);
        driver.click(photos.centre());
        driver.finish_loading();
        driver.wait(1);
        CHECK(shade() == when_opened);
    }
    setenv("HOME", real_home.c_str(), 1);
}
#endif

TEST_CASE("Several files of levels are added at once") {
    const TempFolder folder;
    write_aged(folder / "levels/a.sok", "#####\n#@$.#\n#####\n", 0);
    write_aged(folder / "levels/b.txt", "######\n#@$ .#\n######\n", 0);
    Driver driver({find_kind("sokoban")}, folder / "data");
    driver.profile.settings().set("sokoban.folder", utf8_of(folder / "levels"));
    driver.show(Screen::chooser);
    driver.finish_loading();
    driver.key(SDLK_ESCAPE);
    driver.click(key_of("open levels"));
    driver.finish_loading();
    driver.key(SDLK_a, Modifiers::command);
    driver.key(SDLK_RETURN);
    driver.finish_loading();
    CHECK(sokoban::LevelStore(driver.profile.storage()).imported().size() == 2);
}

} // namespace igroteka::test
