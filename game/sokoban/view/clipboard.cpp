#include "game/sokoban/view/clipboard.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/files/text_plays.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/view/kept_plays.hpp"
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
            if (places.try_emplace(level.rows, static_cast<int>(levels.size())).second)
                levels.push_back({level.title, level.author, level.rows, level.flaw});
        }
        require(levels.size() <= most_levels, "too many levels");
        place = places[wanted.rows];
    });
    return place;
}

Services::Reply store_pasted(std::string text, const StoragePtr& storage) {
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
        SolutionStore(storage).add(plays_in(pasted), Revive::yes);
        source.number = 1 + add_to_mine(pasted.levels, *playable, LevelStore(storage));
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
    services.platform().copy_text(print_board(setup.rows()) + "Title: " + level_name(source) + "\n" +
                                  (source.author.empty() ? "" : "Author: " + source.author + "\n"));
    services.confirm(std::string(tr("The level has been copied.")));
}

void paste_levels(std::string text, Services& services) {
    services.on_file_queue(
        [text = std::move(text), storage = services.storage()] { return store_pasted(text, storage); });
}

bool paste_moves(const std::string& text, const Match<Rules>& match, Services& services) {
    const Setup& setup = match.setup();
    const std::optional<std::string> moves = (setup.map.pulls ? parse_pulls : parse_moves)(trimmed(text));
    if (!moves)
        return false;
    const Whose whose = names_solver(text) ? Whose::computer : Whose::imported;
    std::optional<Play> play = play_of(setup.level(), *moves, whose);
    const bool jumps = moves->starts_with('[');
    if ((!play || !play->solves) && !jumps && !match.over())
        play = play_of(setup.level(), History(setup, match.session().recording()).moves() + *moves, whose);
    if (play && play->solves) {
        keep_play(services, setup.key, *play);
        services.watch(match_after(setup, *play), false);
        return true;
    }
    Position position = jumps ? Position::opening(setup.map) : match.state();
    const std::string made = make_moves(setup.map, position, *moves);
    if (without_jump(made).size() < without_jump(*moves).size())
        services.notify(tr("Move {} of those pasted is blocked.", std::to_string(without_jump(made).size() + 1)));
    std::vector<std::string> lines = lines_of(made);
    if (jumps)
        lines.insert(lines.begin(), Rules::print({}));
    if (!made.empty())
        services.play_lines(std::move(lines), false);
    return true;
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
