#include "game/sokoban/view/names.hpp"

#include "engine/language/language.hpp"
#include "engine/session/match.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

std::string level_name(std::string_view title, int number) {
    if (title.find_first_not_of("0123456789") != std::string_view::npos)
        return std::string(title);
    return tr("Level {}", title.empty() ? std::to_string(number) : std::string(title));
}

std::string level_name(const Source& source) {
    return source.collection == LevelStore::draft ? std::string(tr("Test play"))
                                                  : level_name(source.title, source.number);
}

std::string collection_name(std::string_view name, std::string_view title) {
    if (name == LevelStore::built_in)
        return std::string(tr("Igroteka"));
    if (name == LevelStore::mine || name == LevelStore::draft)
        return std::string(tr("My levels"));
    return std::string(name == LevelStore::endless ? tr("Endless") : title);
}

std::string_view grade_name(int grade) {
    const std::array names{tr("Easy"), tr("Moderate"), tr("Tricky"), tr("Hard"), tr("Fiendish")};
    return names[std::clamp(grade, 1, static_cast<int>(names.size())) - 1];
}

std::string credit(const Source& source) {
    const std::string set = collection_name(source.collection, source.set);
    const std::string second(source.collection == LevelStore::endless ? grade_name(source.number) : source.author);
    return set.empty() || second.empty()              ? set + second
           : source.collection == LevelStore::endless ? set + " · " + second
                                                      : second + " · " + set;
}

std::string length_text(const Play& play) {
    return tr_count("{} move", "{} moves", play.move_count()) + " · " +
           (play.in_reverse() ? tr_count("{} pull", "{} pulls", play.push_count())
                              : tr_count("{} push", "{} pushes", play.push_count()));
}

std::string level_id(const Setup& setup) {
    return setup.key + (setup.map.pulls ? "/reverse/" : "/") + setup.source.collection;
}

Options current_level(const Settings& settings) {
    Options first = level_options(built_in_levels(), LevelStore::built_in, 0);
    Choice choice{.options = first};
    for (auto& [name, value] : choice.options)
        value = settings.text(std::string("sokoban.").append(name), value);
    try {
        Rules::configure(choice);
        return choice.options;
    } catch (const BadInput&) {
        return first;
    }
}

void set_current_level(Settings& settings, const Options& options) {
    for (const auto& [name, value] : options)
        settings.set("sokoban." + name, value);
}

void play_level(Services& services, const Options& options) {
    services.launch({&kind(), {}, options});
}

} // namespace igroteka::sokoban
