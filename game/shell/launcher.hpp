#pragma once

#include "engine/play/game.hpp"
#include "engine/storage/known_deals.hpp"
#include "engine/storage/profile.hpp"
#include "game/catalog.hpp"

namespace igroteka {

/// What comes with a deal.
struct Challenge {
    std::optional<Rival> rival = {};
    /// The player is known to have played it before.
    bool retried = false;
    /// It was not drawn by chance just now, and so may be known. An exact request implies this.
    bool given = false;
};

/// Decides what to start or resume. An answer may need saves to be read or a level to be made, so it comes later.
class Launcher {
public:
    struct Launch {
        MatchPtr match;
        bool opens_chooser = false;
    };

    Launcher(Profile& profile, const Catalog& catalog) : profile_(profile), catalog_(catalog) {}

    /// The first game, as the command line and the settings want it. Throws BadInput for a mode or option.
    void request_first(LaunchRequest request, Challenge challenge = {});
    /// Throws as that does.
    void request(const LaunchRequest& request, Challenge challenge = {});
    void resume(MatchPtr match);
    /// The game after this one, in that mode. A race or a scramble that it cuts short becomes an attempt.
    void request_next(const MatchPtr& current, std::string_view mode);
    /// The same in its own mode, against another rival.
    void request_next_against(const MatchPtr& current, Rival rival);
    /// As request_next, and the mode is remembered. False if that would change nothing.
    bool change_mode(const MatchPtr& current, std::string_view mode);

    /// Its deal once more, against the same rival.
    void request_again(const AnyMatch& current);

    bool pending() const { return pending_.has_value(); }
    void cancel();
    /// The match that was asked for, once it is ready.
    std::optional<Launch> take(bool waits);

    /// Whether the game last launched is of its first mode only because the player has never chosen one.
    bool mode_is_unchosen() const { return mode_is_unchosen_; }

    /// The unfinished game to offer beside an untouched one: of its mode and its puzzle. Null if there is none.
    MatchPtr offer_beside(const AnyMatch& match);
    /// Saves may have been deleted or brought back.
    void forget_offer() { offer_.reset(); }
    /// What opening a game from the shelf asks for.
    LaunchRequest request_to_continue(const GameKind& kind) const;
    /// The game which that would resume: null if there is none, and nothing while saves are being read.
    std::optional<MatchPtr> game_to_continue(const GameKind& kind);
    RecentGames unfinished(const GameKind& kind);

    /// The same as another game of this player's, begun now and in no daily round.
    MatchInfo as_new_game(MatchInfo info);
    std::string remembered_mode(const GameKind& kind) const;
    std::string player() const;
    KnownDeals& known_deals() { return known_deals_; }

private:
    struct Pending {
        const Game* game = nullptr;
        Choice choice = {};
        LaunchRequest::Resume resume = LaunchRequest::Resume::never;
        Day daily = 0;
        bool remembers_puzzle = true;
        bool chooses = false;
        /// Once it is known.
        MatchPtr match = nullptr;
        bool needs_making = false;
        Challenge challenge = {};
        bool names_no_mode = false;
    };
    using Filter = std::function<bool(const AnyMatch&)>;

    /// Nothing while saves are being read.
    std::optional<MatchPtr> best_unfinished(const GameKind& kind, const Filter& fits);
    std::optional<MatchPtr> game_to_resume(const Pending& wanted);
    bool prepare(Pending& wanted, bool waits);
    void take_up_challenge(Pending& wanted, bool is_new);
    void count_as_attempt(const MatchPtr& match);
    Options options_in_settings(const Game& game, std::string_view mode) const;

    Profile& profile_;
    const Catalog& catalog_;
    KnownDeals known_deals_{profile_.records()};
    std::optional<Pending> pending_;
    Job<Options> maker_;
    /// What the settings chose when the last game was launched. Until they change, a new game keeps that one's options.
    Options settings_then_;
    bool options_were_given_ = false;
    std::optional<MatchPtr> offer_;
    /// A bare start offers a game of any mode.
    bool next_offers_any_mode_ = false;
    bool offers_any_mode_ = false;
    bool mode_is_unchosen_ = false;
    /// With a seed from the command line, every game follows from it.
    bool seeded_ = false;
    std::int64_t last_started_ = 0;
};

} // namespace igroteka
