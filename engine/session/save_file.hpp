#pragma once

// A Recording as the body of a save. Commands are stored as scripts would type them.

#include "engine/core/fields.hpp"
#include "engine/session/recording.hpp"
#include "engine/session/rules.hpp"

namespace igroteka {

template <GameRules R>
LogAction<typename R::Command> parse_action(const typename R::Setup& setup, std::string_view line) {
    if (const std::optional<Edit> edit = Edit::in(line))
        return *edit;
    return R::parse(setup, trimmed(line));
}

template <GameRules R>
Json encode_log(const Log<typename R::Command>& log) {
    Json entries = Json::array();
    for (const auto& [tick, action] : log.entries) {
        const auto* edit = std::get_if<Edit>(&action);
        entries.push_back(
            Json::array({tick, edit ? "set " + edit->json : R::print(std::get<typename R::Command>(action))}));
    }
    return {{"commands", std::move(entries)}, {"end", log.end}};
}

template <GameRules R>
Log<typename R::Command> decode_log(const typename R::Setup& setup, const Json& json) {
    // Far from overflow, yet beyond any lifetime of play.
    const Tick longest_log = is_real_time<R>(setup) ? longest_real_time_log : Tick{1} << 48U;
    constexpr std::size_t longest_shorthand = 64;
    Log<typename R::Command> log;
    decode_field(json, "end", log.end);
    require(log.end >= 0 && log.end <= longest_log, "its log claims an impossible length of time");
    const auto entries = json.find("commands");
    require(entries != json.end() && entries->is_array(), "its log has no list of commands");
    require(entries->size() <= most_log_entries, "its log has more than a million commands");
    for (const Json& entry : *entries) {
        require(entry.is_array() && entry.size() == 2 && entry[1].is_string(), "a log entry is not [tick, command]");
        const auto& text = entry[1].get_ref<const std::string&>();
        log.entries.push_back({integer_from_json(entry[0], 0, log.end), parse_action<R>(setup, text)});
        // Ours are written out in full. A few digits could otherwise stand for megabytes.
        const auto* command = std::get_if<typename R::Command>(&log.entries.back().action);
        require(!command || R::print(*command).size() <= text.size() + longest_shorthand,
                "a command in its log claims more moves than it holds");
    }
    return log;
}

template <GameRules R>
Json encode_save(const Recording<R>& game) {
    Json undone = Json::array();
    for (const auto& turn : game.undone)
        undone.push_back(encode_log<R>(turn));

    return {{"game", R::name},
            {"rules", R::version},
            {"setup", encode(game.choice)},
            {"marks", encode(game.info)},
            {"origin", encode(game.origin)},
            {"log", encode_log<R>(game.log)},
            {"undone", std::move(undone)},
            {"snapshot", encode(game.snapshot)}};
}

/// Everything but the history, which may be in the commands of older rules.
template <GameRules R>
Recording<R> decode_position(const Json& save) {
    Recording<R> game;
    decode_field(save, "setup", game.choice);
    if (game.choice.mode.empty())
        game.choice.mode = R::modes[0];
    if (std::find(R::modes.begin(), R::modes.end(), game.choice.mode) == R::modes.end())
        throw BadInput("is of mode " + in_quotes(game.choice.mode) + ", which needs a newer Igroteka",
                       BadInput::Fault::newer);
    decode_field(save, "marks", game.info);
    require(game.info.play_time >= 0 && game.info.play_time <= Tick{1} << 48U, "its play time is impossible");
    require(game.info.attempts_before >= 0 && game.info.attempts_before <= most_attempts,
            "its count of attempts is impossible");
    for (const Day day : {game.info.daily, game.info.started_on})
        require(day >= 0 && day < 1'000'000, "its day is impossible");
    decode_field(save, "snapshot", game.snapshot);
    R::validate(R::configure(game.choice), game.snapshot);
    return game;
}

template <GameRules R>
void decode_history(const Json& save, Recording<R>& game) {
    const auto setup = R::configure(game.choice);
    decode_field(save, "origin", game.origin);
    if (game.origin)
        R::validate(setup, *game.origin);
    require(save.contains("log") && save.contains("undone") && save["undone"].is_array(), "it has no log");
    game.log = decode_log<R>(setup, save["log"]);
    require(save["undone"].size() <= most_log_entries, "it has more than a million undone turns");
    for (const Json& turn : save["undone"])
        game.undone.push_back(decode_log<R>(setup, turn));
}

} // namespace igroteka
