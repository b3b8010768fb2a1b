#include "engine/storage/data_folder.hpp"

#include <algorithm>

namespace igroteka {

std::vector<Path> DataFolder::files_within(const Path& folder) const {
    std::vector<Path> files;
    for (const Storage::Entry& entry : storage->list_all(folder)) {
        if (entry.name.has_extension())
            files.push_back(entry.name);
        else
            for (const Storage::Entry& inner : storage->list_all(entry.name))
                files.push_back(inner.name);
    }
    return files;
}

Settings DataFolder::without_local(const Settings& settings) const {
    Settings::Values values = settings.values();
    std::erase_if(values, [this](const auto& setting) {
        return setting.first.starts_with("window.") ||
               std::any_of(keepers.begin(), keepers.end(),
                           [&](const GameFiles* keeper) { return keeper->is_local_setting(setting.first); });
    });
    return Settings(std::move(values));
}

} // namespace igroteka
