#include "game/jigsaw/view/sprite_batch.hpp"

#include "engine/core/workers.hpp"
#include "engine/gfx/key.hpp"

#include <bit>

namespace igroteka::jigsaw {

SpriteBatch::SpriteBatch(Canvas& canvas, const Cut& cut, const Mipmap& picture, const Rect& shown_part)
    : canvas_(canvas), cut_(cut), picture_(picture), shown_part_(shown_part), clip_(canvas.edges_of(canvas.clip())),
      key_(key_of(picture.key(), cut.setup().seed, cut.setup().grid, cut.setup().cell, cut.setup().cut)) {}

void SpriteBatch::add(const Sprite& sprite, Cell origin, Colour tint) {
    const auto [corner, size] = sprite.box(cut_);
    const SDL_Rect place{origin.x + corner.x, origin.y + corner.y, size.x, size.y};
    if (SDL_HasIntersection(&place, &clip_) == SDL_TRUE)
        items_.push_back(
            {sprite,
             key_of(key_, sprite.piece, std::bit_cast<std::uint64_t>(sprite.axis), sprite.part, sprite.joined),
             {place.x, place.y},
             tint,
             {}});
}

void SpriteBatch::draw() {
    // Starting a thread costs about as much as a few small sprites.
    constexpr int worth_a_thread = 6;
    std::vector<Item*> missing;
    for (Item& item : items_)
        if (!canvas_.has_image(item.key))
            missing.push_back(&item);
    const auto count = static_cast<int>(missing.size());
    in_parallel(count, std::min(core_count(), 1 + count / worth_a_thread),
                [&](int index) { missing[index]->image = missing[index]->sprite.paint(cut_, picture_, shown_part_); });
    for (Item& item : items_)
        canvas_.image(
            item.key, item.corner, [&] { return std::move(item.image); }, item.tint);
    items_.clear();
}

} // namespace igroteka::jigsaw
