#include "game/lines/rules/study/grading.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"
#include "engine/session/match.hpp"
#include "engine/storage/results.hpp"

#include <fmt/format.h>

namespace igroteka::lines {
namespace {

constexpr Format grades_format{"igroteka-lines-grades", "review of Lines", 1, true, 4};
/// Raise it when the coach would grade differently.
constexpr int coach_version = 1;
constexpr std::size_t most_reviews_kept = 200;
constexpr std::size_t most_games_caught_up = 20;

struct KeptGrade {
    std::uint64_t position = 0;
    Assessment grade;

    bool fits(const PlayedTurn& turn) const {
        const auto is_sound = [&](const RatedMove& rated) {
            return (!rated.move || is_legal(turn.sight.board, *rated.move)) && rated.loss >= 0 &&
                   rated.loss < 1'000'000'000;
        };
        return position == checksum_of(turn.sight) && grade.played.move == turn.played && is_sound(grade.played) &&
               !grade.best.empty() && grade.best.size() <= Assessment::most_best &&
               std::all_of(grade.best.begin(), grade.best.end(), is_sound) && grade.danger >= 0 &&
               grade.danger <= full_danger;
    }

    static void fields(auto& self, auto&& field) {
        field("position", self.position);
        field("grade", self.grade);
    }
};

/// A copy of a game shares the file of its original, and so the grades of the turns that they share.
Path grades_file(const Choice& choice) {
    const std::string deal =
        print_json(Json::array({coach_version, choice.mode, encode(choice.options), encode(choice.seed)}));
    return study_folder / "grades" / fmt::format("{:016x}.json", checksum(deal));
}

std::multimap<std::uint64_t, KeptGrade> read_grades(const StoragePtr& storage, const Path& file) {
    std::vector<KeptGrade> kept;
    try {
        if (storage && storage->exists(file))
            decode_field(parse_document(grades_format, storage->read(file, grades_format.limit_mib)), "turns", kept);
    } catch (const BadInput&) {
        return {};
    }
    std::multimap<std::uint64_t, KeptGrade> by_position;
    for (const KeptGrade& each : kept)
        by_position.emplace(each.position, each);
    return by_position;
}

/// They can be worked out again, so a failure to write them is no loss.
void keep_grades(const Storage& storage, const Path& file, const Review& review) {
    std::vector<KeptGrade> kept;
    for (std::size_t place = 0; place < review.grades.size(); ++place)
        kept.push_back({checksum_of(review.turns[place].sight), review.grades[place]});
    try {
        const auto lock = storage.lock(study_folder);
        storage.write(file, print_document(grades_format, {{"turns", encode(kept)}}), Backup::none);
        const std::vector<Storage::Entry> all = storage.list(file.parent_path());
        for (std::size_t oldest = 0; oldest + most_reviews_kept < all.size(); ++oldest)
            storage.remove(all[oldest].name);
    } catch (const std::system_error&) {
        return;
    }
}

} // namespace

Review review_game(const Recording<Rules>& game, const StoragePtr& storage, const Cancel& cancel,
                   const std::function<void(const Review&)>& on_progress) {
    Review review = turns_to_review(game);
    const Path file = grades_file(game.choice);
    const auto kept = read_grades(storage, file);
    bool has_new = false;
    for (const PlayedTurn& turn : review.turns) {
        const auto [first, last] = kept.equal_range(checksum_of(turn.sight));
        const auto known = std::find_if(first, last, [&](const auto& each) { return each.second.fits(turn); });
        if (known == last && on_progress)
            on_progress(review);
        Assessment grade = known != last ? known->second.grade : grade_move(turn.sight, turn.played, cancel);
        if (cancel.requested())
            break;
        has_new |= known == last;
        review.grades.push_back(std::move(grade));
        cancel.report(static_cast<float>(review.grades.size()) / static_cast<float>(review.turns.size()));
    }
    if (has_new && storage)
        keep_grades(*storage, file, review);
    return review;
}

Notebook note_review(const Recording<Rules>& game, const Review& review, const StoragePtr& storage) {
    Notebook notes = review.is_whole() ? notes_on(game, review) : Notebook();
    try {
        write_notes(storage, notes);
    } catch (const std::system_error&) {
        // The game stays among the ungraded, and is noted another time.
        return notes;
    }
    return notes;
}

std::vector<Path> ungraded_games(const Storage& storage, const Notebook& notebook, const Cancel& cancel) {
    std::vector<Result> games = Statistics(gather_results(storage, kind(), false, cancel), std::nullopt).games;
    std::erase_if(games, [](const Result& game) {
        return !game.over || game.info.unranked || game.category.starts_with(name_of(Mode::puzzle));
    });
    std::vector<Path> saves;
    for (const Result& game : std::span(games).last(std::min(games.size(), most_games_caught_up)))
        if (const auto noted = notebook.games.find(std::to_string(game.info.started));
            noted == notebook.games.end() || !noted->second.over)
            saves.push_back(path_from_utf8(game.file));
    return saves;
}

Notebook grade_saved_game(const StoragePtr& storage, const Path& save, const Cancel& cancel) {
    try {
        const MatchPtr match = open_save(storage->read(save, save_format.limit_mib), std::array{&kind()});
        const Recording<Rules>& game = match_of<Rules>(*match).session().recording();
        return note_review(game, review_game(game, storage, cancel), storage);
    } catch (const BadInput&) {
        return {};
    }
}

} // namespace igroteka::lines
