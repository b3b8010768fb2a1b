#include "game/sokoban/view/level_lookup.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"

namespace igroteka::sokoban {
namespace {

LevelLookup::Place find_place(const Source& source, const std::string& key, const LevelStore& store,
                              const Cancel& cancel) {
    LevelLookup::Place place;
    Collection collection;
    try {
        if (source.collection == LevelStore::endless)
            place.after = endless_options(parse_integer<std::uint64_t>(source.title).value_or(0) + 1,
                                          std::min(source.number, hardest_grade), cancel);
        else if (!source.collection.empty() && source.collection != LevelStore::draft)
            collection = store.load(source.collection, cancel);
    } catch (const BadInput&) {
        // The collection has gone, but the game holds its own board.
        collection = {};
    }
    const auto count = static_cast<int>(collection.levels.size());
    const int own = source.number - 1;
    if (own < count && !collection.levels[own].flaw && board_key(grid_of(collection.levels[own].rows)) == key)
        place.plays = collection.levels[own].plays;
    for (int index = std::min(own, count) - 1; index >= 0 && !place.before; --index)
        if (!collection.levels[index].flaw)
            place.before = level_options(collection, source.collection, index);
    for (int index = own + 1; index < count && !place.after; ++index)
        if (!collection.levels[index].flaw)
            place.after = level_options(collection, source.collection, index);
    return place;
}

} // namespace

void LevelLookup::update(Ui& ui, const Setup& setup, Services& services) {
    if (!place_ && !finding_.busy())
        finding_.start([source = setup.source, key = setup.key, store = LevelStore(services.storage())](
                           const Cancel& cancel) { return find_place(source, key, store, cancel); });
    if (std::exchange(is_stale_, false))
        reading_.emplace(services.file_queue())
            .start([key = setup.key, store = SolutionStore(services.storage())](const Cancel& /*cancel*/) {
                return store.of(key);
            });
    const bool has_place = ui.has_ended(finding_);
    const bool has_plays = reading_ && ui.has_ended(*reading_);
    if (has_place)
        place_ = finding_.take();
    if (has_plays)
        plays_ = reading_->take();
    has_plays_ |= has_plays;
    if (place_ && (has_place || has_plays))
        add_plays(plays_, place_->plays, Revive::no);
}

} // namespace igroteka::sokoban
