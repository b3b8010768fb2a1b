#include "game/shell/notices.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/widgets.hpp"

namespace igroteka {

void Notices::add(std::string text) {
    // What answers a later click must not wait behind it.
    if (text != confirmation_)
        confirm({});
    if (std::find(waiting_.begin(), waiting_.end(), text) == waiting_.end())
        waiting_.push_back(std::move(text));
    // As after a drop of many bad files. The first are kept, and the latest.
    constexpr std::size_t most_waiting = 8;
    if (waiting_.size() > most_waiting)
        waiting_.erase(waiting_.end() - 2);
}

void Notices::confirm(std::string text) {
    if (!waiting_.empty() && waiting_.front() == confirmation_)
        shown_since_.reset();
    std::erase(waiting_, confirmation_);
    confirmation_ = std::move(text);
    if (!confirmation_.empty())
        add(confirmation_);
}

void Notices::frame(Ui& ui, const Rect& strip, const Rect& title_room) {
    if (waiting_.empty())
        return;
    const std::string& text = waiting_.front();
    if (!shown_since_)
        shown_since_ = ui.now();
    constexpr float icon_room = 40;
    const float wanted = ui.canvas().text_width(text, fonts::small) + 2 * icon_room + 2;
    const bool fits = wrap(ui, text, fonts::small, title_room.w - 2 * icon_room).size() <= 2 && title_room.w > 300;
    const Rect& room = fits ? title_room : strip;
    Rect box = Rect::around(strip.centre(), fits ? std::min(wanted, room.w) : room.w,
                            std::min(room.h - metrics::gap_tiny, ui.target(46)));
    box.x = std::max(room.x, std::min(box.x, room.right() - box.w));
    const Touch touch = ui.touch(key_of("notice"), box, Focusable::no);

    ui.canvas().set_opacity(ui.progress(*shown_since_, 0.15));
    ui.canvas().fill(box, mix(ui.theme().card, ui.theme().gold, 0.12F), metrics::gap);
    ui.canvas().outline(box, ui.theme().gold.faded(0.5F), metrics::gap, 1);
    Rect rest = box;
    icon(ui, "info", rest.cut_left(icon_room).centre(), 20, ui.theme().gold);
    icon(ui, "close", rest.cut_right(icon_room).centre(), 16, touch.hovered ? ui.theme().text : ui.theme().quiet_text);
    paragraph(ui, rest, text, {fonts::small, ui.theme().text, Align::centre});
    ui.canvas().set_opacity(1);

    const double reading_time = 3 + ui.canvas().text_width(text, fonts::small) / 90;
    const bool read = ui.now() >= *shown_since_ + reading_time;
    if (touch.clicked || (read && !touch.hovered)) {
        waiting_.pop_front();
        shown_since_.reset();
        ui.animate();
    } else if (!read) {
        ui.wake_at(*shown_since_ + reading_time);
    }
}

std::string cause_text(const std::error_code& error) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large)
        return std::string(tr("the disk is full"));
    if (error == std::errc::permission_denied || error == std::errc::read_only_file_system ||
        error == std::errc::operation_not_permitted)
        return std::string(tr("the data folder is read-only"));
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory ||
        error == std::errc::file_exists)
        return std::string(tr("the data folder cannot be created"));
    if (error == std::errc::not_supported)
        return std::string(tr("the data folder has a file that is newer or cannot be read"));
    return error.message();
}

std::string trouble_text(const Trouble& trouble) {
    const std::string file = name_of_file(trouble.file);
    const bool is_game = trouble.file.parent_path().parent_path().filename() == "saves";
    switch (trouble.kind) {
    case Trouble::Kind::restored_backup:
        return is_game ? std::string(tr("A saved game was damaged, and has been restored from the save before."))
                       : tr("“{}” was damaged, and has been restored from its backup.", file);
    case Trouble::Kind::set_aside:
        return is_game ? std::string(tr("A saved game is damaged and could not be restored. Its file has been kept."))
                       : tr("“{}” is damaged and could not be restored. The file has been kept.", file);
    case Trouble::Kind::newer: return tr("“{}” is from a newer Igroteka and was left as it is.", file);
    case Trouble::Kind::unreadable: return tr("“{}” cannot be read.", file);
    case Trouble::Kind::cannot_write: return tr("Progress is not being saved: {}.", cause_text(trouble.error));
    case Trouble::Kind::writes_again: break;
    }
    return std::string(tr("Saving works again."));
}

} // namespace igroteka
