#include "game/lines/rules/study/notebook.hpp"

#include "engine/core/checksum.hpp"
#include "engine/core/fields.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/shared_file.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace igroteka::lines {
namespace {

constexpr Format notebook_format{"igroteka-lines-study", "notebook of Lines", 1, true, 16};
constexpr int least_rating = 100;
constexpr int most_rating = 3000;
constexpr int most_counted = 1'000'000'000;

SharedFile notebook_in(const StoragePtr& storage) {
    return {storage, study_folder / "lines.json", notebook_format};
}

/// Throws BadInput.
Notebook decode_notebook(const Json& body) {
    Notebook notebook;
    decode(body, notebook);
    for (const auto& [name, mistake] : notebook.mistakes)
        mistake.sight();
    for (const auto& [started, game] : notebook.games)
        require(game.turns >= 0 && game.turns <= static_cast<int>(Review::most_turns) && game.accuracy >= 0 &&
                    game.accuracy <= 100 && game.missed_lines >= 0 && game.missed_lines <= game.turns &&
                    std::abs(static_cast<double>(game.points)) <= most_counted,
                "a game's grades are impossible");
    const Rating& rating = notebook.rating;
    require(rating.value >= least_rating && rating.value <= most_rating && rating.attempts >= 0 &&
                rating.attempts <= most_counted,
            "the rating is impossible");
    return notebook;
}

/// Places in the review, the costliest first.
std::vector<int> worth_practising(const Review& review) {
    // Turns closer than this tend to repeat one oversight.
    constexpr int turns_between = 3;
    constexpr int hopeless = full_danger * 8 / 10;
    const auto loss = [&](int place) { return review.grades[place].played.loss; };
    std::vector<int> places(review.grades.size());
    std::iota(places.begin(), places.end(), 0);
    std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return loss(a) > loss(b); });
    std::vector<int> chosen;
    for (const int place : places) {
        const auto is_close = [&](int other) { return std::abs(other - place) < turns_between; };
        const bool could_be_saved = review.grades[place].danger < hopeless;
        if (chosen.size() < Notebook::mistakes_of_a_game && grade_of(loss(place)) >= Grade::mistake && could_be_saved &&
            std::none_of(chosen.begin(), chosen.end(), is_close))
            chosen.push_back(place);
    }
    return chosen;
}

class StudyFiles final : public GameFiles {
public:
    std::vector<Path> folders() const override { return {study_folder}; }
    Path home_of(const Path& name) const override {
        const Path home = notebook_in(nullptr).name;
        return name.parent_path() == study_folder && is_named_after(name, home) ? home : Path();
    }
    void check(const Path& /*home*/, const std::string& bytes) const override {
        decode_notebook(parse_document(notebook_format, bytes));
    }
    bool merge(const StoragePtr& storage, const Path& /*home*/, const std::string& bytes) const override {
        return write_notes(storage, decode_notebook(parse_document(notebook_format, bytes)));
    }
    bool is_local_setting(std::string_view /*name*/) const override { return false; }
};

} // namespace

Sight Mistake::sight() const {
    const Setup setup = Rules::configure({mode, options});
    const State state{.board = board, .next = next, .landing = landing};
    Rules::validate(setup, state);
    require(!played || is_legal(board, *played), "a mistake's move is impossible");
    return Rules::see(setup, state);
}

Rating Rating::after(int opponent, bool won) const {
    // A new player's finds its level quickly.
    const double most_change = attempts < 10 ? 80 : 32;
    const double expected = 1 / (1 + std::pow(10, (opponent - value) / 400.0));
    const auto change = static_cast<int>(std::lround(most_change * ((won ? 1 : 0) - expected)));
    return {std::clamp(value + change, least_rating, most_rating), std::min(attempts + 1, most_counted)};
}

void Notebook::merge(const Notebook& other) {
    const auto extent = [](const GameGrades& game) {
        return std::tie(game.over, game.turns, game.points, game.accuracy, game.aided);
    };
    for (const auto& [started, game] : other.games)
        if (GameGrades& own = games.try_emplace(started, game).first->second; extent(own) < extent(game))
            own = game;
    for (const auto& [name, when] : other.solved)
        solved[name] = std::max(solved[name], when);
    for (const auto& [name, mistake] : other.mistakes)
        if (Mistake& own = mistakes.try_emplace(name, mistake).first->second;
            std::tie(own.failed, own.made) < std::tie(mistake.failed, mistake.made))
            own = mistake;
    std::erase_if(mistakes, [this](const auto& entry) { return solved.contains(entry.first); });
    while (mistakes.size() > most_mistakes)
        mistakes.erase(std::min_element(mistakes.begin(), mistakes.end(),
                                        [](const auto& a, const auto& b) { return a.second.made < b.second.made; }));
    if (std::tie(rating.attempts, rating.value) < std::tie(other.rating.attempts, other.rating.value))
        rating = other.rating;
}

std::string Notebook::next_mistake() const {
    const auto first = std::min_element(mistakes.begin(), mistakes.end(), [](const auto& a, const auto& b) {
        return std::tie(a.second.failed, b.second.made) < std::tie(b.second.failed, a.second.made);
    });
    return first == mistakes.end() ? "" : first->first;
}

std::vector<GameGrades> Notebook::games_in(std::string_view category) const {
    std::multimap<std::int64_t, GameGrades> by_time;
    for (const auto& [started, game] : games)
        if (game.category == category && game.turns > 0)
            by_time.emplace(parse_integer<std::int64_t>(started).value_or(0), game);
    std::vector<GameGrades> found;
    found.reserve(by_time.size());
    for (const auto& [started, game] : by_time)
        found.push_back(game);
    return found;
}

std::uint64_t checksum_of(const Sight& sight) {
    return checksum(
        print_json(Json::array({encode(sight.board), encode(sight.next), encode(sight.landing), sight.moves_left})));
}

Notebook notes_on(const Recording<Rules>& game, const Review& review) {
    const Setup setup = Rules::configure(game.choice);
    Notebook notes;
    if (setup.variant.is_puzzle() || game.info.unranked)
        return notes;
    GameGrades& grades = notes.games[std::to_string(game.info.started)];
    grades = {.category = Rules::category(setup),
              .turns = static_cast<int>(review.turns.size()),
              .points = review.turns.empty() ? 0 : review.final_score - review.turns[0].score,
              .accuracy = review.accuracy(),
              .aided = game.info.aided(),
              .over = game.snapshot.over};
    for (std::size_t place = 0; place < review.turns.size(); ++place)
        grades.missed_lines += line_missed_by(review.turns[place].sight, review.grades[place]) ? 1 : 0;
    for (const int place : worth_practising(review)) {
        const PlayedTurn& turn = review.turns[place];
        notes.mistakes[fmt::format("{:016x}", checksum_of(turn.sight))] = {
            game.choice.mode,   game.choice.options, turn.sight.board, turn.sight.next,
            turn.sight.landing, turn.played,         game.info.started};
    }
    return notes;
}

Notebook read_notebook(const StoragePtr& storage) {
    Notebook notebook;
    Troubles troubles;
    if (storage)
        notebook_in(storage).read([&](const Json& body) { notebook = decode_notebook(body); }, troubles);
    return notebook;
}

bool write_notes(const StoragePtr& storage, const Notebook& notes) {
    if (!storage)
        return false;
    const auto lock = storage->lock(study_folder);
    const Notebook before = read_notebook(storage);
    Notebook after = before;
    after.merge(notes);
    return after != before && notebook_in(storage).change([&](Json& body) {
        Notebook stored = decode_notebook(body);
        stored.merge(notes);
        body.update(encode(stored));
    });
}

const GameFiles& study_files() {
    static const StudyFiles files;
    return files;
}

} // namespace igroteka::lines
