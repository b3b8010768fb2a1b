#include "tests/support/progress.hpp"

#include "engine/core/json.hpp"
#include "engine/session/document.hpp"
#include "engine/storage/file_names.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

#include <sstream>

namespace igroteka::test {

DataFolder data_folder_at(const Path& root) {
    return tested_catalog().data_folder(folder_storage(root));
}

std::map<std::string, std::string> files_at(const Path& root) {
    std::map<std::string, std::string> files;
    std::error_code missing;
    for (const auto& file : std::filesystem::recursive_directory_iterator(root, missing))
        if (const std::string name = slashed_name(file.path().lexically_relative(root));
            file.is_regular_file() && file.path().filename() != "lock" &&
            file.path().parent_path().filename() != "index")
            files[name] = content_of(file.path());
    return files;
}

std::string backup_bytes(const Path& root) {
    return make_backup(data_folder_at(root), {}, Cancel()).bytes;
}

Tally restore_bytes(const std::string& backup, const Path& root) {
    std::istringstream stream(backup);
    return restore_from(stream, data_folder_at(root), Cancel()).gained;
}

std::string zip_of(const NamedFiles& files) {
    ZipWriter zip;
    for (const auto& [name, bytes] : files)
        zip.add(name, bytes);
    return zip.finish();
}

NamedFiles files_of_zip(const std::string& zip) {
    std::istringstream stream(zip);
    Zip opened(stream, {1000, 16});
    NamedFiles files;
    for (const Zip::Entry& entry : opened.entries())
        files.emplace_back(entry.name, opened.read(entry));
    return files;
}

std::string forged_backup(NamedFiles files) {
    Json names = Json::array();
    for (const auto& [name, bytes] : files)
        names.push_back(name);
    files.emplace(files.begin(), backup_label, print_document(backup_format, Json::object()));
    files.emplace_back(backup_contents, print_document(backup_format, {{"files", names}}));
    return zip_of(files);
}

} // namespace igroteka::test
