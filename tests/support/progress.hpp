#pragma once

// For the tests, the trials and the fuzzer of backups.

#include "engine/storage/backup.hpp"

namespace igroteka::test {

/// Files by name, in order.
using NamedFiles = std::vector<std::pair<std::string, std::string>>;

DataFolder data_folder_at(const Path& root);
/// All its files but the locks and the indexes, which only save time.
std::map<std::string, std::string> files_at(const Path& root);

std::string backup_bytes(const Path& root);
Tally restore_bytes(const std::string& backup, const Path& root);

std::string zip_of(const NamedFiles& files);
NamedFiles files_of_zip(const std::string& zip);
/// With a label and a list of contents that hold, as a forger would make them.
std::string forged_backup(NamedFiles files);

} // namespace igroteka::test
