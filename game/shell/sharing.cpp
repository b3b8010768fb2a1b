#include "game/shell/sharing.hpp"

#include "engine/session/share_code.hpp"
#include "engine/storage/backup.hpp"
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

void copy_code(const AnyMatch& match, Shell& shell) {
    const std::string code = print_code(match.kind(), match.choice());
    const std::string site = shell.platform().site_address();
    shell.platform().copy_text(site.empty() ? code : link_to(site, code));
    shell.notices().confirm(std::string(site.empty() ? tr("Code copied. Whoever pastes it gets the same game.")
                                                     : tr("Link copied. Whoever opens it gets the same game.")));
}

void play_code(std::string_view text, Shell& shell) {
    try {
        const SharedGame shared = parse_code(text, shell.catalog().kinds());
        shell.launch(LaunchRequest::exactly(*shared.kind, shared.choice));
        shell.notices().confirm({});
    } catch (const BadInput& error) {
        shell.notify(std::string(!holds_code(text) ? tr("The clipboard holds no code. One begins with “igroteka:”.")
                                 : error.fault() == BadInput::Fault::newer
                                     ? tr("That code needs a newer Igroteka.")
                                     : tr("That code is damaged or incomplete.")));
    }
}

void export_replay(const AnyMatch& match, Shell& shell) {
    const std::string title = std::string(match.kind().name).append(" ").append(iso_text(match.info().day_begun()));
    shell.on_file_queue([&shell, &platform = shell.platform(), title, print = match.capture()]() -> Services::Reply {
        try {
            return [&shell, place = platform.save_download(title, replay_extension, print())](Services& /*services*/) {
                shell.notices().confirm(tr("Saved as {}", place));
            };
        } catch (const std::system_error& error) {
            return [cause = error.code()](Services& services) {
                services.notify(tr("The replay could not be saved: {}.", cause.message()));
            };
        }
    });
}

void open_file(const Path& file, Shell& shell) {
    shell.on_file_queue(
        [&shell, &catalog = shell.catalog(), file, in_play = &shell.runner().game()]() -> Services::Reply {
            try {
                // First, since any zip is tried for levels.
                if (is_backup(file))
                    return [&shell, file](Services& /*services*/) { shell.backups().restore(file); };
                if (const Game* game = catalog.game_that_opens(file, in_play))
                    return [game, file](Services& services) {
                        services.open_page(game->chooser()->make_chooser(services, file));
                    };
                return [&shell, file, match = open_save_file(file, catalog.kinds())](Services& /*services*/) {
                    open_saved_game(match, file, shell);
                };
            } catch (const BadInput& error) {
                return [file, error](Services& services) { services.notify(refusal_text(file, error)); };
            }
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
