#include "game/pictures/puzzle_file.hpp"

#include "engine/picture/decode.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/library.hpp"
#include "game/pictures/picture_game.hpp"

namespace igroteka {
namespace {

constexpr std::string_view jpeg_start = "\xff\xd8";
constexpr std::string_view jfif_marker = "\xff\xe0";
constexpr std::string_view comment_marker = "\xff\xfe";
constexpr std::string_view pixels_marker = "\xff\xda";
/// A marker, and a length that counts itself.
constexpr std::size_t segment_head = 4;

/// With its head.
std::size_t segment_size(std::string_view bytes) {
    return 2 + std::size_t{static_cast<unsigned char>(bytes[2])} * 256 + static_cast<unsigned char>(bytes[3]);
}

std::string with_comment(std::string jpeg, std::string_view text) {
    // The JFIF segment must stay first.
    const std::string_view segments = std::string_view(jpeg).substr(jpeg_start.size());
    const std::size_t place = jpeg_start.size() + (segments.starts_with(jfif_marker) ? segment_size(segments) : 0);
    const std::size_t length = text.size() + 2;
    std::string segment(comment_marker);
    segment.append({static_cast<char>(length / 256), static_cast<char>(length % 256)}).append(text);
    jpeg.insert(place, segment);
    return jpeg;
}

/// Empty if no comment has a code.
std::string_view comment_with_code(std::string_view bytes) {
    if (!bytes.starts_with(jpeg_start))
        return {};
    bytes.remove_prefix(jpeg_start.size());
    while (bytes.size() > segment_head && bytes.starts_with('\xff') && !bytes.starts_with(pixels_marker)) {
        const std::string_view segment = bytes.substr(0, std::max(segment_head, segment_size(bytes)));
        if (segment.starts_with(comment_marker) && holds_code(segment.substr(segment_head)))
            return segment.substr(segment_head);
        bytes.remove_prefix(segment.size());
    }
    return {};
}

/// But for the rounding of a crop and of a scaling.
bool has_shape(Cell pixels, const PictureChoice& picture) {
    const Point size = as_point(pixels);
    return std::abs(size.y * picture.aspect() - size.x) <= 0.02F * size.x + 2 * std::max(1.F, picture.aspect());
}

} // namespace

std::string print_puzzle_file(const GameKind& kind, Choice choice, std::int64_t most_pixels,
                              const PictureSource& source, const Cancel& cancel) {
    const PictureChoice picture = PictureChoice::in(choice);
    // The receiver paints a built-in picture anew, so its copy is only for a photo viewer.
    constexpr std::int64_t preview_pixels = 700'000;
    const bool built_in = find_painting(picture.picture) != nullptr;
    std::string jpeg =
        encode_jpeg(source.load(picture, built_in ? std::min(most_pixels, preview_pixels) : most_pixels, cancel));
    if (!built_in)
        PictureChoice{"enclosed", {}, picture.shape}.put_in(choice.options);
    return with_comment(std::move(jpeg), print_code(kind, choice));
}

std::optional<SharedGame> read_puzzle_file(const Path& file, Cell pixels, GameKinds kinds) {
    // A photo viewer may have put a profile and a thumbnail before the comment.
    constexpr std::size_t longest_head = 1U << 20U;
    const std::string head = read_head(file, longest_head);
    const std::string_view comment = comment_with_code(head);
    if (comment.empty())
        return std::nullopt;
    SharedGame puzzle = parse_code(comment, kinds);
    const PictureChoice sent = PictureChoice::in(puzzle.choice);
    // Its shape decides the cut, so it is kept, unless someone has since cropped or turned the file.
    if (!has_shape(pixels, sent))
        PictureChoice::of({}, pixels).put_in(puzzle.choice.options);
    else if (!find_painting(sent.picture))
        PictureChoice{{}, {}, sent.shape}.put_in(puzzle.choice.options);
    return puzzle;
}

void send_puzzle(const AnyMatch& match, Services& services) {
    const PictureGame& game = picture_game_of(match.kind(), services);
    const Cell grid = game.cut_grid(match.choice());
    services.confirm(std::string(tr("Making the file…")));
    services.on_file_queue([&kind = match.kind(), choice = match.choice(), &platform = services.platform(),
                            title = std::string(game.title()) + " " + std::to_string(grid.x * grid.y),
                            pixels = pixels_for_pieces(grid.x * grid.y),
                            library = PictureLibrary(services.storage())]() -> Services::Reply {
        const auto say = [](const auto& text) {
            return [text](Services& later) { later.confirm(std::string(text())); };
        };
        try {
            const std::string bytes = print_puzzle_file(kind, choice, pixels, library, Cancel());
            return say([place = platform.save_download(title, puzzle_extension, bytes)] {
                return tr("Saved as {}: the cropped picture, with no camera or location data.", place);
            });
        } catch (const BadInput&) {
            return say([] { return tr("This puzzle's picture is missing, so it cannot be sent."); });
        } catch (const std::system_error& error) {
            return write_failure_reply(error);
        }
    });
}

} // namespace igroteka
