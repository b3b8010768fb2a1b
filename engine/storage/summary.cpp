#include "engine/storage/summary.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/json.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/shared_file.hpp"

#include <algorithm>

namespace igroteka {
namespace {

int store_records(const SharedFile& file, Records& stored, const Records& found) {
    const Records::Table before = stored.table();
    if (!stored.merge(found.table()))
        return 0;
    if (!file.change([&](Json& body) { merge_records(body, stored.table()); }))
        throw std::system_error(std::make_error_code(std::errc::not_supported));
    return static_cast<int>(std::count_if(stored.table().begin(), stored.table().end(), [&](const auto& now) {
        const auto then = before.find(now.first);
        return then == before.end() || then->second.value != now.second.value;
    }));
}

int store_settings(const SharedFile& file, Settings& stored, const Settings& found) {
    const std::size_t before = stored.values().size();
    if (!stored.fill_in(found.values()))
        return 0;
    const bool written = file.change([&](Json& body) {
        Settings all = decode_settings(body);
        all.fill_in(found.values());
        merge_settings(body, all.values());
    });
    if (!written)
        throw std::system_error(std::make_error_code(std::errc::not_supported));
    return static_cast<int>(stored.values().size() - before);
}

} // namespace

void Summary::merge(const Summary& other) {
    records.merge(other.records.table());
    daily.results().merge(other.daily.results().table());
    settings.fill_in(other.settings.values());
}

bool Summary::merge_file(const Path& name, const std::function<std::string(int)>& read) {
    const auto body = [&](const Format& format) { return parse_document(format, read(format.limit_mib)); };
    if (name.has_parent_path())
        return false;
    if (is_named_after(name, records_in(nullptr).name))
        records.merge(decode_records(body(records_format)).table());
    else if (is_named_after(name, daily_in(nullptr).name))
        daily.results().merge(decode_records(body(records_format)).table());
    else if (is_named_after(name, settings_in(nullptr).name))
        settings.fill_in(decode_settings(body(settings_format)).values());
    else
        return false;
    return true;
}

std::map<std::string, std::string> Summary::print() const {
    std::map<std::string, std::string> files;
    const auto add = [&](const SharedFile& file, auto put, const auto& content) {
        Json body = Json::object();
        put(body, content);
        files[utf8_of(file.name)] = print_document(file.format, std::move(body));
    };
    add(records_in(nullptr), merge_records, records.table());
    add(daily_in(nullptr), merge_records, daily.results().table());
    add(settings_in(nullptr), merge_settings, settings.values());
    return files;
}

StoredSummary::StoredSummary(StoragePtr from) : storage(std::move(from)) {
    const auto fault_of = [&](Summary& into, const Path& name, const Path& file) -> std::optional<BadInput::Fault> {
        try {
            if (into.merge_file(name, [&](int limit_mib) { return storage->read(file, limit_mib); }))
                return std::nullopt;
            return BadInput::Fault::foreign;
        } catch (const BadInput& error) {
            return error.fault();
        }
    };
    const std::array names{records_in(storage).name, daily_in(storage).name, settings_in(storage).name};
    for (const Path& name : names) {
        const auto fault = storage->is_missing(name) ? std::nullopt : fault_of(own, name, name);
        if (fault == BadInput::Fault::newer || fault == BadInput::Fault::unreadable)
            unusable = name;
        else if (fault)
            fault_of(own, name, backup_of(name));
    }
    for (const Storage::Entry& file : storage->list({}))
        if (std::find(names.begin(), names.end(), file.name) == names.end() &&
            !fault_of(in_copies, file.name, file.name))
            copies.push_back(file.name);
}

int StoredSummary::store(const Summary& found) {
    int gained = store_records(records_in(storage), own.records, found.records);
    gained += store_records(daily_in(storage), own.daily.results(), found.daily.results());
    return gained + store_settings(settings_in(storage), own.settings, found.settings);
}

} // namespace igroteka
