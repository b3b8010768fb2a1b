#include "engine/storage/shared_file.hpp"

#include "engine/core/fields.hpp"

#include <algorithm>

namespace igroteka {

void SharedFile::read(const std::function<void(const Json&)>& use, Troubles& troubles) const {
    const auto parse = [&](std::string bytes) { use(parse_document(format, std::move(bytes))); };
    read_or_recover(*storage, name, format.limit_mib, parse, troubles);
}

bool SharedFile::change(const std::function<void(Json&)>& merge) const {
    const auto lock = storage->lock({});
    Json body;
    const auto merge_into = [&](Json stored) {
        merge(stored);
        body = std::move(stored);
    };
    Troubles troubles;
    read(merge_into, troubles);
    if (body.is_null()) {
        if (!troubles.empty() && troubles[0].kind == Trouble::Kind::newer)
            return false;
        // It is there, yet could be neither read nor set aside.
        if (!storage->is_missing(name))
            throw std::system_error(std::make_error_code(std::errc::permission_denied));
        merge_into(Json::object());
    }
    write_document(*storage, name, format, std::move(body));
    return true;
}

void write_document(const Storage& storage, const Path& name, const Format& format, Json body) {
    const std::string text = print_document(format, std::move(body));
    if (text.size() > static_cast<std::size_t>(format.limit_mib) << 20U)
        throw std::system_error(std::make_error_code(std::errc::value_too_large));
    storage.write(name, text, Backup::keep);
}

SharedFile settings_in(const StoragePtr& storage) {
    return {storage, "settings.json", settings_format};
}

SharedFile records_in(const StoragePtr& storage) {
    return {storage, "records.json", records_format};
}

SharedFile daily_in(const StoragePtr& storage) {
    return {storage, "daily.json", records_format};
}

Settings decode_settings(const Json& body) {
    Settings::Values values;
    for (auto item = body.begin(); item != body.end(); ++item) {
        if (item->is_boolean())
            values[item.key()] = item->get<bool>();
        else if (item->is_number())
            values[item.key()] = static_cast<int>(std::clamp(item->get<double>(), -1e9, 1e9));
        else if (item->is_string())
            values[item.key()] = item->get<std::string>();
    }
    values.erase("format");
    values.erase("version");
    return Settings(std::move(values));
}

void merge_settings(Json& body, const Settings::Values& changes) {
    for (const auto& change : changes)
        std::visit([&](const auto& value) { body[change.first] = value; }, change.second);
}

Records decode_records(const Json& body) {
    Records::Table table;
    decode_field(body, "best", table);
    Records records;
    records.merge(table);
    return records;
}

void merge_records(Json& body, const Records::Table& ours) {
    Records all = decode_records(body);
    all.merge(ours);
    body["best"] = encode(all.table());
}

} // namespace igroteka
