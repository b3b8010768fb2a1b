// How the library's pictures are backed up and restored.

#include "engine/core/bad_input.hpp"
#include "engine/core/checksum.hpp"
#include "game/pictures/library.hpp"

namespace igroteka {
namespace {

class PictureFiles final : public GameFiles {
public:
    std::vector<Path> folders() const override { return {PictureLibrary::folder}; }

    Path home_of(const Path& name) const override {
        // File managers leave these wherever they have been.
        const bool is_litter = name.extension() == ".writing" || name.filename() == ".DS_Store" ||
                               name.filename() == "Thumbs.db" || name.filename() == "desktop.ini";
        return !is_litter && name.parent_path().parent_path() == PictureLibrary::folder &&
                       PictureLibrary::is_own(picture_at(name))
                   ? name
                   : Path();
    }

    void check(const Path& home, const std::string& bytes) const override {
        require(PictureLibrary::own_name(checksum(bytes)) == picture_at(home), "its checksum does not match");
    }

    bool merge(const StoragePtr& storage, const Path& home, const std::string& bytes) const override {
        const auto lock = storage->lock(PictureLibrary::folder);
        const Path copy = PictureLibrary(storage).copy_of(picture_at(home));
        const Path file = copy.empty() ? home : copy;
        if (!storage->is_missing(file) && storage->read(file, limit_mib) == bytes)
            return false;
        storage->write(file, bytes, Backup::none);
        return true;
    }

    bool is_local_setting(std::string_view name) const override { return name == "pictures.folder"; }

private:
    static std::string picture_at(const Path& name) {
        return std::string(PictureLibrary::own_prefix) + utf8_of(name.parent_path().filename());
    }
};

} // namespace

const GameFiles& picture_files() {
    static const PictureFiles files;
    return files;
}

} // namespace igroteka
