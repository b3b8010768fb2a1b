#pragma once

#include "engine/core/files.hpp"

#include <cstdint>
#include <optional>

namespace igroteka {

/// The file of one game: in saves/GAME while it is unfinished, in finished/GAME after.
/// A slot replaces or removes only the content that it last read or wrote. If another running copy has written
/// there meanwhile, the slot moves to a new name, and both games are kept. The methods throw std::system_error.
class SaveSlot {
public:
    /// For a game that has no file yet.
    SaveSlot(Path root, std::string_view game);
    /// For the game that was read from `file`.
    SaveSlot(Path root, std::string_view game, Path file, std::string_view content);

    static Path folder(const Path& root, std::string_view game, bool finished);

    /// Empty before the first write.
    const Path& file() const { return file_; }

    void write(std::string_view content, bool finished);
    void remove();

private:
    bool still_ours() const;
    Path unused_name() const;

    Path root_;
    std::string game_;
    Path file_;
    std::optional<std::uint64_t> content_sum_;
};

inline Path best_games_folder(const Path& root, std::string_view game) {
    return root / "best" / path_from_utf8(game);
}

} // namespace igroteka
