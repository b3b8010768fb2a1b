#include "engine/play/rivalry.hpp"

#include "engine/session/rival_results.hpp"

namespace igroteka {

Rival computer_rival(const Rivalry& rivalry, Rival::Kind kind, const Cancel& cancel) {
    const Strength strength = kind == Rival::Kind::easy   ? Strength::easy
                              : kind == Rival::Kind::hard ? Strength::hard
                                                          : Strength::medium;
    const MatchPtr game = rivalry.computer(strength, cancel);
    return game ? rival_from(*game, kind) : Rival{kind};
}

} // namespace igroteka
