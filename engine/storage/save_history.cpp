#include "engine/storage/save_history.hpp"

#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"
#include "engine/session/recording.hpp"

#include <algorithm>

namespace igroteka {

SaveHistory::SaveHistory(std::string save) {
    Json body = parse_document(save_format, std::move(save));
    MatchInfo info;
    decode_field(body, "marks", info);
    // A script's game has no starting time, and is the same as another only if it has also come as far.
    beginning_ = print_json(Json::array({body["game"], body["rules"], body["setup"], body["origin"], info.started,
                                         info.started == 0 ? body["snapshot"] : Json()}));
    const auto go_on = [this](Json& log) {
        decode_field(log, "end", with_redo_.end);
        require(log["commands"].is_array(), "its log has no list of commands");
        for (const Json& entry : log["commands"]) {
            require(entry.is_array() && entry.size() == 2, "a log entry is not [tick, command]");
            auto& [tick, text] = with_redo_.commands.emplace_back();
            decode(entry[0], tick);
            decode(entry[1], text);
        }
    };
    go_on(body["log"]);
    played_ = with_redo_;
    Json& undone = body["undone"];
    std::for_each(undone.rbegin(), undone.rend(), go_on);
}

bool SaveHistory::is_start_of(const Line& line, const SaveHistory& other, const Line& longer) const {
    const auto [own, next] =
        std::mismatch(line.commands.begin(), line.commands.end(), longer.commands.begin(), longer.commands.end());
    // In real time, doing nothing for a while is a move too.
    return beginning_ == other.beginning_ && own == line.commands.end() &&
           line.end <= (next == longer.commands.end() ? longer.end : next->first);
}

} // namespace igroteka
