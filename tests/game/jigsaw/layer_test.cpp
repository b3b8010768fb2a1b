#include "engine/gfx/offscreen.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/view/layer.hpp"
#include "game/jigsaw/view/sprite_batch.hpp"
#include "tests/support/catch.hpp"

namespace igroteka::jigsaw {
namespace {

/// Three hundred pieces in their places, each with its own shadow, so that much is blended.
struct TileRig {
    static constexpr Cell size{500, 400};

    TileRig() {
        for (int piece = 0; piece < cut.setup().count(); ++piece)
            stamps.push_back({{piece, {1, 0}}, {}, piece == 150 ? rgb(0x40ff80).faded(0.5F) : white});
    }
    ~TileRig() { workers().wait_until_idle(); }
    TileRig(const TileRig&) = delete;
    TileRig& operator=(const TileRig&) = delete;

    template <class Draw>
    std::vector<std::uint32_t> frame(Draw draw) {
        ui.begin(screen.canvas(), {}, 1, now += 1, {});
        screen.canvas().fill(screen.canvas().bounds(), rgb(0x0000ff));
        draw();
        screen.canvas().render(true);
        const auto* pixels = static_cast<const std::uint32_t*>(screen.surface().pixels);
        return {pixels, pixels + size.x * size.y};
    }
    std::vector<std::uint32_t> in_tiles(Cell origin, float zoom) {
        return frame([&] { layer.draw(ui, painter, stamps, origin, zoom); });
    }
    std::vector<std::uint32_t> one_by_one(Cell origin, float zoom) {
        return frame([&] {
            SpriteBatch batch(screen.canvas(), cut, *picture);
            for (const Stamp& stamp : stamps)
                batch.add({stamp.sprite.piece, {zoom, 0}}, origin + nearest_cell(stamp.origin * zoom), stamp.tint);
            batch.draw();
        });
    }
    void let_workers_finish(Cell origin, float zoom) {
        for (int round = 0; round < 4; ++round) {
            workers().wait_until_idle();
            in_tiles(origin, zoom);
        }
    }

    Cut cut{Rules::configure({.options = {{"pieces", "300"}}, .seed = 3})};
    std::shared_ptr<const Mipmap> picture = std::make_shared<Mipmap>(Image(8, 6, 0xffe0a020), 1);
    std::shared_ptr<TilePainter> painter = std::make_shared<TilePainter>(cut, picture);
    std::vector<Stamp> stamps;
    Offscreen screen{size.x, size.y};
    Ui ui;
    Layer layer;
    double now = 0;
};

/// The share of pixels whose red differs by more than so much.
double share_unlike(const std::vector<std::uint32_t>& one, const std::vector<std::uint32_t>& other, int tolerance) {
    int unlike = 0;
    for (std::size_t index = 0; index < one.size(); ++index)
        unlike += std::abs(static_cast<int>(one[index] >> 16U & 255U) - static_cast<int>(other[index] >> 16U & 255U)) >
                  tolerance;
    return unlike / static_cast<double>(one.size());
}

} // namespace

TEST_CASE("Tiles show what the sprites would, and a moved piece at once") {
    TileRig rig;
    CHECK(share_unlike(rig.in_tiles({230, 190}, 0.02F), rig.one_by_one({230, 190}, 0.02F), 4) == 0);
    rig.stamps[40].origin = {-1700, -3300};
    CHECK(share_unlike(rig.in_tiles({230, 190}, 0.02F), rig.one_by_one({230, 190}, 0.02F), 4) == 0);
}

TEST_CASE("After a zoom either way, a stretched picture stands in everywhere until the tiles are painted") {
    TileRig rig;
    rig.in_tiles({250, 200}, 0.04F);
    rig.let_workers_finish({250, 200}, 0.04F);
    for (const float zoom : {0.055F, 0.021F}) {
        const std::vector<std::uint32_t> rough = rig.in_tiles({270, 180}, zoom);
        CHECK(rig.ui.wake_time() == rig.now);
        rig.let_workers_finish({270, 180}, zoom);
        const std::vector<std::uint32_t> sharp = rig.in_tiles({270, 180}, zoom);
        CHECK(rig.ui.wake_time() == Ui::never);
        CHECK(share_unlike(rough, sharp, 4) > 0);
        CHECK(share_unlike(rough, sharp, 150) < 0.01);
        CHECK(share_unlike(sharp, rig.one_by_one({270, 180}, zoom), 4) == 0);
    }
}

} // namespace igroteka::jigsaw
