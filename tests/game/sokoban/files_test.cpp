#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::sokoban {
namespace {

using namespace test;

const std::string corridor = "#####\n#@$.#\n#####\n";
const Rows corridor_rows{"#####", "#@$.#", "#####"};

Collection parsed(const std::string& text) {
    return parse_collection(text, Cancel());
}

/// Each level's title, or its flaw, with '|' after it.
std::string titles_in(const std::string& text) {
    std::string titles;
    for (const Level& level : parsed(text).levels)
        titles += (level.flaw ? std::string(flaw_text(*level.flaw)) : level.title) + "|";
    return titles;
}

std::string with_line_ends(const std::string& text, const char* end) {
    std::string changed;
    for (const char letter : text)
        changed += letter == '\n' ? end : std::string(1, letter);
    return changed;
}

} // namespace

TEST_CASE("Every way of writing a board gives the same rows") {
    const char* text = GENERATE(
        as<const char*>(), "#####\n#pb.#\n#####", "5#|#@$.#|5#", "2(2#)#\n#@$.#--\n5#|", "11111\n12341\n11111",
        "1, 1, 1, 1, 1\n1 2 3 4 1\n1,1,1,1,1\n", "level = [[1, 1, 1, 1, 1],\n [1, 2, 3, 4, 1],\n [1, 1, 1, 1, 1]]",
        "::#####\n::#@ $#\n#####\n#@$.#\n#####\n\x1a",
        "<?xml version='1.0'?><!DOCTYPE a SYSTEM "
        "'no.dtd'><a><Level><L>#####</L><L>#&#64;$.#</L><L>#####</L><L></L></Level></a>",
        "##########\n# My set "
        "#\n##########\n\n*****\nComment:\n\n####\n#@$#\n####\nComment-End:\n#####\n#@$.#\n#####\n");
    INFO(text);
    const Collection collection = parsed(text);
    REQUIRE(collection.levels.size() == 1);
    CHECK(collection.levels[0].rows == corridor_rows);
    CHECK_FALSE(collection.levels[0].flaw.has_value());
}

TEST_CASE("Titles are found before or after their boards") {
    CHECK(titles_in("Notes\non it\n\nFirst\n\n" + corridor + "\n1902\n" + corridor + "\nDull\n" + corridor) ==
          "First|1902|Dull|");
    CHECK(titles_in("1\n" + corridor + "Title: A\n\n2\n" + corridor + "Title: A\n") == "A|A|");
    CHECK(titles_in("Title: A\n" + corridor + "\nTitle: B\n" + corridor) == "A|B|");
    CHECK(titles_in(corridor + "; 1\n\n" + corridor + "; 2\n") == "1|2|");
    CHECK(titles_in("; Set\n;\n; 1\n\n" + corridor + "\n; 2\n\n" + corridor) == "1|2|");
    CHECK(titles_in(";one\n" + corridor + ";two\n" + corridor + corridor) == "one|two||");
    CHECK(
        titles_in(
            "maps = {\"a b\": [[1,1,1,1,1],[1,2,3,4,1],[1,1,1,1,1]], \"c\": [[1,1,1,1,1],[1,6,3,0,1],[1,1,1,1,1]]}") ==
        "a b|c|");
    const Collection collection = parsed("Title: Set\nAuthor: Anon\n\nOne\n" + corridor + "Author: Other\n");
    CHECK(collection.title + collection.author + collection.levels.at(0).title + collection.levels.at(0).author ==
          "SetAnonOneOther");
}

TEST_CASE("A file saved in another encoding, or with other line ends, gives the same levels") {
    const std::string utf16 = [] {
        std::string bytes;
        for (const char16_t unit : std::u16string(u"Ёж\r\n#####\r\n#@$.#\r\n#####"))
            bytes += {static_cast<char>(unit & 255U), static_cast<char>(unit >> 8U)};
        return bytes;
    }();
    for (const std::string& text : {"\xef\xbb\xbfЁж\n" + corridor, with_line_ends("\xa8\xe6\n" + corridor, "\r"),
                                    with_line_ends("Ёж\n" + corridor, "\r\r\n"), utf16, "\xff\xfe" + utf16}) {
        CHECK(titles_in(text) == "Ёж|");
        CHECK(parsed(text).levels.at(0).rows == corridor_rows);
    }
    CHECK(titles_in("Fran\xe7ois \xa9\n" + corridor) == "François ©|");
}

TEST_CASE("A level that cannot be played is named with its reason, and costs no other") {
    const auto flaw = [](const std::string& board) {
        return titles_in("A\n" + corridor + "\n" + board + "\n\nC\n" + corridor);
    };
    CHECK(flaw("#####\n# $.#\n#####") == "A|There is no player|C|");
    CHECK(flaw("#####\n#@$. \n#####") == "A|The walls are open|C|");
    CHECK(flaw("######\n#@$$.#\n######") == "A|Boxes and goals differ in number|C|");
    CHECK(flaw("######\n#@$.@#\n######") == "A|There is more than one player|C|");
    CHECK(flaw("######\n#@$.x#\n######") == "A|A row has an unknown symbol|C|");
    CHECK(flaw(" # # # #\n# @ $ . #\n # # # #") == "A|Hexagonal levels cannot be played|C|");
    CHECK(flaw("999999999999(9999999#)|#@$.#|5#") == "A|Larger than 128×128 cells|C|");
    CHECK(titles_in("<a><Level Id='A'><L>#####</L><L>#@$.#</L><L>#####</L></Level><Level><L>##") ==
          "A|The file is damaged from here on|");
}

TEST_CASE("Boxes out of reach are decoration, and boxes on goals may be walls") {
    CHECK(std::get<Map>(make_map(Rows{"#####$.$", "#@$.#", "#####"})).boxes.size() == 1);
    CHECK(std::get<Map>(make_map(parsed("*****\n*@$.*\n*****").levels.at(0).rows)).boxes.size() == 1);
}

TEST_CASE("Moves in a file are replayed, and the best are kept") {
    const Level level =
        parsed(
            "######\n#@$ .#\n#    #\n######\n\nSolution\nd u\n2r\n\nSaved game\nR*\n\nSolution: rl2r\n\n[]rr\n\nuuuu\n")
            .levels.at(0);
    CHECK(level.solutions == std::vector<std::string>{"duRR"});
    CHECK(level.begun == "R");
    CHECK(parse_moves("2(u 2(lR))").value_or("") == "ulRlRulRlR");
    CHECK_FALSE(parse_moves("9999999999(99999u)").has_value());
}

TEST_CASE("Past a limit, a file is refused") {
    std::string many;
    for (int level = 0; level <= most_levels; ++level)
        many += "5#|#@$.#|5#\n\n";
    CHECK(mentions(refusal([&] { parsed(many); }), "100,000"));
    std::string long_moves = corridor;
    for (int game = 0; game < 80; ++game)
        long_moves += "\n999999l\n";
    CHECK(mentions(refusal([&] { parsed(long_moves); }), "64 MiB"));
}

TEST_CASE("A folder is one collection, which survives being exported and read back") {
    const TempFolder folder;
    std::filesystem::create_directories(folder / "set");
    overwrite(folder / "set/10.xsb", corridor + "Author: Anon\n\nSolution\nR\n");
    overwrite(folder / "set/9.xsb", "#####\n# $.#\n#####");
    overwrite(folder / "set/readme.txt", "Nothing here.");
    const LevelStore store(folder_storage(folder / "data"));
    const Collection collection = store.load(store.add(read_collection(folder / "set", Cancel())), Cancel());
    REQUIRE(collection.levels.size() == 2);
    CHECK(store.imported().at(0).title == "set");
    CHECK((collection.levels[0].title == "9" && collection.levels[0].flaw == Flaw::no_player));
    CHECK((collection.levels[1].author == "Anon" && collection.levels[1].solutions.at(0) == "R"));
}

TEST_CASE("A board with rows of no walls survives being exported and read back") {
    for (const Rows& rows : {Rows{"#####", "#@$.#", "#####", "", "", "###"}, Rows{" .", "#####", "#@$.#", "#####"},
                             Rows{"#####", "#@$.#", "#####", " $ ."}}) {
        CHECK(parsed(print_collection({.levels = {{.rows = rows}}})).levels.at(0).rows == rows);
    }
}

TEST_CASE("Released levels and solutions open whole") {
    const LevelStore store(folder_storage(sample("v1")));
    Level level = store.load(LevelStore::mine, Cancel()).levels.at(0);
    store.recall_solutions(level);
    CHECK(level.solutions == std::vector<std::string>{"R"});
}

} // namespace igroteka::sokoban
