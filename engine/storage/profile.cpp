#include "engine/storage/profile.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"
#include <fmt/format.h>

namespace igroteka {
namespace {

/// A small document that every running copy writes, so each change is merged into what is stored.
struct SharedFile {
    StoragePtr storage;
    Path name;
    Format format;

    /// `use` may throw BadInput, which counts as damage.
    void read(const std::function<void(const Json&)>& use, Troubles& troubles) const {
        const auto parse = [&](std::string bytes) { use(parse_document(format, std::move(bytes))); };
        read_or_recover(*storage, name, format.limit_mib, parse, troubles);
    }

    /// Throws std::system_error. A file from a newer version is left untouched.
    void change(const std::function<void(Json&)>& merge) const {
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
                return;
            // It is there, yet could be neither read nor set aside.
            if (!storage->is_missing(name))
                throw std::system_error(std::make_error_code(std::errc::permission_denied));
            merge_into(Json::object());
        }
        storage->write(name, print_document(format, std::move(body)), Backup::keep);
    }
};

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

Profile::Profile(StoragePtr storage) : storage_(std::move(storage)) {
    if (!storage_)
        return;
    settings_in(storage_).read([this](const Json& body) { settings_ = decode_settings(body); }, troubles_);
    records_in(storage_).read([this](const Json& body) { records_ = decode_records(body); }, troubles_);
}

DailyLog& Profile::daily() {
    if (daily_)
        return *daily_;
    if (storage_) {
        daily_reader_.start([file = daily_in(storage_)](const Cancel& /*cancel*/) {
            std::pair<Records, Troubles> read;
            file.read([&](const Json& body) { read.first = decode_records(body); }, read.second);
            return read;
        });
    }
    return daily_.emplace();
}

SavedGames& Profile::games(const GameKind& kind) {
    return games_.try_emplace(kind.name, storage_, kind, troubles_).first->second;
}

void Profile::note(const AnyMatch& match) {
    // A record keeps its replay, whatever later becomes of the game.
    for (const std::string& record : records_.note(match)) {
        const Path name = folder_of(SaveFolder::best, match.kind().name) /
                          fmt::format("{}-{:08x}.json", match.info().started, checksum(record) >> 32U);
        keep_writing(utf8_of(name), [storage = storage_, name, print = match.capture()] {
            const std::string save = print();
            const auto lock = storage->lock({});
            storage->write(name, save, Backup::none);
        });
    }
    if (match.info().daily != 0 && match.over())
        daily().note(match);
}

void Profile::keep_writing(const std::string& name, std::function<void()> write) {
    if (!storage_)
        return;
    pending_[name].write = std::move(write);
    ++pending_[name].revision;
}

bool Profile::collect(bool waits) {
    bool was_reading = daily_reader_.busy();
    if (waits ? daily_reader_.busy() : daily_reader_.ready()) {
        const auto [results, troubles] = daily_reader_.take();
        daily().results().merge(results.table());
        troubles_.insert(troubles_.end(), troubles.begin(), troubles.end());
    }
    for (auto& [name, games] : games_) {
        was_reading |= games.reading();
        games.collect(waits);
    }
    return was_reading;
}

double Profile::save(double now) {
    SavePass pass{writer_, now_ = now};
    run(pass);
    report(pass);
    return pass.wake_at;
}

std::shared_future<void> Profile::save_now() {
    SavePass pass{writer_, now_, Urgency::now};
    run(pass);
    return writer_.submit([] {});
}

void Profile::flush() {
    SavePass pass{writer_, 0, Urgency::wait};
    run(pass);
    // There may be no later chance.
    if (std::exchange(pass.failure, {}))
        run(pass);
    report(pass);
}

void Profile::run(SavePass& pass) {
    if (!storage_)
        return;
    probe_.keep_up(pass, 1, [this] { return [storage = storage_] { storage->lock({}); }; });
    for (auto& [name, games] : games_)
        games.save(pass);
    for (auto& entry : pending_)
        entry.second.autosave.keep_up(pass, entry.second.revision, [&] { return entry.second.write; });
    std::erase_if(pending_, [&](const auto& entry) {
        return entry.second.autosave.holds(entry.second.revision) && entry.second.autosave.rested(pass.now);
    });
    keep_records_up(records_file_, pass, records_, records_in(storage_));
    if (daily_)
        keep_records_up(daily_file_, pass, daily_->results(), daily_in(storage_));
    settings_file_.keep_up(pass, settings_.revision(), [this] {
        return [file = settings_in(storage_), changes = settings_.changes()] {
            file.change([&](Json& body) { merge_settings(body, changes); });
        };
    });
}

void Profile::report(const SavePass& pass) {
    const bool failing = static_cast<bool>(pass.failure);
    if (std::exchange(failing_, failing) != failing || (failing && pass.urgency == Urgency::wait))
        troubles_.push_back(
            {failing ? Trouble::Kind::cannot_write : Trouble::Kind::writes_again, storage_->file_of({}), pass.failure});
}

} // namespace igroteka
