#include "engine/core/json.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/profile.hpp"
#include "game/lines/rules/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

namespace {

MatchPtr play(Profile& profile, int turns, std::int64_t started = 1) {
    MatchPtr match = lines::kind().start({}, started);
    profile.games(lines::kind()).keep(match);
    while (match->turns() < turns && !match->over())
        match->run_line("pass");
    return match;
}

std::vector<int> saved_turns(Profile& profile) {
    std::vector<int> turns;
    for (const MatchPtr& match : profile.games(lines::kind()).wait_for_unfinished(99))
        turns.push_back(match->turns());
    std::sort(turns.begin(), turns.end());
    return turns;
}

std::vector<int> saved_turns(const TempFolder& folder) {
    Profile profile(folder_storage(folder.path()));
    return saved_turns(profile);
}

/// A save of two turns, whose backup has one.
Path save_twice(const TempFolder& folder) {
    Profile profile(folder_storage(folder.path()));
    const MatchPtr match = play(profile, 1);
    profile.flush();
    match->run_line("pass");
    profile.flush();
    return folder.files(".json").at(0);
}

bool reports(Profile& profile, Trouble::Kind kind) {
    const Troubles troubles = profile.take_troubles();
    return troubles.size() == 1 && troubles[0].kind == kind;
}

std::string changed(const Path& save, const char* place, const Json& value) {
    Json body = parse_document(save_format, content_of(save));
    body[Json::json_pointer(place)] = value;
    return print_document(save_format, body);
}

} // namespace

TEST_CASE("Only games that have begun are saved, and finished ones are kept apart") {
    const TempFolder folder;
    Profile profile(folder_storage(folder.path()));
    play(profile, 0);
    play(profile, 2);
    const MatchPtr finished = play(profile, 99);
    profile.flush();
    CHECK(saved_turns(folder) == std::vector{2});
    CHECK(folder.files(".json").size() == 2);
    finished->undo();
    profile.flush();
    CHECK(saved_turns(folder) == std::vector{2, finished->turns()});
    CHECK(folder.files(".json").size() == 2);
}

TEST_CASE("A change is written at once, and the next within a second") {
    WorkQueue worker;
    Autosave autosave;
    int writes = 0;
    const auto keep_up = [&](double now, std::uint64_t revision) {
        SavePass pass{worker, now};
        autosave.keep_up(pass, revision, [&] { return [&] { ++writes; }; });
        worker.submit([] {}).wait();
        return pass.wake_at;
    };
    keep_up(10, 1);
    const double due = keep_up(10.1, 2);
    CHECK(writes == 1);
    CHECK(due < 11);
    keep_up(due, 3);
    CHECK(writes == 2);
    CHECK(keep_up(20, 3) == std::numeric_limits<double>::infinity());
}

TEST_CASE("A damaged save falls back to the one before, says so, and is kept") {
    const TempFolder folder;
    overwrite(save_twice(folder), "{\"log\":");
    Profile profile(folder_storage(folder.path()));
    CHECK(saved_turns(profile) == std::vector{1});
    CHECK(reports(profile, Trouble::Kind::restored_backup));
    CHECK(content_of(folder.files(".damaged").at(0)) == "{\"log\":");
    Profile next_time(folder_storage(folder.path()));
    CHECK(saved_turns(next_time) == std::vector{1});
    CHECK(next_time.take_troubles().empty());
}

TEST_CASE("A save with no good copy is set aside") {
    const TempFolder folder;
    const Path save = save_twice(folder);
    overwrite(save, "");
    overwrite(backup_of(save), "junk");
    Profile profile(folder_storage(folder.path()));
    CHECK(saved_turns(profile).empty());
    CHECK(reports(profile, Trouble::Kind::set_aside));
    CHECK(folder.files(".damaged").size() == 2);
}

TEST_CASE("Files from a newer version are left untouched") {
    const TempFolder folder;
    const Path save = save_twice(folder);
    const std::string newer =
        GENERATE(0, 1) == 0 ? R"({"format": "igroteka-save", "version": 99})" : changed(save, "/rules", 99);
    overwrite(save, newer);
    const std::string settings = R"({"format": "igroteka-settings", "version": 99})";
    overwrite(folder / "settings.json", settings);
    Profile profile(folder_storage(folder.path()));
    CHECK(reports(profile, Trouble::Kind::newer));
    CHECK(saved_turns(profile).empty());
    CHECK(reports(profile, Trouble::Kind::newer));
    profile.settings().set("sound", false);
    profile.flush();
    CHECK(content_of(save) == newer);
    CHECK(content_of(folder / "settings.json") == settings);
}

TEST_CASE("A game under older rules, or with a log that disagrees, resumes from its snapshot") {
    const TempFolder folder;
    const Path save = save_twice(folder);
    const std::array kinds{&lines::kind()};
    const auto old = open_save(changed(save, "/rules", 0), kinds);
    CHECK(old->verification() == Verification::older_rules);
    CHECK(old->describe() == open_save_file(save, kinds)->describe());
    old->run_line("pass");
    CHECK(open_save(old->capture()(), kinds)->verification() == Verification::agrees);

    const auto forged = open_save(changed(save, "/snapshot/score", 500), kinds);
    CHECK(forged->verification() == Verification::disagrees);
    CHECK(forged->info().unranked);
}

TEST_CASE("When saving fails it is said once, the game stays, and it is saved when it can be") {
    const TempFolder folder;
    overwrite(folder / "data", "a file where the folder should be");
    Profile profile(folder_storage(folder / "data"));
    play(profile, 3);
    profile.flush();
    CHECK(reports(profile, Trouble::Kind::cannot_write));
    CHECK(saved_turns(profile) == std::vector{3});
    std::filesystem::remove(folder / "data");
    profile.flush();
    CHECK(reports(profile, Trouble::Kind::writes_again));
    CHECK(folder.files(".json").size() == 1);
}

TEST_CASE("Two copies that continue one game keep both continuations") {
    const TempFolder folder;
    save_twice(folder);
    Profile first(folder_storage(folder.path()));
    Profile second(folder_storage(folder.path()));
    const MatchPtr one = first.games(lines::kind()).wait_for_unfinished(1).at(0);
    const MatchPtr other = second.games(lines::kind()).wait_for_unfinished(1).at(0);
    one->run_line("pass");
    first.flush();
    other->undo();
    second.flush();
    CHECK(saved_turns(folder) == std::vector{1, 3});
}

TEST_CASE("Old games leave the memory once they are saved, and are still offered in order") {
    const TempFolder folder;
    Profile profile(folder_storage(folder.path()));
    const std::weak_ptr<AnyMatch> oldest = play(profile, 1);
    for (int started = 2; started <= 60; ++started)
        play(profile, 1, started);
    profile.flush();
    CHECK(oldest.expired());
    std::int64_t next = 60;
    for (const MatchPtr& match : profile.games(lines::kind()).wait_for_unfinished(99))
        CHECK(match->info().started == next--);
    CHECK(next == 0);
}

TEST_CASE("A file that cannot be looked up is not taken for a missing one") {
    const TempFolder folder;
    CHECK(is_missing(folder / "settings.json"));
    std::error_code no_links;
    std::filesystem::create_symlink("settings.json", folder / "settings.json", no_links);
    if (no_links)
        return;
    Profile profile(folder_storage(folder.path()));
    CHECK(profile.take_troubles().at(0).kind == Trouble::Kind::unreadable);
}

TEST_CASE("A deleted game can be brought back") {
    const TempFolder folder;
    save_twice(folder);
    Profile profile(folder_storage(folder.path()));
    SavedGames& games = profile.games(lines::kind());
    const MatchPtr match = games.wait_for_unfinished(1).at(0);
    games.discard(match);
    profile.flush();
    CHECK(saved_turns(folder).empty());
    games.keep(match);
    profile.flush();
    CHECK(saved_turns(folder) == std::vector{2});
}

TEST_CASE("Two copies merge their settings and records, and keep settings that they do not know") {
    const TempFolder folder;
    overwrite(folder / "settings.json",
              R"({"format": "igroteka-settings", "version": 1, "future": [1], "volume": "?"})");
    Profile first(folder_storage(folder.path()));
    Profile second(folder_storage(folder.path()));
    CHECK(first.settings().number("volume", 70, 0, 100) == 70);
    first.settings().set("sound", false);
    second.settings().set("language", "en");
    int score = 30;
    for (Profile* profile : {&first, &second}) {
        profile->records().merge({{"lines/standard/unaided", {score -= 10, 1}}});
        const auto match = open_save_file(sample("v1/saves/lines/standard.json"), std::array{&lines::kind()});
        profile->records().note(*match);
        profile->flush();
    }
    Profile third(folder_storage(folder.path()));
    CHECK_FALSE(third.settings().flag("sound", true));
    CHECK(third.settings().text("language") == "en");
    CHECK(third.records().table().at("lines/standard/unaided").value == 20);
    CHECK(parse_json(content_of(folder / "settings.json"))["future"] == Json::array({1}));
}

} // namespace igroteka::test
