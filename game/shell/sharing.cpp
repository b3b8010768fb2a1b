#include "game/shell/sharing.hpp"

#include "engine/session/rival_results.hpp"
#include "engine/session/share_code.hpp"
#include "engine/storage/backup.hpp"
#include "engine/storage/file_names.hpp"
#include "engine/storage/results.hpp"
#include "engine/ui/file_text.hpp"

namespace igroteka {
namespace {

void take_up_or_replay(const MatchPtr& match, bool is_replay, Ownership ownership, Shell& shell) {
    if (match->verification() != Verification::agrees)
        shell.notify(std::string(tr("The game goes on from its last position, but earlier moves cannot be undone.")));
    if (match->verification() == Verification::agrees && (match->over() || is_replay))
        return shell.ask(ReplayRequest{match, ownership != Ownership::foreign});
    // A script's game has no time to be known by. And a game that has ended here stays as it ended.
    if (match->info().started == 0 || ownership == Ownership::own_and_finished) {
        MatchInfo info = shell.launcher().as_new_game(match->info());
        info.undone |= ownership == Ownership::own_and_finished;
        match->set_info(std::move(info));
    }
    shell.resume(match);
}

} // namespace

bool can_be_claimed(const AnyMatch& match, const Game& game) {
    return !match.info().unranked && game.rivalry(match.choice()).possible;
}

void copy_code(const AnyMatch& match, bool own, bool with_claim, Shell& shell) {
    const std::string code =
        print_code(match.kind(), match.choice(), with_claim ? std::optional(claim_of(match)) : std::nullopt);
    const std::string site = shell.platform().site_address();
    shell.platform().copy_text(site.empty() ? code : link_to(site, code));
    if (own && with_claim)
        shell.launcher().known_deals().remember_sent(match);
    else if (own)
        shell.launcher().known_deals().remember(match);
    if (with_claim)
        shell.confirm(std::string(site.empty() ? tr("Code copied, with the result to beat.")
                                               : tr("Link copied, with the result to beat.")));
    else
        shell.confirm(std::string(site.empty() ? tr("Code copied. Whoever pastes it gets the same game.")
                                               : tr("Link copied. Whoever opens it gets the same game.")));
}

void play_code(std::string_view text, Shell& shell) {
    try {
        const SharedGame shared = parse_code(text, shell.catalog().kinds());
        shell.launch_against(LaunchRequest::exactly(*shared.kind, shared.choice), {shared.claim});
        shell.notices().confirm({});
    } catch (const BadInput& error) {
        shell.notify(std::string(!holds_code(text) ? tr("The clipboard holds no code. One begins with “igroteka:”.")
                                 : error.fault() == BadInput::Fault::newer
                                     ? tr("That code needs a newer Igroteka.")
                                     : tr("That code is damaged or incomplete.")));
    }
}

void export_replay(const AnyMatch& match, bool own, Shell& shell) {
    const std::string player = shown_name(match.info().player);
    const bool suits_file = player.find('/') == std::string::npos && is_portable_name(player);
    const std::string title =
        std::string(match.kind().name) + (suits_file ? " " + player + " " : " ") + iso_text(match.info().day_begun());
    if (own)
        shell.launcher().known_deals().remember_sent(match);
    shell.on_file_queue([&platform = shell.platform(), title, print = without_rival(match)->capture()] {
        return download_reply(platform, title, replay_extension, print());
    });
}

void play_against(const AnyMatch& replay, bool own, Shell& shell) {
    shell.on_file_queue([&shell, game = replay.copy(), own]() -> Services::Reply {
        const Rival rival = rival_from(*game, own ? Rival::Kind::best : Rival::Kind::person);
        return [&shell, game, own, rival](Services& /*services*/) {
            shell.launch_against(LaunchRequest::exactly(game->kind(), game->choice()), {rival, own});
        };
    });
}

void open_files(std::vector<Path> files, Shell& shell) {
    shell.on_file_queue([&shell, &catalog = shell.catalog(), files = std::move(files),
                         in_play = &shell.runner().game()]() -> Services::Reply {
        std::vector<Services::Reply> replies;
        // A page can show only one game's library, so the first file that a game takes decides.
        const Game* taker = nullptr;
        std::vector<Path> taken;
        for (const Path& file : files) {
            try {
                // First, since any zip is tried for levels.
                if (is_backup(file)) {
                    replies.emplace_back([&shell, file](Services& /*services*/) { shell.backups().restore(file); });
                } else if (const Game* game = catalog.game_that_opens(file, taker ? taker : in_play)) {
                    taker = taker ? taker : game;
                    taken.push_back(file);
                } else {
                    replies.emplace_back([&shell, file, match = open_save_file(file, catalog.kinds())](
                                             Services& /*services*/) { open_saved_game(match, file, shell); });
                }
            } catch (const BadInput& error) {
                replies.emplace_back([file, error](Services& services) { services.notify(refusal_text(file, error)); });
            }
        }
        return [replies, taker, taken](Services& services) {
            for (const Services::Reply& reply : replies)
                reply(services);
            if (taker)
                services.open_page(taker->chooser()->make_chooser(services, taken));
        };
    });
}

void open_saved_game(MatchPtr match, const Path& file, Shell& shell) {
    shell.on_file_queue([&shell, match = std::move(match), is_replay = extension_of(file) == replay_extension,
                         storage = shell.profile().storage(), saved = shell.profile().save_now()]() -> Services::Reply {
        saved.wait();
        const Ownership ownership =
            storage && match->info().started != 0 ? ownership_of(*storage, *match) : Ownership::foreign;
        return [&shell, match, is_replay, ownership](Services& /*services*/) {
            take_up_or_replay(match, is_replay, ownership, shell);
        };
    });
}

} // namespace igroteka
