#pragma once

#include "engine/storage/storage.hpp"

#include <array>
#include <optional>

namespace igroteka {

/// The folders of a game's saves. Best holds a copy of each game as it stood when it set a record.
enum class SaveFolder { unfinished, finished, best };
inline constexpr std::array all_save_folders{SaveFolder::unfinished, SaveFolder::finished, SaveFolder::best};

Path folder_of(SaveFolder folder, std::string_view game);
/// The oldest first.
std::vector<Storage::Entry> saves_in(const Storage& storage, SaveFolder folder, std::string_view game);

/// The file of one game, which moves to another folder when the game ends.
/// A slot replaces or removes only the content that it last read or wrote. If another running copy has written
/// there meanwhile, the slot moves to a new name, and both games are kept. The methods throw std::system_error.
class SaveSlot {
public:
    /// For a game that has no file yet.
    SaveSlot(StoragePtr storage, std::string_view game);
    /// For the game that was read from `name`.
    SaveSlot(StoragePtr storage, std::string_view game, Path name, std::string_view content);

    /// Empty before the first write.
    const Path& name() const { return name_; }
    void write(std::string_view content, bool finished);
    void remove();

private:
    bool still_ours() const;
    Path unused_name() const;
    void remove_with_backup(const Path& name) const;

    StoragePtr storage_;
    std::string game_;
    Path name_;
    std::optional<std::uint64_t> content_sum_;
};

} // namespace igroteka
