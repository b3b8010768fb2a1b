#include "engine/storage/shared_file.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/core/json.hpp"

namespace igroteka {

void SharedFile::read(const std::function<void(const Json&)>& use, Troubles& troubles) const {
    read_or_recover(
        path, format.limit_mib, [&](std::string bytes) { use(parse_document(format, std::move(bytes))); }, troubles);
}

void SharedFile::change(const std::function<void(Json&)>& merge) const {
    const FolderLock lock(path.parent_path());
    Json body;
    const auto merge_into = [&](Json stored) {
        merge(stored);
        body = std::move(stored);
    };
    Troubles troubles;
    read(merge_into, troubles);
    if (body.is_null()) {
        if (!troubles.empty() && troubles[0].kind == Trouble::Kind::newer)
            return;
        // It is there, yet could be neither read nor set aside.
        if (!is_missing(path))
            throw std::system_error(std::make_error_code(std::errc::permission_denied));
        merge_into(Json::object());
    }
    write_file(path, print_document(format, std::move(body)), Backup::keep);
}

} // namespace igroteka
