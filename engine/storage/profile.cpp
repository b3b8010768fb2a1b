#include "engine/storage/profile.hpp"

#include "engine/core/checksum.hpp"
#include "engine/storage/shared_file.hpp"

#include <fmt/format.h>

namespace igroteka {
namespace {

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

const History& Profile::history(const GameKind& kind) {
    const auto [found, is_new] = histories_.try_emplace(&kind);
    if (is_new)
        found->second.read(storage_, kind);
    return found->second;
}

void Profile::note_restart(const MatchPtr& match) {
    if (!match->info().unranked)
        records_.note_attempt(*match);
    if (const auto found = histories_.find(&match->kind()); found != histories_.end())
        found->second.note_restart(*match);
    games(match->kind()).discard(match);
}

void Profile::note(const AnyMatch& match) {
    if (const auto found = histories_.find(&match.kind()); found != histories_.end())
        found->second.note(match);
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

void Profile::take_in(const Summary& found) {
    records_.merge(found.records.table());
    if (!found.daily.results().table().empty())
        daily().results().merge(found.daily.results().table());
    settings_.fill_in(found.settings.values());
}

void Profile::list_games_again() {
    const std::shared_future<void> written = writer_.submit([] {});
    for (auto& [name, games] : games_)
        games.list_again(written);
    for (auto& [kind, history] : histories_)
        history.read(storage_, *kind);
}

std::vector<MatchPtr> Profile::unsaved_games() const {
    std::vector<MatchPtr> matches;
    for (const auto& [name, games] : games_)
        for (MatchPtr& match : failing_ ? games.unsaved() : std::vector<MatchPtr>())
            matches.push_back(std::move(match));
    return matches;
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
    for (auto& [kind, history] : histories_) {
        was_reading |= history.reading();
        history.collect(waits);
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
