#include "game/jigsaw/view/table_painter.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/motion.hpp"

namespace igroteka::jigsaw {
namespace {

constexpr std::string_view colour_setting = "jigsaw.table";
constexpr std::string_view guide_setting = "jigsaw.guide";
constexpr std::array table_colours{rgb(0x464e63), rgb(0x285444), rgb(0x5c2c38),
                                   rgb(0x6e5238), rgb(0x1a1a1e), rgb(0xc9c3b6)};

} // namespace

Colour table_colour(const Settings& settings) {
    return table_colours[settings.number(colour_setting, 0, 0, table_colours.size() - 1)];
}

void TablePainter::settings_rows(Page& page, Settings& settings) {
    page.swatch_row(settings, colour_setting, table_colours, tr("Table"));
    page.switch_row(settings, guide_setting, false, tr("Faint picture"), tr("Shows on the table where the pieces go"));
}

TablePainter::TablePainter(const Scene& scene)
    : scene_(scene), shown_(scene.setup().count()), glides_from_(shown_.size()) {}

void TablePainter::follow(Ui& ui, int turned) {
    // Each frame of a turn paints the pieces afresh, which a large group has no time for.
    constexpr int most_swinging = 30;
    changed_at_ = ui.now();
    pivot_ = turned >= 0 && scene_.sizes[scene_.piece(turned).group] <= most_swinging ? turned : -1;
    if (pivot_ >= 0)
        swing_ = (scene_.piece(turned).turn - shown_[turned].turn + 4) % 4 == 3 ? 1 : -1;
    for (int index = 0; index < scene_.setup().count(); ++index) {
        const Piece& piece = scene_.piece(index);
        Pose& pose = shown_[index];
        // A piece that joined a turning group does not swing with it.
        if (pivot_ >= 0 && piece.group == scene_.piece(pivot_).group && pose.turn == piece.turn)
            pivot_ = -1;
        const Point origin = as_point(origin_of(scene_.setup(), scene_.match.state(), index));
        glides_from_[index] = pose.on_table && pose.turn == piece.turn ? pose.origin : origin;
        pose = {glides_from_[index], piece.turn, scene_.tray_of(index) == 0};
    }
}

void TablePainter::use_picture(const std::shared_ptr<const Mipmap>& picture) {
    if (!tiles_)
        tiles_ = std::make_shared<TilePainter>(scene_.cut, picture);
}

void TablePainter::draw_table(Ui& ui, const Settings& settings) {
    glided_ = ease_out(ui.progress(changed_at_, 0.18));
    draw_ground(ui, settings);
    std::vector<Stamp> stamps = stamps_of_pieces(ui.theme(), false);
    if (scene_.hint) {
        const auto [piece, to, turn] = *scene_.hint;
        stamps.push_back({{piece, axis_of(turn, 1), Sprite::Part::halo},
                          as_point(to - turned(scene_.setup().home_of(piece), turn)),
                          ui.theme().gold.faded(0.55F)});
    }
    draw_layer(ui, lying_, std::move(stamps));
    draw_hint_line(ui);
    if (scene_.band) {
        const Rect band = scene_.camera.to_window(*scene_.band);
        ui.canvas().fill(band, ui.theme().glow.faded(0.14F));
        ui.canvas().outline(band, ui.theme().glow, 0, 1.5F);
    }
}

void TablePainter::draw_carried(Ui& ui) {
    if (!scene_.carry)
        return draw_layer(ui, carried_, {});
    std::vector<Stamp> stamps = stamps_of_pieces(ui.theme(), true);
    for (const Sprite::Part part : {Sprite::Part::halo, Sprite::Part::face})
        for (int piece = 0; scene_.tray_of(scene_.carry->piece) != 0 && piece < scene_.setup().count(); ++piece)
            if (scene_.piece(piece).group == scene_.piece(scene_.carry->piece).group)
                stamps.push_back(stamp_of(piece, part));
    draw_layer(ui, carried_, std::move(stamps), carried_by());
}

void TablePainter::draw_layer(Ui& ui, Layer& layer, std::vector<Stamp> stamps, Point shift) {
    const float scale = ui.canvas().scale();
    layer.draw(ui, tiles_, std::move(stamps), scene_.camera.pixel_of(shift, scale), scene_.camera.zoom() * scale);
}

Point TablePainter::carried_by() const {
    return scene_.carry->at - as_point(scene_.piece(scene_.carry->piece).at);
}

void TablePainter::draw_ground(Ui& ui, const Settings& settings) {
    Canvas& canvas = ui.canvas();
    const Camera& camera = scene_.camera;
    const Colour cloth = table_colour(settings);
    const Rect table = camera.to_window(scene_.table());
    if (const Rect& window = camera.window();
        !table.contains({window.x, window.y}) || !table.contains({window.right(), window.bottom()}))
        canvas.fill(window, mix(cloth, black, 0.4F), metrics::gap);
    canvas.fill(table.clipped_to(camera.window()), cloth, metrics::gap);
    if (scene_.match.over())
        return;
    const Rect board = camera.to_window(scene_.cut.picture());
    const Colour hollow = mix(cloth, black, 0.22F);
    if (scene_.setup().has_grid)
        canvas.fill(board, hollow);
    if (settings.flag(guide_setting))
        draw_whole(ui, 0.22F);
    if (!scene_.setup().has_grid)
        return;
    const Cell grid = scene_.setup().grid;
    const float pixel = 1 / canvas.scale();
    const Colour line = mix(hollow, cloth.g > 128 ? black : white, 0.09F);
    for (int column = 1; column < grid.x; ++column)
        canvas.fill({board.column(column, grid.x).x, board.y, pixel, board.h}, line);
    for (int row = 1; row < grid.y; ++row)
        canvas.fill({board.x, board.row(row, grid.y).y, board.w, pixel}, line);
    canvas.outline(board.inset(-pixel), mix(line, cloth.g > 128 ? black : white, 0.15F), 0, pixel);
}

void TablePainter::draw_whole(Ui& ui, float opacity) {
    std::vector<Stamp> patches;
    patches.reserve(scene_.setup().count());
    for (int piece = 0; piece < scene_.setup().count(); ++piece)
        patches.push_back({{piece, {1, 0}, Sprite::Part::patch}, {}});
    ui.canvas().set_opacity(opacity);
    draw_layer(ui, whole_, std::move(patches));
    ui.canvas().set_opacity(1);
}

std::optional<Colour> TablePainter::frame_of(int piece, const Theme& theme) const {
    if (scene_.is_carried(piece) || scene_.selected[piece] != 0)
        return white;
    if (scene_.hint && scene_.piece(scene_.hint->piece).group == scene_.piece(piece).group)
        return theme.gold;
    if (scene_.pointed >= 0 && !scene_.carry && scene_.piece(scene_.pointed).group == scene_.piece(piece).group)
        return theme.glow;
    return std::nullopt;
}

std::vector<Stamp> TablePainter::stamps_of_pieces(const Theme& theme, bool carried) {
    std::vector<Stamp> stamps;
    stamps.reserve(scene_.stack.size());
    const std::vector<int>& stack = scene_.stack;
    const auto lies_with = [&](int a, int b) {
        return scene_.piece(a).group == scene_.piece(b).group || (scene_.piece(a).placed && scene_.piece(b).placed);
    };
    for (auto first = stack.begin(), end = first; first != stack.end(); first = end) {
        end = std::find_if(first, stack.end(), [&](int index) { return !lies_with(*first, index); });
        if (scene_.is_carried(*first) != carried || !(carried || scene_.is_shown(*first)))
            continue;
        const std::optional<Colour> frame = frame_of(*first, theme);
        const bool single = scene_.is_single(*first);
        for (auto index = first; index != end; ++index) {
            if (scene_.joined[*index] == all_sides)
                continue;
            if (frame)
                stamps.push_back(stamp_of(*index, Sprite::Part::halo, *frame));
            else if (!single)
                stamps.push_back(stamp_of(*index, Sprite::Part::shadow));
        }
        for (auto index = first; index != end; ++index)
            stamps.push_back(stamp_of(*index, single && !frame ? Sprite::Part::whole : Sprite::Part::face));
    }
    return stamps;
}

Stamp TablePainter::stamp_of(int piece, Sprite::Part part, Colour tint) {
    const Setup& setup = scene_.setup();
    const Piece& own = scene_.piece(piece);
    Point origin = as_point(origin_of(setup, scene_.match.state(), piece));
    Point axis = axis_of(own.turn, 1);
    const bool is_carried = scene_.is_carried(piece);
    if (!is_carried && glided_ < 1)
        origin = mix(glides_from_[piece], origin, glided_);
    shown_[piece] = {is_carried ? origin + carried_by() : origin, own.turn, true};
    if (glided_ < 1 && pivot_ >= 0 && own.group == scene_.piece(pivot_).group) {
        const Point home = as_point(setup.home_of(pivot_));
        const Point centre = origin + along(home, axis);
        axis = along(axis, polar(swing_ * (1 - glided_) * full_turn / 4));
        origin = centre - along(home, axis);
    }
    return {{piece, axis, part, scene_.joined[piece]}, origin, tint};
}

void TablePainter::draw_hint_line(Ui& ui) const {
    constexpr float dot_pitch = 16;
    if (!scene_.hint || (scene_.tray_of(scene_.hint->piece) != 0 && !scene_.is_carried(scene_.hint->piece)))
        return;
    const Pose& pose = shown_[scene_.hint->piece];
    const Point from =
        scene_.camera.to_window(pose.origin + as_point(turned(scene_.setup().home_of(scene_.hint->piece), pose.turn)));
    const Point to = scene_.camera.to_window(as_point(scene_.hint->to));
    const float length = length_of(to - from);
    const float clear = scene_.camera.zoom() * piece_side * 0.7F;
    for (float at = clear; at < length - clear; at += dot_pitch) {
        ui.canvas().disc(mix(from, to, at / length), 4.5F, ui.theme().ground);
        ui.canvas().disc(mix(from, to, at / length), 3, ui.theme().gold);
    }
}

} // namespace igroteka::jigsaw
