#include "game/shell/shell.hpp"

namespace igroteka {

std::optional<Request> Shell::take_request(bool waits) {
    std::optional<Request> request;
    if (!requests_.empty()) {
        request = std::move(requests_.front());
        requests_.pop_front();
    } else if (!replies_.empty() && (waits || is_ready(replies_.front()))) {
        std::future<Reply> done = std::move(replies_.front());
        replies_.pop_front();
        request = [this, reply = done.get()] {
            if (reply)
                reply(*this);
        };
    }
    return request;
}

std::optional<std::string> Shell::best_text(const Game& game, std::string_view mode) {
    const std::string category = game.kind().category({std::string(mode), game.options(settings(), mode)});
    const auto best = records().best_in(game.kind().name, category);
    return best ? std::optional(game.result_text(category, *best)) : std::nullopt;
}

std::string Shell::daily_standing(Day today) const {
    const DailyLog& log = profile_.daily();
    return tr("Today: {} · streak: {}",
              std::to_string(log.games_finished(today)) + "/" + std::to_string(catalog_.round_of(today).size()),
              std::to_string(log.streak(today)));
}

void Shell::launch(LaunchRequest request) {
    ask([this, request = std::move(request)] { launcher_.request(request); });
}

void Shell::launch_against(LaunchRequest request, Challenge challenge) {
    ask([this, request = std::move(request), challenge = std::move(challenge)] {
        launcher_.request(request, challenge);
    });
}

void Shell::resume(MatchPtr match) {
    ask([this, match = std::move(match)] { launcher_.resume(match); });
}

void Shell::play_on(const AnyMatch& from, bool own) {
    ask([this, copy = from.copy(), own] {
        MatchInfo info = launcher_.as_new_game(copy->info());
        info.undone = true;
        info.unranked |= !own;
        if (!own)
            info.rival.reset();
        copy->set_info(std::move(info));
        profile_.games(copy->kind()).keep_copy(copy);
        launcher_.resume(copy);
    });
}

void Shell::go_to_turn(int turn) {
    ask([this, turn] { runner_.go_to_turn(turn); });
    ask(Screen::game);
}

void Shell::play_lines(std::vector<std::string> lines, bool rewind) {
    ask([this, lines = std::move(lines), rewind] { runner_.play_lines(lines, rewind); });
    ask(Screen::game);
}

} // namespace igroteka
