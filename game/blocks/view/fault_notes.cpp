#include "game/blocks/view/fault_notes.hpp"

#include "engine/language/language.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/view/look.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

void draw_key(Ui& ui, const Rect& cap, Key key, Colour ink) {
    ui.canvas().fill(cap, ui.theme().raised, cap.h * 0.22F);
    if (key == Key::rotate_half)
        return label(ui, cap, "180", {{cap.h * 0.42F, Weight::bold}, ink, Align::centre});
    // In the order of Key.
    constexpr std::array icons{"left", "right", "to_left_wall", "to_right_wall", "clockwise", "restart"};
    icon(ui, icons.at(static_cast<std::size_t>(key)), cap.centre(), cap.h * 0.72F, ink);
}

void draw_keys(Ui& ui, Rect box, std::string_view caption, std::span<const Key> keys, Colour ink) {
    label(ui, box.cut_top(card_caption_height), caption, {fonts::small, ink, Align::centre});
    if (keys.empty())
        return label(ui, box, tr("Just drop it"), {fonts::strong, ink, Align::centre});
    const auto count = static_cast<int>(keys.size());
    const float each = std::min(box.h, box.w / static_cast<float>(count));
    const Rect row = Rect::around(box.centre(), each * static_cast<float>(count), each);
    for (int index = 0; index < count; ++index)
        draw_key(ui, row.column(index, count).inset(each * 0.06F), keys[index], ink);
}

bool holds_a_key(const Fault& fault) {
    return std::any_of(fault.fewest.begin(), fault.fewest.end(),
                       [](Key key) { return key == Key::left_to_wall || key == Key::right_to_wall; });
}

} // namespace

ReplayStops FaultNotes::stops(const AnyMatch& whole) {
    const State& end = match_of<Rules>(whole).state();
    const std::int64_t faults = end.tally.faults + (end.contest ? end.contest->rival.tally.faults : 0);
    const bool first_asked = !std::exchange(in_replay_, true);
    if (faults == 0)
        return {};
    if (first_asked) {
        search_.start([game = whole.copy()](const Cancel& cancel) {
            Found found;
            for (const auto playback = game->make_playback(); !playback->at_end() && !cancel.requested();) {
                const Tick before = playback->time();
                playback->play_for(1);
                for (const Event& event : match_of<Rules>(*game).take_events()) {
                    if (const auto* lock = std::get_if<Locked>(&event.what); lock && lock->fault) {
                        found.times.push_back(before);
                        found.players_and_faults.emplace_back(event.player, *lock->fault);
                    }
                }
            }
            return found;
        });
    }
    if (search_.ready())
        found_ = search_.take();
    return {tr("Stop at faults: {}", std::to_string(faults)), found_.times, search_.busy()};
}

void FaultNotes::draw(Ui& ui, std::span<const WellLayout> wells) const {
    if (!shown_)
        return;
    const auto& [player, fault] = found_.players_and_faults[*shown_];
    const WellLayout& layout = wells[player];
    const BoardColours colours(ui.canvas());
    outline_piece(ui.canvas(), layout, fault.piece, ui.theme().gold, 0.3F);

    // It keeps clear of the piece, both where that is and where it lands.
    const float keys_height = card_caption_height + std::clamp(layout.pitch() * 1.5F, 28.F, 48.F);
    const float legend_height = holds_a_key(fault) ? card_caption_height : 0;
    const float height = 2 * keys_height + legend_height + 2 * metrics::gap_small;
    Rect room = layout.field().inset(metrics::gap_tiny);
    room.cut_top(3 * layout.pitch());
    Rect card = layout.row(top_row(layout.system(), fault.piece)).y > room.y + height ? room.cut_top(height)
                                                                                      : room.cut_bottom(height);
    ui.canvas().fill(card, ui.theme().card, metrics::button_radius);
    ui.mark(key_of("fault"), card);
    card = card.inset(metrics::gap_small);
    draw_keys(ui, card.cut_top(keys_height), tr("Pressed"), fault.pressed, ui.theme().quiet_text);
    draw_keys(ui, card.cut_top(keys_height), tr("Shorter"), fault.fewest, ui.theme().gold);
    if (legend_height > 0)
        label(ui, card, tr("Hold to the wall"), {fonts::tiny, ui.theme().quiet_text, Align::centre});
}

} // namespace igroteka::blocks
