// `backup` and `restore`.

#include "engine/core/json.hpp"
#include "engine/storage/backup.hpp"
#include "game/catalog.hpp"
#include "game/cli/command_line.hpp"
#include "game/cli/subjects.hpp"

#include <ostream>

namespace igroteka {
namespace {

DataFolder chosen_data_folder(const Arguments& given) {
    const StoragePtr storage = chosen_storage(given);
    if (!storage)
        throw BadUsage("there is no home folder; give --data-dir");
    return catalog().data_folder(storage);
}

void print_tally(const Tally& tally, std::ostream& out) {
    out << print_json({{"games", tally.games}, {"files", tally.files}, {"entries", tally.entries}}) << '\n';
}

} // namespace

void run_backup(const Arguments& given, const Streams& streams) {
    const DataFolder folder = chosen_data_folder(given);
    const Path file = path_from_utf8(given.subject);
    // A slip of the hand must cost neither a good backup nor another file.
    if (std::error_code none; std::filesystem::file_size(file, none) > 0 && !none && !is_backup(file))
        throw BadInput(given.subject + ": is there already, and is not a backup");
    BackupFile made;
    try {
        require(!folder.storage->list({}).empty(), "is missing, empty or unreadable, so there is nothing to back up");
        made = make_backup(folder, {}, Cancel());
    } catch (const BadInput& error) {
        throw BadInput(utf8_of(folder.storage->file_of({})) + ": " + error.what());
    }
    write_output(given.subject, made.bytes);
    for (const Path& name : made.left_out)
        streams.errors << "igroteka: " << utf8_of(folder.storage->file_of(name))
                       << ": cannot be opened, and is not in the backup\n";
    print_tally(made.held, streams.out);
}

void run_restore(const Arguments& given, const Streams& streams) {
    const DataFolder folder = chosen_data_folder(given);
    try {
        print_tally(restore_from(path_from_utf8(given.subject), folder, Cancel()).gained, streams.out);
    } catch (const BadInput& error) {
        throw BadInput(given.subject + ": " + error.what() + "; nothing was changed");
    } catch (const std::filesystem::filesystem_error& error) {
        throw BadInput(utf8_of(folder.storage->file_of({})) + ": could not restore: " + error.code().message());
    } catch (const std::system_error& error) {
        throw BadInput(utf8_of(folder.storage->file_of({})) + ": could not restore: " + error.what());
    }
}

} // namespace igroteka
