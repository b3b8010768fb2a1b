#include "game/sokoban/view/level_lookup.hpp"

#include "engine/core/text.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/rules/files/store.hpp"

namespace igroteka::sokoban {
namespace {

LevelLookup::Facts look_up(const Setup& setup, const LevelStore& store, const Cancel& cancel) {
    const Source& source = setup.source;
    LevelLookup::Facts facts;
    Level level{{}, {}, rows_of(setup.map.marks)};
    Collection collection;
    try {
        if (source.collection == LevelStore::endless)
            facts.next = endless_options(parse_integer<std::uint64_t>(source.title).value_or(0) + 1,
                                         std::min(source.number, hardest_grade), cancel);
        else if (!source.collection.empty() && source.collection != LevelStore::draft)
            collection = store.load(source.collection, cancel);
    } catch (const BadInput&) {
        // The collection has gone, but the game holds its own board.
        collection = {};
    }
    const auto count = static_cast<int>(collection.levels.size());
    if (const int own = source.number - 1;
        own < count && !collection.levels[own].flaw && board_key(grid_of(collection.levels[own].rows)) == setup.key)
        level = collection.levels[own];
    for (int index = source.number; index < count && !facts.next; ++index)
        if (!collection.levels[index].flaw)
            facts.next = level_options(collection, source.collection, index);
    store.recall_solutions(level);
    facts.moves_solve = !level.solutions.empty();
    facts.moves = facts.moves_solve ? level.solutions[0] : level.begun;
    return facts;
}

} // namespace

const LevelLookup::Facts* LevelLookup::facts(Ui& ui, const Setup& setup, const StoragePtr& storage) {
    if (!facts_ && !job_.busy())
        job_.start(
            [setup, store = LevelStore(storage)](const Cancel& cancel) { return look_up(setup, store, cancel); });
    if (ui.has_ended(job_))
        facts_ = job_.take();
    return facts_ ? &*facts_ : nullptr;
}

} // namespace igroteka::sokoban
