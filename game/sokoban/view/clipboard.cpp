#include "game/sokoban/view/clipboard.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/view/names.hpp"

namespace igroteka::sokoban {
namespace {

constexpr std::string_view not_stored = translatable("“My levels” could not be saved.");

/// Returns the place of `wanted` among the player's own levels.
int add_to_mine(const std::vector<Level>& pasted, const Level& wanted, const LevelStore& store) {
    int place = 0;
    store.change_mine([&](std::vector<Level>& levels) {
        std::map<Rows, int> places;
        for (const Level& level : levels)
            places.try_emplace(level.rows, static_cast<int>(&level - levels.data()));
        for (const Level& level : pasted) {
            const auto [kept, is_new] = places.try_emplace(level.rows, static_cast<int>(levels.size()));
            if (is_new)
                levels.push_back(level);
            for (const std::string& moves : level.solutions)
                levels[kept->second].offer(moves);
        }
        require(levels.size() <= most_levels, "too many levels");
        place = places[wanted.rows];
    });
    return place;
}

Services::Reply store_pasted(std::string text, const LevelStore& store) {
    Collection pasted;
    try {
        pasted = parse_collection(std::move(text), Cancel());
    } catch (const BadInput&) {
        return notice_reply(translatable("The limits are 100,000 levels and 64 MiB."));
    }
    if (pasted.levels.empty())
        return notice_reply(translatable("The clipboard holds no level and no moves."));
    const auto playable =
        std::find_if(pasted.levels.begin(), pasted.levels.end(), [](const Level& level) { return !level.flaw; });
    if (playable == pasted.levels.end())
        return [flaw = pasted.levels[0].flaw.value_or(Flaw::damaged)](Services& services) {
            services.notify(tr("That level cannot be played. {}.", tr(flaw_text(flaw))));
        };

    Source source{playable->title, playable->author};
    bool stored = true;
    try {
        source.number = 1 + add_to_mine(pasted.levels, *playable, store);
        source.collection = LevelStore::mine;
    } catch (const std::runtime_error&) {
        stored = false;
    }
    return [stored, level = source.options(playable->rows)](Services& services) {
        if (!stored)
            services.notify(std::string(tr(not_stored)));
        play_level(services, level);
    };
}

} // namespace

void copy_level(const Setup& setup, Services& services) {
    const Source& source = setup.source;
    services.platform().copy_text(print_board(rows_of(setup.map.marks)) + "Title: " + level_name(source) + "\n" +
                                  (source.author.empty() ? "" : "Author: " + source.author + "\n"));
    services.notify(std::string(tr("The level has been copied.")));
}

void paste_levels(std::string text, Services& services) {
    services.on_file_queue(
        [text = std::move(text), store = LevelStore(services.storage())] { return store_pasted(text, store); });
}

void paste_moves(const std::string& moves, const Map& map, Position position, Services& services) {
    Position from_start = Position::opening(map);
    const std::string solution = make_moves(map, from_start, moves);
    const std::string made = from_start.won ? solution : make_moves(map, position, moves);
    if (!from_start.won && !position.won && made.size() < moves.size())
        services.notify(tr("Move {} of those pasted is blocked.", std::to_string(made.size() + 1)));
    std::vector<std::string> lines = lines_of(made);
    if (from_start.won)
        lines.insert(lines.begin(), Rules::print({}));
    if (!lines.empty())
        services.play_lines(std::move(lines), false);
}

std::vector<std::string> lines_of(std::string_view moves) {
    std::vector<std::string> lines;
    for (const Command& turn : as_turns(moves))
        lines.push_back(Rules::print(turn));
    return lines;
}

void change_my_levels(Services& services, std::function<void(std::vector<Level>&)> change, Services::Reply done) {
    services.on_file_queue(
        [store = LevelStore(services.storage()), change = std::move(change), done = std::move(done)] {
            try {
                store.change_mine(change);
                return done;
            } catch (const std::runtime_error&) {
                return notice_reply(not_stored);
            }
        });
}

} // namespace igroteka::sokoban
