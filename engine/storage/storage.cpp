#include "engine/storage/storage.hpp"

#include "engine/core/bad_input.hpp"

namespace igroteka {

bool read_or_recover(const Storage& storage, const Path& name, int limit_mib,
                     const std::function<void(std::string)>& use, Troubles& troubles) {
    const auto report = [&](Trouble::Kind kind) { troubles.push_back({kind, storage.file_of(name), {}}); };
    if (storage.is_missing(name))
        return false;
    try {
        use(storage.read(name, limit_mib));
        return true;
    } catch (const BadInput& error) {
        const bool newer = error.fault() == BadInput::Fault::newer;
        if (newer || error.fault() == BadInput::Fault::unreadable) {
            report(newer ? Trouble::Kind::newer : Trouble::Kind::unreadable);
            return false;
        }
    }
    try {
        use(storage.read(backup_of(name), limit_mib));
        storage.restore_backup(name);
        report(Trouble::Kind::restored_backup);
        return true;
    } catch (const BadInput&) {
        storage.set_aside(name);
        storage.set_aside(backup_of(name));
        report(Trouble::Kind::set_aside);
        return false;
    }
}

} // namespace igroteka
