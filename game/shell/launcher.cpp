#include "game/shell/launcher.hpp"

#include "engine/core/utf8.hpp"
#include "engine/platform/system.hpp"
#include "engine/play/rivalry.hpp"
#include "engine/session/rival_results.hpp"
#include "game/shell/preferences.hpp"

#include <algorithm>

namespace igroteka {
namespace {

using Resume = LaunchRequest::Resume;

/// Each is read and replayed; older ones are on the page of saved games.
constexpr std::size_t most_recent_games = 40;
/// A game that has had more time than this is work to keep, unless it is against a stopwatch.
constexpr Tick longest_attempt = Tick{3} * 60 * ticks_per_second;

bool is_from_friend(const Challenge& challenge) {
    return challenge.rival && challenge.rival->kind == Rival::Kind::person;
}

/// The computer stays on for the next deal, as any other rival cannot.
std::optional<Rival> rival_after(const AnyMatch& match) {
    const std::optional<Rival>& rival = match.info().rival;
    return rival && rival->is_computer() && rival->kind != Rival::Kind::par ? std::optional(Rival{rival->kind})
                                                                            : std::nullopt;
}

} // namespace

void Launcher::request_first(LaunchRequest request, Challenge challenge) {
    seeded_ = request.seed && !request.exact;
    const bool bare = !request.seed && request.mode.empty() && request.options.empty();
    if (request.seed)
        request.resume = Resume::never;
    else if (bare && profile_.settings().flag(preferences::resume_at_once))
        request.resume = Resume::any;
    next_offers_any_mode_ = bare && request.kind == catalog_.kinds()[0];
    this->request(request, std::move(challenge));
}

void Launcher::request(const LaunchRequest& request, Challenge challenge) {
    const Game& game = catalog_.game_of(*request.kind);
    Choice choice{request.mode, request.options, request.seed ? *request.seed : unpredictable_seed()};
    if (!request.exact) {
        choice.mode = choice.mode.empty() ? remembered_mode(game.kind()) : choice.mode;
        choice.options.merge(options_in_settings(game, choice.mode));
    }
    // A daily game is only a recipe so far.
    const bool needs_making = request.resume == Resume::same_day && game.chooser();
    if (!needs_making)
        game.kind().category(choice);
    cancel();
    pending_ = {&game,          std::move(choice), request.resume, request.daily,
                !request.exact, request.chooses,   nullptr,        needs_making};
    pending_->names_no_mode =
        !request.exact && !request.seed && (request.mode.empty() || request.resume == Resume::any);
    pending_->challenge = std::move(challenge);
    pending_->challenge.given |= request.exact;
    // A friend's link that is opened again leads back to the game against them.
    if (is_from_friend(pending_->challenge))
        pending_->resume = Resume::same_puzzle;
}

void Launcher::resume(MatchPtr match) {
    cancel();
    const Game& game = catalog_.game_of(match->kind());
    pending_ = {.game = &game, .match = std::move(match)};
}

void Launcher::request_next(const MatchPtr& current, std::string_view mode) {
    const Game& game = catalog_.game_of(current->kind());
    const Day daily = current->info().daily;
    Choice choice = current->next_game();
    // What came with a code or a daily round, such as a friend's speed, was for that deal alone.
    const bool were_given = !game.chooser() && game.puzzle_id(choice).empty() &&
                            (options_were_given_ || is_from_friend({current->info().rival}));
    if (const Options chosen = options_in_settings(game, mode);
        were_given ||
        (!(chosen.empty() && settings_then_.empty()) && (mode != choice.mode || chosen != settings_then_)))
        choice.options = chosen;
    choice.mode = mode;
    // Otherwise continuing an old game would lead to the same new one each time.
    if (!seeded_)
        choice.seed = unpredictable_seed();

    const std::string puzzle = game.puzzle_id(choice);
    const bool restarts_puzzle = !puzzle.empty() && puzzle == game.puzzle_id(current->choice());
    if (daily == 0 && mode == current->choice().mode && (puzzle.empty() || restarts_puzzle))
        count_as_attempt(current);
    cancel();
    if (restarts_puzzle)
        pending_ = {&game, current->choice(), Resume::never, daily, false};
    else
        pending_ = {&game, std::move(choice), Resume::same_puzzle};
    const MatchInfo& info = current->info();
    pending_->challenge =
        restarts_puzzle ? Challenge{info.rival, info.retried || current->over()} : Challenge{rival_after(*current)};
}

void Launcher::request_next_against(const MatchPtr& current, Rival rival) {
    request_next(current, current->choice().mode);
    pending_->challenge.rival = std::move(rival);
}

void Launcher::request_again(const AnyMatch& current) {
    const MatchInfo& info = current.info();
    request(LaunchRequest::exactly(current.kind(), current.choice(), info.daily), {info.rival, true});
    pending_->resume = Resume::never;
}

bool Launcher::change_mode(const MatchPtr& current, std::string_view mode) {
    const Game& game = catalog_.game_of(current->kind());
    const std::string& left = current->choice().mode;
    const bool options_changed = options_in_settings(game, left) != settings_then_;
    profile_.settings().set(mode_setting_of(game.kind().name), std::string(mode));
    if (mode == left && !current->over() && !options_changed)
        return false;
    if (mode != left && options_changed)
        game.carry_options(profile_.settings(), {left, settings_then_}, mode);
    request_next(current, mode);
    return true;
}

void Launcher::count_as_attempt(const MatchPtr& match) {
    const ModeFacts& mode = catalog_.game_of(match->kind()).mode(match->choice().mode);
    if (!mode.by_attempts || !match->begun() || match->over())
        return;
    // Finished, it would have been left out of the averages; so giving it up must not spoil them.
    if (mode.stopwatch && match->info().aided())
        profile_.games(match->kind()).discard(match);
    else if (mode.stopwatch || match->info().play_time <= longest_attempt)
        profile_.note_restart(match);
}

void Launcher::cancel() {
    pending_.reset();
    maker_.cancel();
}

std::optional<Launcher::Launch> Launcher::take(bool waits) {
    if (!pending_ || !prepare(*pending_, waits))
        return std::nullopt;
    Pending wanted = std::move(*pending_);
    pending_.reset();
    const bool is_new = !wanted.match;
    if (is_new) {
        wanted.match = wanted.game->kind().start(std::move(wanted.choice), 0);
        MatchInfo info = as_new_game({});
        info.daily = wanted.daily;
        if (wanted.game->mode(wanted.match->choice().mode).stopwatch)
            info.attempts_before =
                profile_.records().attempts_in(wanted.game->kind().name, wanted.match->standing().category);
        wanted.match->set_info(std::move(info));
    }
    take_up_challenge(wanted, is_new);
    const Choice& choice = wanted.match->choice();
    if (wanted.remembers_puzzle && wanted.match->info().daily == 0 && !wanted.game->puzzle_id(choice).empty())
        wanted.game->remember_puzzle(profile_.settings(), choice);
    settings_then_ = options_in_settings(*wanted.game, choice.mode);
    options_were_given_ = wanted.challenge.given;
    mode_is_unchosen_ =
        is_new && wanted.names_no_mode && profile_.settings().text(mode_setting_of(wanted.game->kind().name)).empty();
    offers_any_mode_ = std::exchange(next_offers_any_mode_, false);
    forget_offer();
    return Launch{std::move(wanted.match), is_new && wanted.chooses};
}

void Launcher::take_up_challenge(Pending& wanted, bool is_new) {
    AnyMatch& match = *wanted.match;
    if (!wanted.challenge.given && !wanted.challenge.rival && !wanted.challenge.retried)
        return;
    MatchInfo info = match.info();
    // A level is the same at every start, and is meant to be played again.
    if (info.daily != 0 || wanted.game->puzzle_id(match.choice()).empty()) {
        const bool seen = is_new ? known_deals_.knows(match) : known_deals_.has_watched(match);
        info.retried |= (is_new && wanted.challenge.retried) || (wanted.challenge.given && seen);
        if (wanted.challenge.given)
            known_deals_.remember(match);
    }
    const std::optional<Rival>& rival = wanted.challenge.rival;
    const Rivalry rivalry = rival ? wanted.game->rivalry(match.choice()) : Rivalry();
    if (rival && rivalry.possible && (rivalry.computer || !rival->is_computer()) &&
        (!info.rival || is_from_friend(wanted.challenge)))
        info.rival = rival;
    if (!is_new && info != match.info())
        profile_.games(match.kind()).keep_copy(wanted.match);
    match.set_info(std::move(info));
}

/// True once there is a match to resume, or a choice that can be started.
bool Launcher::prepare(Pending& wanted, bool waits) {
    while (!wanted.match && wanted.resume != Resume::never) {
        const std::optional<MatchPtr> found = game_to_resume(wanted);
        if (found) {
            wanted.match = *found;
            wanted.resume = Resume::never;
        } else if (waits) {
            profile_.collect(true);
        } else {
            return false;
        }
    }
    if (wanted.match || !wanted.needs_making)
        return true;
    if (!maker_.busy()) {
        maker_.start([chooser = wanted.game->chooser(), choice = wanted.choice](const Cancel& /*cancel*/) {
            Options options = choice.options;
            chooser->read_files(options, choice.seed, nullptr);
            return options;
        });
    }
    if (!waits && !maker_.ready())
        return false;
    wanted.choice.options = maker_.take();
    return true;
}

std::optional<MatchPtr> Launcher::game_to_resume(const Pending& wanted) {
    const Game& game = *wanted.game;
    if (wanted.resume == Resume::same_day)
        return best_unfinished(game.kind(), [&](const AnyMatch& match) { return match.info().daily == wanted.daily; });
    if (wanted.resume == Resume::any)
        return best_unfinished(game.kind(), [](const AnyMatch& /*match*/) { return true; });
    const std::string puzzle = game.puzzle_id(wanted.choice);
    if (puzzle.empty() && is_from_friend(wanted.challenge))
        return best_unfinished(game.kind(), [&, deal = game.kind().plainest(wanted.choice)](const AnyMatch& match) {
            return !match.info().unranked && game.kind().plainest(match.choice()) == deal;
        });
    if (puzzle.empty())
        return MatchPtr();
    // Not a copy that the computer has played in, or the level could never again set a record.
    return best_unfinished(game.kind(), [&](const AnyMatch& match) {
        return !match.info().unranked && game.puzzle_id(match.choice()) == puzzle;
    });
}

std::optional<MatchPtr> Launcher::best_unfinished(const GameKind& kind, const Filter& fits) {
    // Usually the last game settles it, and the others need not be read.
    RecentGames recent = profile_.games(kind).unfinished(1);
    if (recent.complete && !recent.matches.empty() &&
        !(fits(*recent.matches[0]) && is_well_under_way(*recent.matches[0])))
        recent = unfinished(kind);
    if (!recent.complete)
        return std::nullopt;
    std::erase_if(recent.matches, [&](const MatchPtr& match) { return !fits(*match); });
    return best_to_continue(recent.matches);
}

MatchPtr Launcher::offer_beside(const AnyMatch& match) {
    // A solve that was broken off can set no record, and would be offered beside every scramble of an evening.
    if (catalog_.game_of(match.kind()).mode(match.choice().mode).stopwatch)
        return nullptr;
    if (match.begun() || match.info().daily != 0 || match.info().rival)
        return nullptr;
    if (!offer_) {
        const Game& game = catalog_.game_of(match.kind());
        const std::string puzzle = game.puzzle_id(match.choice());
        offer_ = best_unfinished(match.kind(), [&](const AnyMatch& other) {
            return (offers_any_mode_ && puzzle.empty()) ||
                   (other.choice().mode == match.choice().mode && game.puzzle_id(other.choice()) == puzzle);
        });
    }
    return offer_.value_or(nullptr);
}

LaunchRequest Launcher::request_to_continue(const GameKind& kind) const {
    const Game& game = catalog_.game_of(kind);
    const std::string mode = remembered_mode(kind);
    const Choice choice{mode, options_in_settings(game, mode)};
    // Among levels, the player's place counts for more than the length of a game left elsewhere.
    return {.kind = &kind,
            .mode = mode,
            .options = choice.options,
            .resume = game.puzzle_id(choice).empty() ? Resume::any : Resume::same_puzzle,
            .chooses = game.chooser() && game.chooser()->chooses_first() && game.mode(mode).chooses};
}

std::optional<MatchPtr> Launcher::game_to_continue(const GameKind& kind) {
    const LaunchRequest request = request_to_continue(kind);
    return game_to_resume({&catalog_.game_of(kind), {request.mode, request.options}, request.resume});
}

RecentGames Launcher::unfinished(const GameKind& kind) {
    return profile_.games(kind).unfinished(most_recent_games);
}

MatchInfo Launcher::as_new_game(MatchInfo info) {
    info.started = last_started_ = std::max(milliseconds_since_1970(), last_started_ + 1);
    info.started_on = local_day(info.started);
    info.player = player();
    info.daily = 0;
    return info;
}

std::string Launcher::remembered_mode(const GameKind& kind) const {
    const std::string mode = profile_.settings().text(mode_setting_of(kind.name));
    return std::find(kind.modes.begin(), kind.modes.end(), mode) != kind.modes.end() ? mode
                                                                                     : std::string(kind.modes[0]);
}

std::string Launcher::player() const {
    return printable(profile_.settings().text(preferences::player), longest_player_name);
}

Options Launcher::options_in_settings(const Game& game, std::string_view mode) const {
    return game.options(profile_.settings(), mode);
}

} // namespace igroteka
