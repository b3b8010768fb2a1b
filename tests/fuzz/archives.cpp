// Zips, and backups. A changed byte seldom gets past a zip's checksums, so an input that is no zip is packed first:
// it is then a row of files, each as a form feed, its name, a line feed and its content.

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/summary.hpp"
#include "game/sokoban/rules/files/collection.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/progress.hpp"

namespace igroteka::test {
namespace {

/// With a checksum that holds, if it is a save or a table of records.
std::string with_new_seal(std::string_view content) {
    std::string sealed(content);
    refusal([&] {
        if (const Json body = parse_json(content); body.is_object() && body.contains("checksum"))
            sealed = print_document(body.contains("best") ? records_format : save_format, body);
    });
    return sealed;
}

NamedFiles files_in_row(std::string_view input) {
    NamedFiles files;
    for (const std::string_view file : split(input, '\f'))
        if (const std::size_t end = file.find('\n'); end != std::string_view::npos)
            files.emplace_back(file.substr(0, end), with_new_seal(file.substr(end + 1)));
    return files;
}

std::string row_of(std::initializer_list<const char*> names) {
    std::string row;
    for (const char* name : names)
        row.append("\f").append(name).append("\n").append(content_of(sample("v1") / name));
    return row;
}

bool reads_zip(std::string_view input) {
    const NamedFiles files = files_in_row(input);
    const bool is_packed = begins_as_zip(input);
    const std::string zip = is_packed ? std::string(input) : zip_of(files);
    NamedFiles unpacked;
    if (!refusal([&] { unpacked = files_of_zip(zip); }).empty())
        return false;
    const auto same_content = [](const auto& one, const auto& other) { return one.second == other.second; };
    expect(is_packed || std::equal(files.begin(), files.end(), unpacked.begin(), unpacked.end(), same_content),
           "what was packed is unpacked");
    bool has_levels = false;
    refusal([&] { has_levels = !sokoban::parse_collection(zip, Cancel()).levels.empty(); });
    return has_levels;
}

std::vector<std::string> zip_seeds() {
    return {content_of(sample("zips/one.zip")), content_of(sample("zips/many.zip")),
            row_of({"levels/mine.sok", "solutions/5c5f5c98fd78bcbb.sok", "settings.json"}),
            "\f\x8a\xae\xac\xad\xa0\xe2\xa0.1\n#####\n#@$.#\n#####\n\f__MACOSX/._a\n\1\f..\\b.xsb\n5#|#@$.#|5#\n"};
}

bool reads_backup(std::string_view input) {
    const std::string backup = begins_as_zip(input) ? std::string(input) : forged_backup(files_in_row(input));
    const TempFolder home;
    const Path root = home / "one/two/data";
    for (const char* name : {"records.json", "settings.json", "levels/mine.sok", "saves/lines/standard.json"})
        folder_storage(root)->write(name, content_of(sample("v1") / name), Backup::none);
    const auto before = files_at(home.path());
    const Summary summary = StoredSummary(folder_storage(root)).own;
    if (!refusal([&] { restore_bytes(backup, root); }).empty()) {
        expect(files_at(home.path()) == before, "a backup that is refused changes nothing");
        return false;
    }
    const auto after = files_at(home.path());
    expect(after.size() == files_at(root).size(), "nothing is written outside the data folder");
    Summary now = StoredSummary(folder_storage(root)).own;
    expect(!now.records.merge(summary.records.table()), "no record is worse");
    for (const auto& [name, value] : summary.settings.values())
        expect(now.settings.values().at(name) == value, "no setting is changed");
    expect(restore_bytes(backup, root).games == 0 && files_at(home.path()) == after, "twice is the same as once");
    expect(refusal([&] { restore_bytes(backup_bytes(root), home / "next"); }).empty(), "it can be backed up again");
    return true;
}

std::vector<std::string> backup_seeds() {
    const std::vector rows{
        row_of({"records.json", "daily.json", "settings.json"}),
        row_of({"levels/mine.sok", "solutions/5c5f5c98fd78bcbb.sok"}),
        row_of({"saves/lines/standard.json", "saves/sokoban/classic.json"}),
        row_of({"best/sokoban/1798206673650-9cdeb60a.json"}),
        std::string("\fpictures/af63dc4c8601ec8c/a.png\na\flevels/0123456789abcdef.sok\n5#|#@$.#|5#\n")};
    std::vector<std::string> seeds = rows;
    for (const std::string& row : rows)
        seeds.push_back(forged_backup(files_in_row(row)));
    return seeds;
}

} // namespace

const FuzzTarget zip_target{"zips", reads_zip, zip_seeds};
const FuzzTarget backup_target{"backups", reads_backup, backup_seeds};

} // namespace igroteka::test
