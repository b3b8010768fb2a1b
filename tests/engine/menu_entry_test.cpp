#include "engine/platform/desktop/menu_entry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

TEST_CASE("A menu entry starts its own copy of the program, whatever the folder is called") {
    const TempFolder home;
    const MenuEntry entry(path_from_utf8("/мои $игры/100% \"ours\"\n/igroteka"), home.path());
    CHECK_FALSE(entry.is_listed());
    entry.set_listed(true);
    CHECK(entry.is_listed());
    const std::string command = R"(Exec="/мои \\$игры/100%% \\"ours\\"\n/igroteka" --desktop %f)";
    CHECK(read_file(entry.file(), 1).find('\n' + command + '\n') != std::string::npos);
    CHECK(file_exists(home.path() / "icons/hicolor/scalable/apps/org.igroteka.Igroteka.svg"));
    CHECK_FALSE(MenuEntry("/elsewhere/igroteka", home.path()).is_listed());
    entry.set_listed(false);
    CHECK_FALSE(file_exists(entry.file()));
}

} // namespace igroteka::test
