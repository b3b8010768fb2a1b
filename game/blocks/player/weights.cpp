// The modern player's styles. `blocks-tuner` refined the first and the last; the other is set by judgement.

#include "game/blocks/player/style.hpp"

namespace igroteka::blocks {
namespace {

constexpr Style attacking{.height = -20,
                          .high_squared = -16,
                          .peak_squared = -32,
                          .step = {-34, -50, -64},
                          .cliff_row = -24,
                          .pit = {-36, -82},
                          .well_place = {0, -22, 30, 60, 18},
                          .ready_row = 23,
                          .unready_row = -12,
                          .cavity = -84,
                          .overhang = -17,
                          .hole_run = -113,
                          .hole_row = -73,
                          .cover = -12,
                          .top_cover = -24,
                          .notch = 24,
                          .backed_notch = 83,
                          .roofed_slot = 166,
                          .slot_gap = -9,
                          .double_slot = 332,
                          .triple_slot = 345,
                          .back_to_back = 112,
                          .spare_t = 87,
                          .spare_bar = 13,
                          .row_sent = 100,
                          .plain_clear = {-106, -214, -229, -303},
                          .spin_clear = {-122, 10, 10},
                          .mini_clear = -102,
                          .wasted_t = -86,
                          .tuck = -4,
                          .haste = 4};

/// Keeps the stack low and whole, and shuns slow tucks: the fewer cells left, the fewer pieces the rows have taken.
constexpr Style clearing{.height = -40,
                         .high_squared = -6,
                         .peak_squared = -30,
                         .step = {-15, -40, -75},
                         .cliff_row = -30,
                         .pit = {-30, -90},
                         .ready_row = -15,
                         .unready_row = -25,
                         .cavity = -80,
                         .overhang = -50,
                         .hole_run = -120,
                         .hole_row = -120,
                         .cover = -20,
                         .top_cover = -15,
                         .plain_clear = {150, 300, 450, 600},
                         .tuck = -150,
                         .haste = 40};

constexpr Style digging{.height = -18,
                        .high_squared = -2,
                        .peak_squared = -24,
                        .step = {-32, -61, -150},
                        .cliff_row = -10,
                        .pit = {-22, -50},
                        .ready_row = -13,
                        .unready_row = -56,
                        .cavity = -48,
                        .overhang = -30,
                        .hole_run = -36,
                        .hole_row = -123,
                        .cover = -11,
                        .top_cover = -62,
                        .tuck = -134,
                        .last_rubble = 10000,
                        .haste = 20};

} // namespace

const Style& style_for(Sight::Aim aim) {
    if (aim == Sight::Aim::score)
        return attacking;
    return aim == Sight::Aim::dig ? digging : clearing;
}

} // namespace igroteka::blocks
