#include "engine/session/any_match.hpp"

#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"

namespace igroteka {

MatchPtr open_save(std::string bytes, GameKinds kinds) {
    const Json save = parse_document(save_format, std::move(bytes));
    std::string game;
    decode_field(save, "game", game);
    for (const GameKind* kind : kinds)
        if (kind->name == game)
            return kind->resume(save);
    throw BadInput("is a game of " + in_quotes(game) + ", which needs a newer Igroteka", BadInput::Fault::newer);
}

MatchPtr open_save_file(const Path& file, GameKinds kinds) {
    return open_save(read_file(file, save_format.limit_mib), kinds);
}

} // namespace igroteka
