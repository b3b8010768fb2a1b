#include "engine/ui/thumbnails.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/ui/widgets.hpp"

#include <bit>

namespace igroteka {

std::uint64_t key_of_picture(const PictureChoice& choice) {
    return key_of("picture", choice.picture, choice.crop);
}

std::shared_ptr<const Mipmap> Thumbnails::get(Ui& ui, const PictureChoice& choice, const Rect& box) {
    const SDL_Rect shown = ui.canvas().edges_of(box);
    const std::int64_t pixels =
        std::bit_ceil(std::clamp(static_cast<unsigned>(shown.w * shown.h) * 3 / 2, 1U << 12U, 1U << 20U));
    const std::uint64_t key = key_of_picture(choice);
    collect(ui);
    if (!entries_.contains(key) || entries_[key].pixels < pixels) {
        const auto idle = std::find_if(lanes_.begin(), lanes_.end(), [](const Lane& lane) { return !lane.job.busy(); });
        const bool under_way = std::any_of(lanes_.begin(), lanes_.end(),
                                           [key](const Lane& lane) { return lane.job.busy() && lane.key == key; });
        if (idle != lanes_.end() && !under_way) {
            idle->key = key;
            idle->job.start([source = source_, choice, pixels, key](const Cancel& cancel) {
                try {
                    return Entry{std::make_shared<Mipmap>(source->load(choice, pixels, cancel), key_of(key, pixels)),
                                 pixels, source->file_title(choice.picture)};
                } catch (const BadInput&) {
                    return Entry{nullptr, pixels};
                }
            });
        }
        collect(ui);
    }
    const auto found = entries_.find(key);
    if (found == entries_.end())
        return nullptr;
    found->second.last_used = ui.now();
    return found->second.picture;
}

void Thumbnails::collect(Ui& ui) {
    constexpr std::int64_t most_pixels = 5'000'000;
    for (Lane& lane : lanes_) {
        if (!ui.has_ended(lane.job))
            continue;
        (entries_[lane.key] = lane.job.take()).last_used = ui.now();
        ui.animate();
        std::int64_t pixels = 0;
        for (const auto& [key, entry] : entries_)
            pixels += entry.pixels;
        if (pixels > most_pixels)
            std::erase_if(entries_, [&](const auto& kept) { return kept.second.last_used < ui.now() - 1; });
    }
}

std::string Thumbnails::file_title(const PictureChoice& choice) const {
    const auto found = entries_.find(key_of_picture(choice));
    return found == entries_.end() ? "" : found->second.file_title;
}

void Thumbnails::forget_failures() {
    std::erase_if(entries_, [](const auto& kept) { return !kept.second.picture; });
}

void Thumbnails::draw(Ui& ui, const PictureChoice& choice, const Rect& box, float radius) {
    if (const auto picture = get(ui, choice, box))
        return draw_picture(ui.canvas(), *picture, middle_part(*picture, box), box, radius);
    ui.canvas().fill(box, ui.theme().well, radius);
    icon(ui, entries_.contains(key_of_picture(choice)) ? "info" : "picture", box.centre(), std::min(32.F, box.h / 2),
         ui.theme().chosen);
}

Rect fitted(float aspect, const Rect& room) {
    const float height = std::min(room.h, room.w / aspect);
    return Rect::around(room.centre(), height * aspect, height);
}

Rect middle_part(const Mipmap& picture, const Rect& box) {
    const float wider = std::max(box.w, 1.F) / std::max(box.h, 1.F) * static_cast<float>(picture.size().y) /
                        static_cast<float>(picture.size().x);
    return fitted(wider, {0, 0, 1, 1});
}

void draw_picture(Canvas& canvas, const Mipmap& picture, const Rect& part, const Rect& box, float radius, Colour tint) {
    const SDL_Rect edges = canvas.edges_of(box);
    const Cell size{edges.w, edges.h};
    const float corner = radius * canvas.scale();
    if (size.x > 0 && size.y > 0)
        canvas.image(
            key_of(picture.key(), std::bit_cast<std::array<int, 4>>(part), size, static_cast<int>(corner)),
            {edges.x, edges.y}, [&] { return with_round_corners(picture.part(part, size), corner); }, tint);
}

} // namespace igroteka
