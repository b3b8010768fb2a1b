#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/run_length.hpp"

#include <pugixml.hpp>

namespace igroteka::sokoban {
namespace {

class LevelWalker final : public pugi::xml_tree_walker {
public:
    explicit LevelWalker(Gathering& into) : into_(into) {}

    bool for_each(pugi::xml_node& node) override {
        const std::string_view name = node.name();
        if (name == "Title" && into_.collection.title.empty())
            into_.collection.title = tidy_name(node.text().get());
        if (name == "LevelCollection" && into_.collection.levels.size() == first_)
            into_.collection.author = tidy_name(node.attribute("Copyright").value());
        if (name == "Level" && node.child("L"))
            add(node);
        return true;
    }

private:
    void add(const pugi::xml_node& node) {
        Rows rows;
        for (const pugi::xml_node row : node.children("L"))
            if (rows.size() <= longest_side)
                rows.push_back(expand_runs(row.text().get(), 2 * longest_side).value_or("?"));
        Level& level = into_.add(std::move(rows));
        level.title = tidy_name(node.attribute("Id").value());
        level.author = tidy_name(node.attribute("Copyright").value());
        // A file may have several collections, each by someone else.
        if (std::string owner = tidy_name(node.parent().attribute("Copyright").value());
            level.author.empty() && owner != into_.collection.author)
            level.author = std::move(owner);
    }

    Gathering& into_;
    std::size_t first_ = into_.collection.levels.size();
};

} // namespace

void read_xml_levels(std::string_view text, Gathering& into) {
    // The library reads no DTD and expands no entity that a file declares, so a file cannot grow or reach outside.
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    std::vector<Level>& levels = into.collection.levels;
    const std::size_t before = levels.size();
    LevelWalker walker(into);
    document.traverse(walker);
    if (parsed || levels.size() == before)
        return;
    // What came before the damage has been kept.
    into.find_flaws();
    Level& last = levels.back().flaw ? levels.back() : into.add({});
    into.find_flaws();
    last.flaw = Flaw::damaged;
}

} // namespace igroteka::sokoban
