#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/files.hpp"
#include "engine/core/image.hpp"
#include "engine/picture/picture_source.hpp"
#include "engine/session/picture_choice.hpp"
#include "engine/storage/data_folder.hpp"

namespace igroteka {

/// The pictures that puzzles can name: built-in ones, copies of the player's own in the data folder, and lent files.
/// It is for workers.
class PictureLibrary final : public PictureSource {
public:
    static constexpr const char* folder = "pictures";
    static constexpr std::string_view own_prefix = "own:";

    /// With no storage nothing is copied.
    explicit PictureLibrary(StoragePtr storage = {}) : storage_(std::move(storage)) {}

    /// The player's own, the newest first.
    std::vector<std::string> own() const;
    static bool is_own(std::string_view picture);
    static std::string own_name(std::uint64_t checksum);
    /// Copies a file in, unless it is there already, and returns its name here. With no storage the original is lent
    /// that name. Throws BadInput or std::system_error.
    std::string add(const Path& file, const Cancel& cancel) const;
    /// Throws std::system_error.
    void remove(std::string_view picture) const;

    /// For any but a built-in one. Throws BadInput if the copy has gone.
    Path file_of(std::string_view picture) const;
    /// The whole picture's, in pixels or in proportion. Throws BadInput.
    Cell size_of(std::string_view picture) const;
    Image load(const PictureChoice& choice, std::int64_t most_pixels, const Cancel& cancel) const override;
    std::string file_title(std::string_view picture) const override;

    /// Each copy has a folder named by its checksum, so that it can keep its own name. Empty if there is no whole copy.
    Path copy_of(std::string_view picture) const;

private:
    StoragePtr storage_;
};

const GameFiles& picture_files();

} // namespace igroteka
