#include "game/jigsaw/view/tools.hpp"

#include "game/jigsaw/view/hand.hpp"
#include "game/jigsaw/view/likeness.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace igroteka::jigsaw {
namespace {

constexpr Action tool(std::string_view name, std::string_view label, std::string_view icon, char key) {
    return {.name = name, .label = label, .icon = icon, .keys = {key}};
}

/// These move the view, which a finished puzzle has too.
constexpr Action viewing(std::string_view name, std::string_view label, std::string_view icon, UsualKey key,
                         int value = 0, Shortcut shortcut = {}, Pad pad = Pad::none) {
    return {.name = name,
            .label = label,
            .icon = icon,
            .keys = {key},
            .shortcuts = {shortcut},
            .pad = pad,
            .when = When::always,
            .repeats = true,
            .value = value};
}

// clang-format off
constexpr Action turn_piece{.name = "turn", .label = translatable("Rotate clockwise"), .keys = {'r'}, .pad = Pad::x,
    .note = translatable("Turn the piece; with Shift, the other way")};

constexpr Action select_pieces = tool("select", translatable("Select pieces"), "select", 'v');
constexpr Action sort_pieces = tool("sort", translatable("Sort by colour"), "colours", 'c');
constexpr Action sort_shapes = tool("sort_shapes", translatable("Sort by shape"), "shape", 'x');
constexpr Action select_like = tool("select_like", translatable("Select pieces like this"), "like", 'l');
constexpr Action select_all{.name = "select all", .label = translatable("Select all loose pieces"),
    .shortcuts = {with_ctrl(SDLK_a)}, .rebindable = false};
constexpr Action spread_pieces = tool("spread", translatable("Spread out"), "spread", 'o');
constexpr Action fit_all = viewing("fit", translatable("Show everything"), "fit", 'f');
constexpr std::array zooms{
    viewing("zoom_in", translatable("Zoom in"), "plus", '=', 1, {SDLK_KP_PLUS}, Pad::right_trigger),
    viewing("zoom_out", translatable("Zoom out"), "minus", '-', -1, {SDLK_KP_MINUS}, Pad::left_trigger)};
// Their values are directions, and then the numbers of trays.
constexpr std::array pans{viewing("look_up", translatable("Look up"), {}, SDL_SCANCODE_W, 0),
                          viewing("look_right", translatable("Look right"), {}, SDL_SCANCODE_D, 1),
                          viewing("look_down", translatable("Look down"), {}, SDL_SCANCODE_S, 2),
                          viewing("look_left", translatable("Look left"), {}, SDL_SCANCODE_A, 3)};
constexpr std::array stows{
    Action{.name = "tray_1", .label = translatable("Put it in tray 1"), .keys = {SDL_SCANCODE_1}, .value = 1},
    Action{.name = "tray_2", .label = translatable("Put it in tray 2"), .keys = {SDL_SCANCODE_2}, .value = 2},
    Action{.name = "tray_3", .label = translatable("Put it in tray 3"), .keys = {SDL_SCANCODE_3}, .value = 3},
    Action{.name = "tray_4", .label = translatable("Put it in tray 4"), .keys = {SDL_SCANCODE_4}, .value = 4}};
// clang-format on

/// Small enough that some step always lands within reach of any place.
constexpr float carry_step = 400;
static_assert(carry_step / 2 < snap_distance);

/// The nearest loose piece that way or, with none pointed at, to the middle of the view.
int next_piece(const Scene& scene, Direction way) {
    const bool first = scene.pointed < 0;
    const Point from =
        first ? scene.camera.to_table(scene.camera.window().centre()) : as_point(scene.piece(scene.pointed).at);
    const Point heading = as_point(offset(way));
    int best = scene.pointed;
    float least = std::numeric_limits<float>::max();
    for (const int index : scene.stack) {
        const Piece& piece = scene.piece(index);
        if (piece.placed || !scene.is_shown(index) || (!first && piece.group == scene.piece(scene.pointed).group))
            continue;
        const Point apart = along(as_point(piece.at) - from, {heading.x, -heading.y});
        const float cost = first ? length_of(apart) : apart.x + 2.5F * std::abs(apart.y);
        if ((first || apart.x > std::abs(apart.y) / 4) && cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

void go(Scene& scene, Direction way, bool far) {
    if (scene.carry) {
        const Point at = scene.carry->at + as_point(offset(way)) * (far ? 6 * carry_step : carry_step);
        const Rect table = scene.table();
        scene.carry->at = {std::clamp(at.x, table.x, table.right()), std::clamp(at.y, table.y, table.bottom())};
        scene.camera.reveal(scene.box_round(nearest_cell(scene.carry->at)));
    } else if ((scene.pointed = next_piece(scene, way)) >= 0) {
        scene.camera.reveal(scene.box_round(scene.piece(scene.pointed).at));
    }
}

/// With the piece in hand, or else the one pointed at.
void handle_piece(const ActionEvent& event, Scene& scene) {
    const int piece = scene.carry ? scene.carry->piece : scene.pointed;
    if (is_among(event.action, stows)) {
        std::vector<int> pieces = scene.selection();
        if (pieces.empty() && piece >= 0)
            pieces.push_back(piece);
        scene.carry.reset();
        scene.open_tray = event.action.value;
        scene.shows_tabs = true;
        scene.stow(event.action.value, std::move(pieces));
    } else if (piece >= 0 && event.action == turn_piece) {
        scene.play(Turn{piece, !event.shifted});
    } else if (scene.carry) {
        put_down(scene, 0);
    } else if (piece >= 0) {
        scene.carry = {piece, as_point(scene.piece(piece).at)};
    }
}

Piles piles_of(const std::vector<int>& pieces, Sorting how, const Scene& scene, const Mipmap& picture) {
    return how == Sorting::by_shape ? piles_by_shape(pieces, scene.cut)
                                    : piles_by_colour(pieces, scene.setup(), picture);
}

/// Each piece's pile.
std::vector<int> piles_in_open_tray(Sorting how, const Scene& scene, const Mipmap& picture) {
    const Piles piles =
        piles_of(scene.has_strip ? scene.shuffled : scene.loose_pieces(scene.open_tray), how, scene, picture);
    std::vector<int> pile_of(scene.shuffled.size());
    for (int pile = 0; pile < std::ssize(piles); ++pile)
        for (const int piece : piles[pile])
            pile_of[piece] = pile;
    return pile_of;
}

/// The selection; failing that the strip, or a tray that is pointed at, which a second sorting puts back as it was; or
/// else the table.
void sort_into_piles(Sorting how, Scene& scene, const Mipmap& picture) {
    std::vector<int> pieces = scene.selection();
    std::erase_if(pieces, [&](int piece) { return !scene.is_single(piece); });

    if (!pieces.empty()) {
        Shape places;
        for (const int piece : pieces)
            places.push_back(scene.tray_of(piece) == 0 ? as_point(scene.piece(piece).at) : scene.camera.centre());
        return scene.lay_in_piles(nearest_cell(bounds_of(places).centre()), piles_of(pieces, how, scene, picture));
    }
    if (!scene.has_strip && scene.pointed_tray == 0)
        return scene.lay_in_piles({}, piles_of(scene.loose_pieces(), how, scene, picture));
    const std::vector<int> piles = piles_in_open_tray(how, scene, picture);
    const bool is_second = scene.tray_sorting == how && piles == scene.tray_piles;
    scene.tray_sorting = is_second ? Sorting::none : how;
    scene.tray_piles = is_second ? std::vector<int>() : piles;
    scene.sorted_tray = scene.open_tray;
}

void select_those_like(Scene& scene, const Mipmap& picture, Services& services) {
    const std::vector<int> selected = scene.selection();
    const int model = scene.pointed >= 0 ? scene.pointed : selected.empty() ? -1 : selected[0];
    if (model < 0)
        services.notify(std::string(tr("First point at a piece, or select one.")));
    else
        scene.select(pieces_like(model, scene.loose_pieces(scene.tray_of(model)), scene.setup(), picture));
}

/// In the tray pointed at, with its groups; or the table's loose pieces; or, with none there, the open tray's.
void select_everything(Scene& scene) {
    const std::vector<int> on_table = scene.loose_pieces();
    scene.select(scene.open_tray != 0 && (scene.pointed_tray != 0 || on_table.empty()) ? scene.listed() : on_table);
}

void spread_out(Scene& scene, Services& services) {
    State ahead = scene.match.state();
    if (Events unheard; Rules::apply(scene.setup(), ahead, Spread{true}, unheard) == Effect::ignored)
        services.notify(std::string(tr("No pieces overlap.")));
    else
        scene.play(Spread{true});
}

} // namespace

std::vector<Action> table_actions() {
    std::vector<Action> all =
        actions::steering_and({take_piece, turn_piece, show_box, show_edges, show_trays, select_pieces, select_like,
                               select_all, sort_pieces, sort_shapes, spread_pieces, fit_all},
                              false);
    all.insert(all.end(), zooms.begin(), zooms.end());
    all.insert(all.end(), pans.begin(), pans.end());
    all.insert(all.end(), stows.begin(), stows.end());
    return all;
}

bool is_switched_on(const Action& tool, const Scene& scene) {
    return (tool == show_box && scene.shows_box_top) || (tool == show_edges && scene.edges_only) ||
           (tool == select_pieces && scene.selecting) ||
           (tool == show_trays && (scene.has_strip ? scene.shows_tabs : scene.open_tray != 0));
}

bool is_table_tool(const Action& action) {
    static const std::vector<Action> all = table_actions();
    return is_among(action, all) && action != take_piece && !actions::direction_of(action);
}

void keep_tray_sorted(Scene& scene, const Mipmap& picture) {
    if (scene.tray_sorting != Sorting::none && scene.open_tray != 0 &&
        std::exchange(scene.sorted_tray, scene.open_tray) != scene.open_tray)
        scene.tray_piles = piles_in_open_tray(scene.tray_sorting, scene, picture);
}

bool needs_picture(const Action& tool) {
    return tool == select_like || tool == sort_pieces || tool == sort_shapes;
}

void use_tool(const ActionEvent& event, Scene& scene, const Mipmap* picture, Services& services) {
    constexpr float pan_step = 60;
    constexpr float zoom_step = 1.4F;
    const Action& action = event.action;
    if (const std::optional<Direction> way = actions::direction_of(action)) {
        go(scene, *way, event.shifted);
    } else if (is_among(action, pans)) {
        scene.camera.pan(as_point(offset(static_cast<Direction>(action.value))) * -pan_step);
    } else if (is_among(action, zooms)) {
        scene.camera.zoom_about(scene.camera.window().centre(), action.value > 0 ? zoom_step : 1 / zoom_step);
    } else if (action == fit_all) {
        scene.camera.fit(scene.everything());
    } else if (action == show_box) {
        scene.shows_box_top = !scene.shows_box_top;
    } else if (action == show_edges) {
        scene.edges_only = !scene.edges_only;
        scene.clear_selection();
        scene.pointed = -1;
    } else if (action == select_pieces) {
        scene.selecting = !scene.selecting;
    } else if (action == show_trays) {
        scene.shows_tabs = scene.has_strip && !scene.shows_tabs;
        scene.open_tray = scene.has_strip || scene.open_tray == 0 ? 1 : 0;
    } else if (action == select_all) {
        select_everything(scene);
    } else if (action == select_like) {
        select_those_like(scene, *picture, services);
    } else if (action == sort_pieces || action == sort_shapes) {
        sort_into_piles(action == sort_shapes ? Sorting::by_shape : Sorting::by_colour, scene, *picture);
    } else if (action == spread_pieces) {
        spread_out(scene, services);
    } else {
        handle_piece(event, scene);
    }
}

} // namespace igroteka::jigsaw
