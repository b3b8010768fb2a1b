#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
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
        "\"1\";\"1\";1;1;1;;\n1;2;3;4;1;;\n1;1;1;1;1;;", "::#####\n::#@ $#\n#####\n#@$.#\n#####\n\x1a",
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

TEST_CASE("A spreadsheet's empty cell keeps its place") {
    CHECK(parsed(",1,1,1,\n1,2,3,4,1\n1,1,1,1,1").levels.at(0).rows == Rows{" ###", "#@$.#", "#####"});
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

TEST_CASE("Moves in a file are replayed") {
    const Level level =
        parsed(
            "######\n#@$ .#\n#    #\n######\n\nSolution\nd u\n2r\n\nSaved game\nR*\n\nSolution: rl2r\n\n[]rr\n\nuuuu\n")
            .levels.at(0);
    CHECK(best_solutions(level.plays) == std::vector<std::string>{"duRR"});
    CHECK((level.plays.at(1).moves == "R" && !level.plays.at(1).solves));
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
    CHECK(collection.levels[1].author == "Anon");
    CHECK(SolutionStore(folder_storage(folder / "data")).of(board_key(grid_of(corridor_rows))).at(0).moves == "R");
}

TEST_CASE("A board with rows of no walls survives being exported and read back") {
    for (const Rows& rows : {Rows{"#####", "#@$.#", "#####", "", "", "###"}, Rows{" .", "#####", "#@$.#", "#####"},
                             Rows{"#####", "#@$.#", "#####", " $ ."}}) {
        CHECK(parsed(print_collection({.levels = {{.rows = rows}}})).levels.at(0).rows == rows);
    }
}

TEST_CASE("Levels are read as they are passed on") {
    const std::string one = "  ####\n###  #\n#@$. #\n######\n";
    const std::string two = "One\n\n" + one + "\nTwo\n\n" + corridor;
    const auto quoted = [](const std::string& text, const std::string& mark) {
        return mark + with_line_ends(text, ("\n" + mark).c_str());
    };
    const std::string web_one = "&nbsp;&nbsp;####<br>\n###&nbsp; #<br />#&#64;$. #<BR>######";
    const std::vector<std::string> texts{
        quoted(two, "> "),
        quoted(two, ">"),
        quoted(two, "> > "),
        quoted(two, " AB> "),
        quoted(two, "| "),
        "On Monday you wrote:\n" + quoted("One\n" + one, ">> ") + "\nTwo\n" + corridor,
        "[b]One[/b]\n[CODE=text]" + one + "[/CODE]\n[u]Two[/u][quote=\"A\"][code]#####\n#@$.#\n#####[/code][/quote]",
        quoted("One\n[code]" + one + "[/code]\n\nTwo\n" + corridor, "> "),
        "# Set\n\n## One\n\nIt is easy.\n\n```text\n" + one + "```\n\n**Two**\n```#####\n#@$.#\n#####```",
        "One\n===\n~~~\n" + one + "~~~\nTwo\n\n\\#\\#\\#\\#\\#\n`#@$.#`\n#####",
        "<html><h2>One</h2><p>" + web_one + "</p><h2>Two</h2><pre>" + corridor + "</pre></html>",
        "\ufeffOne\n" + one + "\ufeff#####\n#@$.#\n#####\nTitle: Two",
        "\ufeffOne\n" + one.substr(0, one.size() - 1) + "\ufeffTwo\n" + corridor,
        "\fOne\n" + one + "\fTwo\n\f#####\n#@$.#\n\f#####\f",
        with_line_ends(two, "\n\n"),
        with_line_ends(two, "\n\r"),
        with_line_ends(two, "\n \n\n"),
        quoted(with_line_ends(two, "\n\n"), "> "),
        with_line_ends("One\n" + one + "Two\n" + corridor, "\n\n"),
        "One\n" + one + "\nTwo\n" + with_line_ends(corridor, "\n\n"),
        "One\n" + one + "\nTwo\n# # # # #\n# @ $ . #\n# # # # #"};
    for (const std::string& text : texts) {
        INFO(text);
        REQUIRE(titles_in(text) == "One|Two|");
        CHECK(parsed(text).levels[0].rows == parsed(one).levels[0].rows);
        CHECK(parsed(text).levels[1].rows == corridor_rows);
    }
    const std::string xml = "<?xml version='1.0'?>\n<Level Id='A'>\n<L>#####</L><L>#@$.#</L><L>#####</L></Level>\n";
    CHECK(titles_in("From: <a@example.org>\n\n" + quoted(xml, "> ")) == "A|");
    CHECK(titles_in("\ufeff" + xml + "\ufeff" + xml + "\xff\xfe" +
                    std::string("5\0#\0|\0#\0@\0$\0.\0#\0|\0005\0#\0", 22)) == "A|A||");
    CHECK(titles_in(quoted(with_line_ends("11111\n12341\n11111", "\n\n"), "> ")) == "|");
    CHECK(titles_in(">>> A <<<\n" + corridor + "\n#######\n\n" + corridor + "\n[u]R") == ">>> A <<<|#######|");
}

TEST_CASE("Text on a board's line is named as the cause") {
    for (const char* text :
         {"Try this: #####\n#@$.#\n#####", "#####\n#@$.# <- start\n#####", "#####\n#@$.#\n##### Enjoy!"})
        CHECK(titles_in(text) == "A row has an unknown symbol|");
    const TempFolder folder;
    overwrite(folder / "x", "// #####\n// #@$.#\n// #####\n");
    CHECK(mentions(refusal([&] { read_collection(folder / "x", Cancel()); }), "'// #@$.#' would be a row"));
}

TEST_CASE("Diagonal walls do not make a level hexagonal") {
    const auto diamond = [](const std::string& middle) {
        return titles_in("A\n   #\n  # #\n #   #\n" + middle + "\n #   #\n  # #\n   #");
    };
    CHECK(diamond("# @ * #") == "A|");
    CHECK(diamond("# @ $ #") == "Boxes and goals differ in number|");
    CHECK(diamond("# $ . #") == "There is no player|");
    CHECK(diamond("# @ $ .") == "The walls are open|");
    CHECK(titles_in("A\n # # #\n# @ * #\n # # #\n") == "Hexagonal levels cannot be played|");
}

TEST_CASE("Each note goes to the level that it is about") {
    const auto credits = [](const std::string& text) {
        const Collection collection = parsed(text);
        std::string all;
        for (const Level& level : collection.levels)
            all += level.title + "/" + (level.author.empty() ? collection.author : level.author) + "|";
        return all;
    };
    const std::string& board = corridor;
    CHECK(credits(board + "TITLE : A\nAuthor\t: B\n\n" + board + "Title\u00a0: C\nAuthor：D") == "A/B|C/D|");
    CHECK(credits("A\n\n" + board + "\nSolution\nR\nTitle: Fast\nAuthor: Solver\n\nB\n\n" + board) == "A/|B/|");
    CHECK(credits("A\n" + board + "Author: B\n\nSolution 1/1\nAuthor: Solver\nR\n") == "A/B|");
    CHECK(credits("Title: A\n" + board + "\nSolution: R\nTitle: Fast\n\nTitle: B\n" + board + "\nR\nTitle: Fast") ==
          "A/|B/|");
    CHECK(credits(board + "Solution: R\nTitle: A\n") == "A/|");
    CHECK(credits("Copyright: All\n\nA\n" + board + "Copyright: Own\n\nB\n" + board) == "A/Own|B/All|");
    CHECK(credits("Notes\n\nA\nAuthor: B\n" + board + "\nC\nAuthor: D\n" + board) == "A/B|C/D|");
    CHECK(credits(board + "Author's note:\n\n" + board + "\nHint: go right\n\n" + board + "Mood: calm\n\n" + board) ==
          "/|/|/|/|");
    CHECK(credits("A\n\nAuthor's note:\n\n" + board + "\nLevel 2:\n\n" + board + "\nPart two: C\n\n" + board) ==
          "A/|Level 2:/|Part two: C/|");
    CHECK(credits("A\nAuthor's note: easy\n\n" + board + "\nAt 10:15, you wrote:\n" + board) == "A/|/|");
    CHECK(credits(board + "; Author: B\n; 1\n\n" + board + "; 2\n") == "1/B|2/|");
    const std::string level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    CHECK(credits("<a><LevelCollection Copyright='A'>" + level + "</LevelCollection><LevelCollection Copyright='B'>" +
                  level + "</LevelCollection></a>") == "/A|/B|");
}

TEST_CASE("The levels of a folder are named apart") {
    const TempFolder folder;
    for (const char* name : {"hall.a", "hall.b", "room.1", "room.2", "room.10.xsb", "yard.txt"})
        overwrite(folder / name, corridor);
    overwrite(folder / "unpacked.zip", content_of(sample("zips/one.zip")));
    CHECK(titles_in(print_collection(read_collection(folder.path(), Cancel()))) ==
          "hall.a|hall.b|room.1|room.2|room.10|yard|");
}

TEST_CASE("Converting a file keeps every level's number, and its flaw") {
    std::string xml = "<a>";
    for (const char* rows : {"#####|#@$.#|#####|#####|#@$.#|#####", "", "###|# #|###", "#@$.#", "#####|#@$.#|||#####",
                             "Title: x|#@$.#|[b]", "200#|#@$.#", "#####|#@$.#|#####"}) {
        xml += "<Level>";
        for (const std::string_view row : split(rows, '|'))
            xml.append("<L>").append(row).append("</L>");
        xml += "</Level>";
    }
    const std::vector<std::string> texts{xml + "<Level><L>###", corridor + "Game: Hexoban\n\n" + corridor};
    for (const std::string& text : texts) {
        const Collection collection = parsed(text);
        const Collection copy = parsed(print_collection(collection));
        REQUIRE(collection.levels.size() == (text[0] == '<' ? 9 : 2));
        REQUIRE(copy.levels.size() == collection.levels.size());
        for (std::size_t index = 0; index < copy.levels.size(); ++index)
            CHECK(copy.levels[index].flaw == collection.levels[index].flaw);
    }
}

TEST_CASE("A kept title with a byte-order mark or markup in it costs its level nothing") {
    const Collection kept = parsed("Collection: Set\n\n1\n\n" + corridor + "Title: A\ufeffB<br>```\n\nSolution\nR\n");
    CHECK(kept.levels.at(0).title == "A\ufeffB<br>```");
    CHECK(kept.title == "Set");
    CHECK(best_solutions(kept.levels.at(0).plays) == std::vector<std::string>{"R"});
}

TEST_CASE("Pasted moves may have a heading") {
    for (const char* text :
         {"Solution\nrRdL", "Solution (21/9):\r\nrR\r\ndL", "Solution: rRdL", "solution (4 moves) rRdL",
          "Level 2\nBest solution 4/2\n\nrRdL\nTime: 0:01", "Moves: 4\nLURD: rRdL", "Решение:\nrRdL", "> rR\n> dL",
          "```\nrRdL\n```", "[code]rRdL[/code]"}) {
        INFO(text);
        CHECK(parse_moves(text).value_or("") == "rRdL");
    }
    for (const std::string& text : {corridor + "Solution\nR", std::string("Solution"), std::string("It was\ndull")})
        CHECK_FALSE(parse_moves(text).has_value());
}

TEST_CASE("A zip is one collection") {
    const Collection one = read_collection(sample("zips/one.zip"), Cancel());
    CHECK(one.title + "|" + one.author == "Rooms|Anon");
    CHECK(best_solutions(one.levels.at(1).plays) == std::vector<std::string>{"rR"});
    const Collection many = read_collection(sample("zips/many.zip"), Cancel());
    CHECK(titles_in(print_collection(many)) == "easy/1|2|10|hard/1|Первый уровень|");
    CHECK(many.title + "|" + many.levels.at(1).author + "|" + many.levels.at(2).author == "many|Anon|");
    const TempFolder folder;
    overwrite(folder / "download", content_of(sample("zips/many.zip")));
    CHECK(holds_levels(folder / "download"));
}

TEST_CASE("A zip that cannot be read is refused with its cause") {
    const auto cause = [](const std::string& bytes) { return refusal([&] { parsed(bytes); }); };
    const std::string zip = content_of(sample("zips/one.zip"));
    CHECK(mentions(cause(content_of(sample("zips/password.zip"))), "password"));
    CHECK(mentions(cause(content_of(sample("zips/bzip2.zip"))), "another method"));
    CHECK(mentions(cause("Rar!\x1a\x07"), "not a zip"));
    CHECK(mentions(cause(zip.substr(0, zip.size() - 30)), "cut short"));
    CHECK(mentions(cause(std::string(zip).replace(zip.find("rooms.sok") + 20, 2, "??")),
                   "'rooms.sok' cannot be unpacked"));
    constexpr std::size_t unpacked_size = 24;
    constexpr std::size_t entry_counts = 8;
    CHECK(mentions(cause(std::string(zip).replace(zip.rfind("PK\1\2") + unpacked_size, 4, "\1\1\1\5")), "64 MiB"));
    CHECK(mentions(cause(std::string(zip).replace(zip.rfind("PK\5\6") + entry_counts, 4, "\1\xf0\1\xf0")), "50000"));
}

TEST_CASE("Released levels and solutions open whole") {
    const LevelStore store(folder_storage(sample("v1")));
    const std::string key = board_key(grid_of(store.load(LevelStore::mine, Cancel()).levels.at(0).rows));
    CHECK(SolutionStore(folder_storage(sample("v1"))).of(key) == Plays{{"R", true, Whose::player}});
    CHECK(SolutionStore(folder_storage(sample("v1"))).all().size() == 1);
}

} // namespace igroteka::sokoban
