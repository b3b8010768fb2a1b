// Pictures for a child: one large figure, with something to know in every corner.

#include "game/pictures/gallery/paintings.hpp"

namespace igroteka::painting {
namespace {

constexpr Hue nursery_ink = 0x382838;
constexpr Hue cream = 0xfff0d8;

/// As if cut from painted paper.
void cut_out(Easel& easel, Shape shape, Hue hue, const Flow& flow = breeze) {
    const Rect box = bounds_of(shape);
    const auto colour = [&](Point place) { return mix(paler(hue, 0.14F), hue * 0.9F, (place.y - box.y) / box.h); };
    easel.fill(placed(shape, {4, 7}, {1, 0}), wash(0x201040, 0.22F));
    easel.fill(shape, {colour({0, box.y}), colour({0, box.bottom()}), {0, box.y}, {0, box.bottom()}});
    brush_over(easel, shape, {30, 8, 27, 1.3F}, colour, flow);
    shape.push_back(shape.front());
    easel.line(shape, 6, {mix(hue * 0.55F, nursery_ink, 0.4F)});
}

Shape round_shape(Point centre, float radius) {
    return oval(centre, radius, radius);
}

void bright_eye(Easel& easel, Point centre, float radius, Hue iris) {
    easel.edged(oval(centre, radius, radius * 1.12F), {iris}, 4, nursery_ink);
    easel.fill(oval(centre, radius * 0.66F, radius * 0.8F), {0x201828});
    easel.disc(centre + Point{0.28F, -0.36F} * radius, radius * 0.26F, wash(0xffffff, 0.97F));
    easel.disc(centre + Point{-0.26F, 0.36F} * radius, radius * 0.11F, wash(0xffffff, 0.9F));
}

void smiling_sun(Easel& easel, Point centre) {
    for (int ray = 0; ray < 12; ++ray) {
        const Point way = polar(full_turn * static_cast<float>(ray) / 12);
        cut_out(easel, petal(centre + way * 80, centre + way * 178, 46, 0.4F), ray % 2 == 0 ? 0xff9820 : 0xffc020);
    }
    cut_out(easel, round_shape(centre, 108), 0xffd030);
    for (const float side : {-1.F, 1.F}) {
        bright_eye(easel, centre + Point{36 * side, -20}, 13, nursery_ink);
        easel.disc(centre + Point{64 * side, 20}, 19, wash(0xf86040, 0.5F));
    }
    easel.line(placed(bent("-38 30 0 56 38 30"), centre, {1, 0}), 7, {nursery_ink});
}

void puffy_cloud(Easel& easel, Point centre, float size) {
    Shape cloud;
    for (int step = 0; step < 84; ++step) {
        const float angle = full_turn * static_cast<float>(step) / 84;
        const Point spoke = polar(angle, size * (0.82F + 0.18F * std::abs(std::sin(angle * 3.5F))));
        cloud.push_back(centre + Point{spoke.x, spoke.y * 0.6F});
    }
    cut_out(easel, cloud, 0xf0f4ff);
}

void nursery_sky(Easel& easel, float bottom) {
    easel.use({0.24F});
    paint_band(
        easel, 0, bottom, {44, 9, 27},
        [bottom](Point place) {
            return ramp({0x50a8f0, 0x88d0f8, 0xc8ecf0}, place.y / bottom);
        },
        breeze);
}

void nursery_meadow(Easel& easel, float top) {
    cut_out(easel, oval({330, top + 190}, 720, 280), 0x98d058);
    cut_out(easel, oval({1330, top + 210}, 700, 270), 0x78c050);
    cut_out(easel, oval({800, top + 440}, 1300, 340), 0x58b048);
    for (int count = 0; count < 330; ++count) {
        const Point place = easel.anywhere(top + 70, 1220);
        tuft(easel, place, 38, count % 2 == 0 ? 0x389040 : 0xa8d860);
        if (count % 5 == 0)
            floret(easel, place - Point{0, 30}, 15, easel.one_of({0xffffff, 0xffe040, 0xff90b8}));
    }
}

void tall_flower(Easel& easel, Point head, Hue hue) {
    cut_out(easel, ribbon(placed(bent("0 0 -12 120 0 260"), head, {1, 0}), 16, 18), 0x308840);
    cut_out(easel, petal(head + Point{-6, 220}, head + Point{90, 130}, 46), 0x48a840);
    for (int index = 0; index < 7; ++index)
        cut_out(easel, petal(head, head + polar(full_turn * static_cast<float>(index) / 7, 96), 60, 0.74F), hue);
    cut_out(easel, round_shape(head, 30), 0xffd030);
}

void ball_of_wool(Easel& easel, Point centre) {
    easel.line(placed(bent("60 100 170 150 290 120 400 160 560 150"), centre, {1, 0}), 10, {0xd83060});
    cut_out(easel, round_shape(centre, 128), 0xe84070);
    for (int turn = 0; turn < 3; ++turn) {
        for (float offset = -0.36F * static_cast<float>(3 - turn) + 0.2F;
             offset < 0.9F - 0.3F * static_cast<float>(turn); offset += 0.15F) {
            const float half = std::sqrt(1 - offset * offset);
            const Shape strand = placed(curve({{-half, offset}, {0, offset * 1.1F - 0.1F}, {half, offset}}), centre,
                                        polar(1.1F * static_cast<float>(turn), 124));
            easel.line(strand, 18, {0xa82050});
            easel.fill(ribbon(strand, 13, 13), {easel.varied(0xf86890)});
        }
    }
}

void kitten_face(Easel& easel, Hue fur, Hue stripe) {
    constexpr Point middle{780, 450};
    const auto on_side = [&](Shape shape, float side) {
        for (Point& point : shape)
            point = middle + Point{point.x * side, point.y};
        return shape;
    };
    for (const float side : {-1.F, 1.F}) {
        cut_out(easel, on_side(smooth("70 -190 170 -290 258 -335 280 -230 250 -70"), side), fur);
        cut_out(easel, on_side(smooth("130 -190 232 -280 238 -140"), side), 0xf8a0b0);
    }
    cut_out(easel, oval(middle, 295, 238), fur,
            [&](Point place) { return std::atan2(place.y - middle.y - 70, place.x - middle.x); });
    easel.fill(petal(middle - Point{0, 234}, middle - Point{0, 100}, 38, 0.3F), {stripe});
    for (const float side : {-1.F, 1.F}) {
        for (const Shape& band : {petal({72, -226}, {56, -124}, 30, 0.3F), petal({290, -20}, {196, -6}, 32, 0.3F),
                                  petal({288, 38}, {204, 36}, 28, 0.3F)})
            easel.fill(on_side(band, side), {stripe});
        bright_eye(easel, middle + Point{112 * side, -14}, 58, 0x70c858);
        cut_out(easel, on_side(oval({52, 112}, 70, 54), side), cream);
        for (const char* whisker : {"84 96 220 72 350 84", "90 114 226 116 350 148", "84 132 200 158 306 208"})
            easel.fill(ribbon(on_side(bent(whisker), side), 6, 2), {nursery_ink});
    }
    cut_out(easel, placed(smooth("-36 58 0 50 36 58 0 98"), middle, {1, 0}), 0xf06888);
}

void spoked_wheel(Easel& easel, Point centre, float radius) {
    cut_out(easel, round_shape(centre, radius), 0x384070);
    cut_out(easel, round_shape(centre, radius * 0.78F), cream);
    rosette(easel, centre, 8, radius * 0.76F, radius * 0.24F, {0xe84038});
    cut_out(easel, round_shape(centre, radius * 0.2F), 0xffc020);
}

void giraffe(Easel& easel) {
    constexpr Hue hide = 0xf8c040;
    constexpr Hue patch = 0xb86028;
    cut_out(easel, polygon("205 740 262 300 300 300 270 740"), patch);
    cut_out(easel, polygon("235 760 285 290 375 310 395 760"), hide);
    for (const Point spot : polygon("325 400 300 480 356 520 296 580 352 630 284 680"))
        easel.fill(oval(spot, 25, 21, spot.y), {patch});
    for (const float x : {300.F, 356.F}) {
        cut_out(easel, ribbon({{x + 6, 220}, {x, 130}}, 18, 16), hide);
        cut_out(easel, round_shape({x, 124}, 19), patch);
    }
    cut_out(easel, petal({290, 235}, {190, 170}, 52), hide);
    cut_out(easel, smooth("266 250 310 186 390 196 480 256 488 326 410 346 300 324"), hide);
    cut_out(easel, oval({456, 296}, 54, 50), 0xf8d8a8);
    easel.disc({476, 278}, 7, {nursery_ink});
    easel.line(bent("430 306 452 322 480 318"), 5, {nursery_ink});
    bright_eye(easel, {358, 246}, 21, 0x885028);
}

void bear_cub(Easel& easel, Point centre) {
    constexpr Hue fur = 0xa86838;
    cut_out(easel, oval(centre + Point{0, 130}, 84, 90), fur);
    for (const float side : {-1.F, 1.F})
        cut_out(easel, round_shape(centre + Point{66 * side, -62}, 32), fur);
    cut_out(easel, oval(centre, 88, 80), fur);
    cut_out(easel, oval(centre + Point{0, 28}, 42, 33), 0xf8d8a8);
    easel.fill(oval(centre + Point{0, 16}, 15, 11), {nursery_ink});
    easel.line(placed(bent("-16 38 0 46 16 38"), centre, {1, 0}), 4, {nursery_ink});
    for (const float side : {-1.F, 1.F})
        bright_eye(easel, centre + Point{34 * side, -18}, 11, nursery_ink);
}

} // namespace

void kitten(Easel& easel) {
    constexpr Hue fur = 0xf89838;
    constexpr Hue stripe = 0xc85820;
    const auto downwards = [](Point place) { return 1.57F - (place.x - 780) / 500; };
    nursery_sky(easel, 860);
    smiling_sun(easel, {200, 200});
    puffy_cloud(easel, {1400, 520}, 150);
    puffy_cloud(easel, {230, 560}, 130);
    nursery_meadow(easel, 760);
    cut_out(easel, smooth("960 1060 1130 1040 1240 900 1215 740 1140 690 1110 760 1145 880 1080 955 960 960"), fur);
    cut_out(easel, smooth("640 620 920 620 1020 850 1010 1050 780 1095 550 1050 540 850"), fur, downwards);
    for (const float y : {780.F, 860.F, 940.F})
        for (const float side : {-1.F, 1.F})
            easel.fill(petal({780 + side * (y == 780 ? 216.F : 244.F), y}, {780 + side * 140, y + 26}, 36, 0.3F),
                       {stripe});
    cut_out(easel, oval({780, 870}, 118, 180), cream, downwards);
    for (const float x : {676.F, 884.F}) {
        cut_out(easel, oval({x, 1066}, 88, 56), cream);
        for (const float toe : {-28.F, 28.F})
            easel.line({{x + toe, 1076}, {x + toe, 1116}}, 5, {0x886858});
    }
    kitten_face(easel, fur, stripe);
    for (const float side : {-1.F, 1.F})
        cut_out(easel, petal({780, 706}, {780 + side * 140, 716}, 100, 0.75F), 0x3880e8);
    cut_out(easel, round_shape({780, 708}, 30), 0x58a0f8);
    ball_of_wool(easel, {270, 980});
    tall_flower(easel, {1430, 880}, 0xf04848);
    butterfly(easel, {1350, 220}, 140, 0xc060f0);
}

void little_train(Easel& easel) {
    nursery_sky(easel, 860);
    smiling_sun(easel, {1410, 190});
    nursery_meadow(easel, 720);
    for (float x = 10; x < Easel::width; x += 96)
        cut_out(easel, block(x, 1030, 58, 40), 0xa06838);
    cut_out(easel, block(-20, 1008, 1640, 24), 0x8890b0);
    puffy_cloud(easel, {1240, 400}, 70);
    puffy_cloud(easel, {1070, 270}, 110);
    puffy_cloud(easel, {790, 160}, 160);
    giraffe(easel);
    bear_cub(easel, {550, 590});
    cut_out(easel, block(640, 850, 160, 28), 0x384070);
    cut_out(easel, polygon("130 700 700 700 670 910 160 910"), 0x9858d8);
    for (const float x : {250.F, 415.F, 580.F})
        cut_out(easel, star({x, 780}, 5, 52, 25, -1.57F), 0xffe040);
    cut_out(easel, polygon("1250 640 1220 480 1370 480 1340 640"), 0xffb020);
    cut_out(easel, arch(1090, 550, 90, 110), 0xffb020);
    cut_out(easel, oval({1410, 745}, 64, 112), 0xffb020);
    cut_out(easel, block(1020, 625, 390, 240), 0x2880e0);
    for (const float x : {1120.F, 1270.F})
        cut_out(easel, block(x, 625, 30, 240), cream);
    cut_out(easel, block(780, 460, 260, 405), 0xe84038);
    cut_out(easel, arch(835, 505, 150, 170), 0xc0ecff);
    cut_out(easel, smooth("745 462 800 416 1020 416 1075 462 910 470"), 0x28a070);
    cut_out(easel, polygon("760 850 1450 850 1540 970 1410 970 1390 910 760 910"), 0x28a070);
    for (const Point centre : polygon("270 930 560 930 1130 930 1310 930"))
        spoked_wheel(easel, centre, 78);
    spoked_wheel(easel, {900, 878}, 130);
    butterfly(easel, {110, 460}, 66, 0xff7810);
}

void whale(Easel& easel) {
    constexpr Hue skin = 0x6868d8;
    nursery_sky(easel, 520);
    smiling_sun(easel, {190, 190});
    puffy_cloud(easel, {1030, 130}, 130);
    cut_out(easel, polygon("1350 90 1350 400 1540 400"), 0xf04848);
    cut_out(easel, polygon("1328 140 1328 400 1190 400"), cream);
    cut_out(easel, polygon("1160 424 1560 424 1490 540 1230 540"), 0xffb020);
    for (int row = 0; row < 4; ++row) {
        const auto depth = static_cast<float>(row);
        Shape sea{{1640, 760 + 170 * depth}, {-40, 760 + 170 * depth}};
        for (float x = -40; x <= 1640; x += 10)
            sea.push_back({x, 490 + 170 * depth + 36 * std::abs(std::sin(x / 52 + depth))});
        cut_out(easel, sea, ramp({0x48d0d8, 0x20a8d0, 0x1880c0}, depth / 3));
    }
    cut_out(easel, oval({800, 1290}, 1100, 190), 0xf8d888);
    for (const float side : {-1.F, 1.F, -0.45F, 0.45F, 0.F})
        cut_out(easel, petal({600, 470}, {600 + 170 * side, 190 + 130 * side * side}, 62, 0.76F), 0xb8f0ff);
    cut_out(easel,
            smooth("230 740 320 520 580 440 850 540 1040 730 1150 730 1180 660 1090 600 1070 530 1170 550 1230 610 "
                   "1300 560 1400 570 1360 640 1280 680 1230 850 1000 990 620 1020 330 940"),
            skin);
    cut_out(easel, smooth("246 810 420 850 640 850 860 900 940 990 620 1018 340 940"), 0xe0e8ff);
    for (const char* pleat : {"310 872 560 908 850 930", "380 932 600 964 860 972"})
        easel.line(bent(pleat), 5, {0x9098d0});
    cut_out(easel, smooth("700 820 800 800 900 900 880 980 760 930"), skin * 0.85F);
    for (const Point spot : polygon("700 540 770 580 700 610 830 640 770 660"))
        easel.disc(spot, 15, wash(0xe0e8ff, 0.7F));
    easel.disc({560, 770}, 40, wash(0xff78a8, 0.6F));
    easel.line(bent("244 760 340 800 440 796 490 764"), 8, {nursery_ink});
    bright_eye(easel, {480, 670}, 44, 0xffffff);
    for (const float x : {50.F, 120.F, 1480.F, 1550.F})
        cut_out(easel, placed(smooth("-16 0 -30 -90 -4 -170 -14 -270 30 -180 10 -90 20 0"), {x, 1190}, {1, 0}),
                0x38b058);
    cut_out(easel, star({330, 1120}, 5, 76, 34, -1.3F), 0xf86048);
    fish(easel, {1400, 830}, 84, 0);
    fish(easel, {1190, 1060}, 70, 1);
    fish(easel, {110, 690}, 56, 3);
}

} // namespace igroteka::painting
