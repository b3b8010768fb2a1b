#include "engine/storage/profile.hpp"

#include "engine/core/fields.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/storage/shared_file.hpp"

namespace igroteka {
namespace {

SharedFile settings_in(const Path& folder) {
    return {folder / "settings.json", settings_format};
}

SharedFile records_in(const Path& folder) {
    return {folder / "records.json", records_format};
}

SharedFile daily_in(const Path& folder) {
    return {folder / "daily.json", records_format};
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

void keep_records_up(Autosave& autosave, SavePass& pass, const Records& records, const SharedFile& file) {
    autosave.keep_up(pass, records.revision(), [&] {
        return [file, table = records.table()] { file.change([&](Json& body) { merge_records(body, table); }); };
    });
}

} // namespace

Profile::Profile(Path folder) : folder_(std::move(folder)) {
    if (folder_.empty())
        return;
    settings_in(folder_).read([this](const Json& body) { settings_ = decode_settings(body); }, troubles_);
    records_in(folder_).read([this](const Json& body) { records_ = decode_records(body); }, troubles_);
}

DailyLog& Profile::daily() {
    if (daily_)
        return *daily_;
    DailyLog& log = daily_.emplace();
    if (!folder_.empty())
        daily_in(folder_).read([&](const Json& body) { log.results() = decode_records(body); }, troubles_);
    return log;
}

void Profile::note(const AnyMatch& match) {
    for (const std::string& record : records_.note(match))
        best_games_.keep(match, record);
    if (match.marks().daily != 0 && match.over())
        daily().note(match);
}

SavedGames& Profile::games(const GameKind& kind) {
    return games_.try_emplace(kind.name, folder_, kind, troubles_).first->second;
}

double Profile::save(double now) {
    SavePass pass{worker_, now};
    run(pass);
    report(pass);
    return pass.wake_at;
}

void Profile::flush() {
    SavePass pass{worker_, 0, true};
    run(pass);
    // There may be no later chance.
    if (std::exchange(pass.failure, {}))
        run(pass);
    report(pass);
}

void Profile::run(SavePass& pass) {
    if (folder_.empty())
        return;
    probe_.keep_up(pass, 1, [this] { return [folder = folder_] { const FolderLock lock(folder); }; });
    for (auto& [name, games] : games_)
        games.save(pass);
    best_games_.save(pass);
    keep_records_up(records_file_, pass, records_, records_in(folder_));
    if (daily_)
        keep_records_up(daily_file_, pass, daily_->results(), daily_in(folder_));
    settings_file_.keep_up(pass, settings_.revision(), [this] {
        return [file = settings_in(folder_), changes = settings_.changes()] {
            file.change([&](Json& body) { merge_settings(body, changes); });
        };
    });
}

void Profile::report(const SavePass& pass) {
    const bool failing = static_cast<bool>(pass.failure);
    if (std::exchange(failing_, failing) != failing || (failing && pass.flush))
        troubles_.push_back(
            {failing ? Trouble::Kind::cannot_write : Trouble::Kind::writes_again, folder_, pass.failure});
}

} // namespace igroteka
