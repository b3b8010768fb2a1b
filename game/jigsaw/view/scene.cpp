#include "game/jigsaw/view/scene.hpp"

#include "game/jigsaw/rules/table.hpp"

#include <tuple>
#include <utility>

namespace igroteka::jigsaw {

Sides joined_sides(const Setup& setup, const State& state, int piece) {
    Sides sides = 0;
    for (const Direction way : all_directions)
        if (const int other = setup.neighbour(piece, way);
            other >= 0 && state.pieces[other].group == state.pieces[piece].group)
            sides |= static_cast<Sides>(1 << static_cast<int>(way));
    return sides;
}

Scene::Scene(const Match<Rules>& played, CommandQueue<Rules>& commands)
    : match(played), cut(played.setup()), camera(table(), 400.F / piece_side, 10),
      shuffled(shuffled_pieces(played.setup())), selected(played.setup().count()), commands_(commands) {
    refresh();
    camera.fit(everything());
    // As a phone leaves a game.
    if (std::none_of(stack.begin(), stack.end(), [&](int index) { return is_single(index); }) && !pieces_in(1).empty())
        open_tray = 1;
}

void Scene::use_strip(bool used) {
    if (std::exchange(has_strip, used) == used)
        return;
    open_tray = used || !pieces_in(1).empty() ? 1 : 0;
    revision_.reset();
    refresh();
    camera.fit(match.over() ? cut.picture() : everything());
}

std::vector<int> Scene::pieces_in(int tray) const {
    std::vector<int> pieces;
    for (const int index : shuffled)
        if (tray_of(index) == tray && piece(index).group == index)
            pieces.push_back(index);
    std::ranges::stable_sort(pieces, std::greater{}, [&](int index) { return piece(index).layer; });
    return pieces;
}

std::vector<int> Scene::listed() const {
    std::vector<int> pieces = pieces_in(open_tray);
    std::erase_if(pieces, [&](int index) { return !passes_filter(index); });
    if (!tray_piles.empty())
        std::ranges::stable_sort(pieces, {}, [&](int index) { return tray_piles[index]; });
    return pieces;
}

int Scene::tray_count() const {
    int count = std::max({usual_trays, open_tray, static_cast<int>(match.state().tray_names.size())});
    for (const Piece& each : match.state().pieces)
        count = std::max(count, each.tray);
    return count;
}

std::string Scene::tray_name(int tray) const {
    const std::vector<std::string>& names = match.state().tray_names;
    return tray <= std::ssize(names) ? names[tray - 1] : "";
}

void Scene::stow(int tray, std::vector<int> pieces) {
    clear_selection();
    if (!pieces.empty())
        play(Stow{tray, std::move(pieces), true});
}

bool Scene::passes_filter(int index) const {
    return !edges_only || setup().is_edge(index) || !is_single(index) || (hint && hint->piece == index);
}

bool Scene::is_carried(int index) const {
    return carry &&
           (piece(index).group == piece(carry->piece).group || (selected[index] != 0 && selected[carry->piece] != 0));
}

void Scene::play(Command command, std::function<void()> then) {
    // Left where they lie, pieces that are not shown there could join what is put down.
    std::vector<int> untouched = has_strip ? pieces_in(1) : std::vector<int>();
    std::erase_if(untouched, [&](int index) { return !is_untouched(index); });
    if (!untouched.empty())
        commands_.emplace_back(Stow{1, {untouched.rbegin(), untouched.rend()}});
    commands_.push_back(std::move(command));
    after_command_ = std::move(then);
}

bool Scene::refresh() {
    if (std::exchange(revision_, match.revision()) == match.revision())
        return false;
    const State& state = match.state();
    sizes = group_sizes(state);
    fitted = pieces_fitted(state);
    stack.clear();
    joined.clear();
    for (int index = 0; index < setup().count(); ++index) {
        joined.push_back(joined_sides(setup(), state, index));
        selected[index] = selected[piece(index).group] != 0 && !piece(index).placed &&
                          (tray_of(index) == 0 || tray_of(index) == open_tray);
        if (tray_of(index) == 0)
            stack.push_back(index);
    }
    const auto height = [&](int index) {
        const Piece& each = piece(index);
        return each.placed ? std::tuple(-2 * most_pieces, 0, 0, index)
                           : std::tuple(-sizes[each.group], each.layer, each.group, index);
    };
    std::sort(stack.begin(), stack.end(), [&](int a, int b) { return height(a) < height(b); });
    if (carry && piece(carry->piece).placed)
        carry.reset();
    if (pointed >= 0 && (piece(pointed).placed || tray_of(pointed) != 0))
        pointed = -1;
    if (const std::function<void()> then = std::exchange(after_command_, nullptr))
        then();
    return true;
}

int Scene::piece_at(Point place) const {
    constexpr int smooth_enough = 5;
    for (auto index = stack.rbegin(); index != stack.rend() && !piece(*index).placed; ++index) {
        const Point in_picture =
            as_point(setup().home_of(*index) + turned(nearest_cell(place) - piece(*index).at, 4 - piece(*index).turn));
        if (cut.bounds(*index).contains(in_picture) && is_shown(*index) &&
            encloses(cut.outline(*index, smooth_enough), in_picture))
            return *index;
    }
    return -1;
}

Rect Scene::box_round(Cell centre) const {
    const auto side = static_cast<float>(std::max(setup().cell.x, setup().cell.y)) + 0.6F * piece_side;
    return Rect::around(as_point(centre), side, side);
}

Rect Scene::table() const {
    return Rect::around({}, static_cast<float>(2 * setup().reach.x), static_cast<float>(2 * setup().reach.y));
}

Rect Scene::everything() const {
    const float half_box = box_round({}).w / 2;
    // Beside a strip, the board takes all the room that the pieces on the table leave it.
    const Rect picture = cut.picture().inset(has_strip ? half_box : 0);
    Shape corners{{picture.x, picture.y}, {picture.right(), picture.bottom()}};
    for (const int index : stack)
        if (!piece(index).placed)
            corners.push_back(as_point(piece(index).at));
    return bounds_of(corners).inset(-half_box);
}

std::vector<int> Scene::selection() const {
    std::vector<int> pieces;
    std::ranges::copy_if(shuffled, std::back_inserter(pieces), [&](int index) { return selected[index] != 0; });
    return pieces;
}

std::vector<int> Scene::loose_pieces(int tray) const {
    std::vector<int> pieces;
    std::ranges::copy_if(shuffled, std::back_inserter(pieces),
                         [&](int index) { return is_single(index) && tray_of(index) == tray && passes_filter(index); });
    return pieces;
}

void Scene::select(std::span<const int> pieces, bool on) {
    for (const int index : pieces)
        selected[piece(index).group] = on && !piece(index).placed ? 1 : 0;
    for (const int index : shuffled)
        selected[index] = selected[piece(index).group];
}

std::vector<int> Scene::pieces_within(const Rect& box) const {
    std::vector<int> pieces;
    std::ranges::copy_if(stack, std::back_inserter(pieces),
                         [&](int index) { return is_shown(index) && box.contains(as_point(piece(index).at)); });
    return pieces;
}

Point Scene::in_view(Point place) const {
    const Rect window = camera.window();
    const Point shown = camera.to_window(place);
    const Rect inner = window.inset(std::min(camera.zoom() * piece_side / 2, std::min(window.w, window.h) / 4));
    return window.contains(shown) ? place
                                  : camera.to_table({std::clamp(shown.x, inner.x, inner.right()),
                                                     std::clamp(shown.y, inner.y, inner.bottom())});
}

void Scene::lay_in_piles(Cell around, std::vector<std::vector<int>> piles) {
    std::vector<int> all;
    for (const std::vector<int>& pile : piles)
        all.insert(all.end(), pile.begin(), pile.end());
    if (!all.empty())
        play_and_reveal(Pile{around, std::move(piles)}, std::move(all));
}

void Scene::unpack(Cell around, std::vector<int> pieces) {
    Command command = Unpack{around, pieces};
    play_and_reveal(std::move(command), std::move(pieces));
}

void Scene::play_and_reveal(Command command, std::vector<int> pieces) {
    clear_selection();
    play(std::move(command), [this, pieces = std::move(pieces)] {
        select(pieces);
        Shape places;
        for (const int index : selection())
            places.push_back(as_point(piece(index).at));
        clear_selection();
        if (!places.empty())
            camera.reveal(bounds_of(places).inset(-box_round({}).w / 2));
    });
}

} // namespace igroteka::jigsaw
