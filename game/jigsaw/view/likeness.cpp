#include "game/jigsaw/view/likeness.hpp"

#include "engine/picture/scaler.hpp"

#include <map>

namespace igroteka::jigsaw {
namespace {

/// In Oklab, with lightness counting for less: people sort by hue first.
struct Shade {
    float light = 0;
    float a = 0;
    float b = 0;

    float from(const Shade& other) const {
        const Shade apart{light - other.light, a - other.a, b - other.b};
        return std::sqrt(apart.light * apart.light + apart.a * apart.a + apart.b * apart.b);
    }
};

/// Shades nearer than this pass for one.
constexpr float barely_different = 0.045F;

Shade shade_of(std::uint32_t pixel) {
    constexpr float weight_of_light = 0.4F;
    const auto linear = [pixel](unsigned shift) {
        return std::pow(static_cast<float>(pixel >> shift & 255U) / 255, 2.2F);
    };
    const float r = linear(16);
    const float g = linear(8);
    const float b = linear(0);
    const float l = std::cbrt(0.4122F * r + 0.5363F * g + 0.0514F * b);
    const float m = std::cbrt(0.2119F * r + 0.6807F * g + 0.1074F * b);
    const float s = std::cbrt(0.0883F * r + 0.2817F * g + 0.6300F * b);
    return {weight_of_light * (0.2105F * l + 0.7936F * m - 0.0041F * s), 1.9780F * l - 2.4286F * m + 0.4506F * s,
            0.0259F * l + 0.7828F * m - 0.8087F * s};
}

/// By piece.
std::vector<Shade> shades_of(const Setup& setup, const Mipmap& picture) {
    const Image means = halved(halved(picture.part({0, 0, 1, 1}, setup.grid * 4)));
    std::vector<Shade> shades(means.pixels.size());
    std::ranges::transform(means.pixels, shades.begin(), shade_of);
    return shades;
}

Shade mean_of(const std::vector<int>& pieces, const std::vector<Shade>& shades) {
    Shade sum;
    for (const int piece : pieces)
        sum = {sum.light + shades[piece].light, sum.a + shades[piece].a, sum.b + shades[piece].b};
    const auto count = static_cast<float>(pieces.size());
    return {sum.light / count, sum.a / count, sum.b / count};
}

auto nearest_to(const Shade& shade, const std::vector<Shade>& centres) {
    return std::ranges::min_element(centres, {}, [&](const Shade& centre) { return centre.from(shade); });
}

/// By k-means, which also moves the centres.
Piles gathered_round(std::vector<Shade>& centres, const std::vector<int>& pieces, const std::vector<Shade>& shades) {
    constexpr int rounds = 8;
    Piles piles;
    for (int round = 0; round < rounds; ++round) {
        piles.assign(centres.size(), {});
        for (const int piece : pieces)
            piles[nearest_to(shades[piece], centres) - centres.begin()].push_back(piece);
        std::erase_if(piles, [](const std::vector<int>& pile) { return pile.empty(); });
        centres.resize(piles.size());
        std::ranges::transform(piles, centres.begin(),
                               [&](const std::vector<int>& pile) { return mean_of(pile, shades); });
    }
    return piles;
}

Piles largest_first(Piles piles) {
    std::ranges::stable_sort(piles, std::greater{}, [](const std::vector<int>& pile) { return pile.size(); });
    return piles;
}

} // namespace

Piles piles_by_colour(const std::vector<int>& pieces, const Setup& setup, const Mipmap& picture) {
    if (pieces.empty())
        return {};
    const std::vector<Shade> shades = shades_of(setup, picture);
    const int most = std::clamp(static_cast<int>(std::sqrt(static_cast<float>(pieces.size()) / 2)), 2, 12);
    std::vector<Shade> centres{shades[pieces[0]]};
    while (std::ssize(centres) < most)
        centres.push_back(shades[std::ranges::max(
            pieces, {}, [&](int piece) { return nearest_to(shades[piece], centres)->from(shades[piece]); })]);
    for (;;) {
        Piles piles = gathered_round(centres, pieces, shades);
        const auto has_twin = [&](const Shade& centre) {
            return std::ranges::any_of(centres, [&](const Shade& other) {
                return &other != &centre && other.from(centre) < barely_different;
            });
        };
        const auto twin = std::ranges::find_if(centres, has_twin);
        if (twin == centres.end())
            return largest_first(std::move(piles));
        centres.erase(twin);
    }
}

Piles piles_by_shape(const std::vector<int>& pieces, const Cut& cut) {
    constexpr float least_tab = 0.16F * piece_side;
    const Setup& setup = cut.setup();
    std::map<std::array<int, 4>, std::vector<int>> kinds;
    for (const int piece : pieces) {
        std::array<int, 4> sides{};
        const Shape outline = cut.outline(piece, 2);
        for (const Direction way : all_directions) {
            const Point outwards = as_point(offset(way));
            const Point side = as_point(setup.home_of(piece)) +
                               Point{outwards.x * as_point(setup.cell).x, outwards.y * as_point(setup.cell).y} * 0.5F;
            const auto is_tab = [&](Point point) {
                return (point - side).x * outwards.x + (point - side).y * outwards.y > least_tab;
            };
            sides[static_cast<int>(way)] = setup.neighbour(piece, way) < 0        ? 2
                                           : std::ranges::any_of(outline, is_tab) ? 1
                                                                                  : 0;
        }
        // All the edges make one pile, or there would be dozens.
        std::array kind = std::ranges::count(sides, 2) > 0 ? std::array{2, 2, 2, 2} : sides;
        for (int turn = 0; setup.rotation && kind[0] != 2 && turn < 3; ++turn) {
            std::rotate(sides.begin(), sides.begin() + 1, sides.end());
            kind = std::min(kind, sides);
        }
        kinds[kind].push_back(piece);
    }
    Piles piles;
    for (auto& [kind, pile] : kinds)
        piles.push_back(std::move(pile));
    return largest_first(std::move(piles));
}

std::vector<int> pieces_like(int model, const std::vector<int>& pieces, const Setup& setup, const Mipmap& picture) {
    const std::vector<Shade> shades = shades_of(setup, picture);
    std::vector<int> like = pieces;
    std::erase_if(like, [&](int piece) { return shades[piece].from(shades[model]) > barely_different; });
    return like;
}

} // namespace igroteka::jigsaw
