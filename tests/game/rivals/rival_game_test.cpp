// A rival's game, apart from the screen.

#include "engine/core/json.hpp"
#include "engine/session/document.hpp"
#include "game/shell/rival_tracker.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

namespace igroteka::test {
namespace {

const Choice corridor_level{"classic", {{"board", "#######|#     #|#@$  .#|#######"}}};

MatchPtr after_lines(std::string_view game, const Choice& choice, std::initializer_list<const char*> lines) {
    MatchPtr match = find_kind(game)->start(choice, 0);
    for (const char* line : lines)
        match->run_line(line);
    return match;
}

std::unique_ptr<RivalGame> as_rival(const AnyMatch& match) {
    return RivalGame::open(rival_from(match, Rival::Kind::person), match.kind(), match.choice());
}

/// With a checksum that holds.
Rival with_forged_save(Rival rival, const std::function<void(Json&)>& change) {
    Json save = parse_document(save_format, rival.replay);
    change(save);
    rival.replay = print_document(save_format, save);
    return rival;
}

Json state_of_match(const AnyMatch& match) {
    return parse_json(match.capture()()).at("snapshot");
}

} // namespace

TEST_CASE("The better result wins, and any result beats none") {
    CHECK(outcome_of(20, 210, false) == Outcome::loss);
    CHECK(outcome_of(20, 210, true) == Outcome::win);
    CHECK(outcome_of(20, 20, true) == Outcome::draw);
    CHECK(outcome_of(999, {}, true) == Outcome::win);
    CHECK(outcome_of({}, 999, true) == Outcome::loss);
    CHECK(outcome_of({}, {}, true) == Outcome::draw);
}

TEST_CASE("A rival stands where they stood at the same move or second, in every game and mode") {
    for (const GameKind* kind : all_kinds()) {
        for (const std::string_view mode : kind->modes) {
            INFO(kind->name << " " << mode);
            MatchPtr theirs = kind->start(small_game(*kind, mode, 3), 0);
            Random dice(5);
            // The last position at each point. A restart takes its points back.
            std::map<std::int64_t, MatchPtr> stood;
            for (int line = 0; line < 40 && !theirs->over(); ++line) {
                theirs->advance(1 + dice.below(40));
                const std::uint64_t before = theirs->revision();
                theirs->run_line(kind->random_line(*theirs, dice));
                if (theirs->revision() == before)
                    continue;
                stood.erase(stood.lower_bound(RivalGame::point_in(*theirs)), stood.end());
                stood[RivalGame::point_in(*theirs)] = theirs->copy();
            }
            // It ends with a move, as a finished game does. At the first tick nobody has moved yet, but for a script.
            theirs = stood.empty() ? theirs : stood.rbegin()->second;
            stood.erase(0);
            const std::unique_ptr<RivalGame> rival = as_rival(*theirs);
            REQUIRE(rival);
            std::vector<MatchPtr> moments;
            moments.reserve(stood.size());
            for (const auto& [point, match] : stood)
                moments.push_back(match);
            dice.shuffle(moments);
            for (const MatchPtr& own : moments) {
                rival->keep_pace_with(*own);
                CHECK(RivalGame::point_in(rival->shown()) == RivalGame::point_in(*own));
                CHECK(rival->shown().standing().value == own->standing().value);
            }
            rival->go_to(rival->last_point() + 1000);
            CHECK(rival->at_end());
            CHECK(state_of_match(rival->shown()) == state_of_match(*theirs));
        }
    }
}

TEST_CASE("In a level only the rival's last attempt counts, and a drag counts by its moves") {
    const auto rival = as_rival(*after_lines("sokoban", corridor_level, {"move urrd", "restart", "move R", "move RR"}));
    const auto box_after = [&](int moves) {
        rival->go_to(moves);
        return state_of_match(rival->shown()).at("boxes").at(0).at(0).get<int>();
    };
    CHECK(std::array{box_after(0), box_after(1), box_after(2), box_after(3)} == std::array{2, 3, 3, 5});
}

TEST_CASE("A replay proves a result only if its own moves lead there, on that deal") {
    const MatchPtr honest = after_lines("sokoban", corridor_level, {"move udRRR"});
    const Rival rival = rival_from(*honest, Rival::Kind::person);
    const auto proves = [&](const Rival& one) {
        return RivalGame::open(one, honest->kind(), corridor_level) != nullptr;
    };
    CHECK(rival.result == 5);
    CHECK(proves(rival));
    CHECK_FALSE(RivalGame::open(rival, honest->kind(), {"classic"}));
    CHECK_FALSE(RivalGame::open(rival, *find_kind("lines"), {"standard"}));

    Rival boast = rival;
    boast.result = 3;
    CHECK_FALSE(proves(boast));
    CHECK_FALSE(proves(with_forged_save(boast, [](Json& save) { save["snapshot"]["moves"] = 3; })));
    CHECK_FALSE(proves(with_forged_save(boast, [](Json& save) {
        save["snapshot"]["moves"] = 3;
        save["origin"] = save["snapshot"];
        save["log"]["commands"] = Json::array();
    })));
    const MatchPtr edited =
        after_lines("sokoban", corridor_level, {R"(set {"player": [3, 2], "boxes": [[4, 2]]})", "move R"});
    CHECK_FALSE(proves(with_forged_save(rival_from(*edited, Rival::Kind::person),
                                        [](Json& save) { save["marks"]["unranked"] = false; })));
    boast.replay = "not a save";
    CHECK_FALSE(proves(boast));
}

TEST_CASE("A time that is shorter than the moves took is not proved") {
    const Choice deal = small_game(*find_kind("jigsaw"), "classic", 1);
    Rival rival =
        computer_rival(tested_catalog().game_of(*find_kind("jigsaw")).rivalry(deal), Rival::Kind::hard, Cancel());
    REQUIRE(RivalGame::open(rival, *find_kind("jigsaw"), deal));
    rival.result = 1;
    rival = with_forged_save(rival, [](Json& save) { save["marks"]["play_time"] = 1; });
    CHECK_FALSE(RivalGame::open(rival, *find_kind("jigsaw"), deal));
}

TEST_CASE("A replay that becomes a rival does not bring its own rival along") {
    const MatchPtr answer = after_lines("sokoban", corridor_level, {"move RRR"});
    MatchInfo info = answer->info();
    info.rival = Rival{.name = "Third party", .result = 9};
    answer->set_info(info);
    CHECK_FALSE(mentions(rival_from(*answer, Rival::Kind::person).replay, "Third party"));
}

TEST_CASE("The computer is a rival in every game, plays by the rules, and does better when it is stronger") {
    const std::map<std::string_view, Choice> deals{
        {"lines", {"squares", {}, 2}},
        {"sokoban", {"classic", {{"board", "######|#    #|# $$ #|#@ ..#|#    #|######"}}}},
        {"jigsaw", {"classic", {{"pieces", "12"}}, 2}},
        {"sliding", {"numbers", {{"size", "4x3"}}, 2}},
        {"snake", {"walls", {{"size", "12"}}, 2}},
        {"blocks", {"dig", {}, 2}}};
    for (const auto& [name, deal] : deals) {
        INFO(name);
        const GameKind& kind = *find_kind(name);
        const Rivalry rivalry = tested_catalog().game_of(kind).rivalry(deal);
        REQUIRE(rivalry.computer);
        const Rival easy = computer_rival(rivalry, Rival::Kind::easy, Cancel());
        const Rival hard = computer_rival(rivalry, Rival::Kind::hard, Cancel());
        CHECK(computer_rival(rivalry, Rival::Kind::easy, Cancel()) == easy);
        CHECK(RivalGame::open(easy, kind, deal));
        CHECK(RivalGame::open(hard, kind, deal));
        CHECK(outcome_of(hard.result, easy.result, kind.start(deal, 0)->standing().lower_is_better) == Outcome::win);
    }
}

TEST_CASE("No rival's board is shown where it would be a solution") {
    for (const char* name : {"sokoban", "sliding", "jigsaw", "example"}) {
        const GameKind& kind = *find_kind(name);
        for (const std::string_view mode : kind.modes)
            CHECK_FALSE(tested_catalog().game_of(kind).rivalry(small_game(kind, mode, 1)).draw_board);
    }
}

} // namespace igroteka::test
