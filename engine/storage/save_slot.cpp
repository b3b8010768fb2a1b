#include "engine/storage/save_slot.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/checksum.hpp"
#include "engine/session/document.hpp"

#include <array>
#include <chrono>
#include <utility>

namespace igroteka {

Path folder_of(SaveFolder folder, std::string_view game) {
    constexpr std::array names{"saves", "finished", "best"};
    return names[static_cast<int>(folder)] / path_from_utf8(game);
}

std::vector<Storage::Entry> saves_in(const Storage& storage, SaveFolder folder, std::string_view game) {
    std::vector<Storage::Entry> saves = storage.list(folder_of(folder, game));
    std::erase_if(saves, [](const Storage::Entry& entry) { return entry.name.extension() != ".json"; });
    return saves;
}

SaveSlot::SaveSlot(StoragePtr storage, std::string_view game) : storage_(std::move(storage)), game_(game) {}

SaveSlot::SaveSlot(StoragePtr storage, std::string_view game, Path name, std::string_view content)
    : storage_(std::move(storage)), game_(game), name_(std::move(name)), content_sum_(checksum(content)) {}

void SaveSlot::write(std::string_view content, bool finished) {
    const auto lock = storage_->lock({});
    const Path home = folder_of(finished ? SaveFolder::finished : SaveFolder::unfinished, game_);
    const bool ours = still_ours();
    const Path target = ours && name_.parent_path() == home ? name_ : home / unused_name();
    storage_->write(target, content, Backup::keep);
    const Path old = std::exchange(name_, target);
    content_sum_ = checksum(content);
    if (ours && old != target)
        remove_with_backup(old);
}

void SaveSlot::remove() {
    if (!content_sum_)
        return;
    const auto lock = storage_->lock({});
    if (still_ours())
        remove_with_backup(name_);
    content_sum_.reset();
}

void SaveSlot::remove_with_backup(const Path& name) const {
    storage_->remove(backup_of(name));
    storage_->remove(name);
}

bool SaveSlot::still_ours() const {
    try {
        return content_sum_ && checksum(storage_->read(name_, save_format.limit_mib)) == *content_sum_;
    } catch (const BadInput&) {
        return false;
    }
}

Path SaveSlot::unused_name() const {
    using namespace std::chrono;
    for (auto stamp = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();; ++stamp) {
        Path name = std::to_string(stamp) + ".json";
        if (!storage_->exists(folder_of(SaveFolder::unfinished, game_) / name) &&
            !storage_->exists(folder_of(SaveFolder::finished, game_) / name))
            return name;
    }
}

} // namespace igroteka
