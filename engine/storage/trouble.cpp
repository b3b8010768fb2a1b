#include "engine/storage/trouble.hpp"

#include "engine/core/bad_input.hpp"

namespace igroteka {

bool read_or_recover(const Path& file, int limit_mib, const std::function<void(std::string)>& use, Troubles& troubles) {
    if (is_missing(file))
        return false;
    try {
        use(read_file(file, limit_mib));
        return true;
    } catch (const BadInput& error) {
        const bool newer = error.fault() == BadInput::Fault::newer;
        if (newer || error.fault() == BadInput::Fault::unreadable) {
            troubles.push_back({newer ? Trouble::Kind::newer : Trouble::Kind::unreadable, file, {}});
            return false;
        }
    }
    try {
        use(read_file(backup_of(file), limit_mib));
        restore_backup(file);
        troubles.push_back({Trouble::Kind::restored_backup, file, {}});
        return true;
    } catch (const BadInput&) {
        set_aside(file);
        set_aside(backup_of(file));
        troubles.push_back({Trouble::Kind::set_aside, file, {}});
        return false;
    }
}

} // namespace igroteka
