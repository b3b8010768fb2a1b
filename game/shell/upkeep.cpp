#include "game/shell/upkeep.hpp"

#include "engine/language/language.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {

void Upkeep::note_return(double now) {
    constexpr double shortest_interval = 60;
    due_ |= now >= last_begun_ + shortest_interval;
}

bool Upkeep::step(double now, bool waits) {
    Profile& profile = shell_.profile();
    if (profile.storage() && !job_.busy() && std::exchange(due_, false)) {
        last_begun_ = now;
        job_.start([folder = shell_.catalog().data_folder(profile.storage())](const Cancel& cancel) {
            return heal(folder, cancel);
        });
    }
    if (!(waits ? job_.busy() : job_.ready()))
        return false;
    const Healed healed = job_.take();
    // The first time, the saves have only just been listed.
    take_in(healed.summary, std::exchange(has_healed_, true) || healed.files_merged > 0);
    return true;
}

void Upkeep::take_in(const Summary& found, bool saves_changed) {
    const std::string language = shell_.settings().text(preferences::language);
    shell_.profile().take_in(found);
    if (const std::string chosen = shell_.settings().text(preferences::language); chosen != language)
        set_language(choose_language(std::array{chosen, std::string(current_language())}));
    if (saves_changed) {
        shell_.launcher().forget_offer();
        shell_.profile().list_games_again();
    }
}

} // namespace igroteka
