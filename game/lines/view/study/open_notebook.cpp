#include "game/lines/view/study/practice.hpp"

#include "engine/platform/system.hpp"
#include "game/lines/rules/study/grading.hpp"

namespace igroteka::lines {

OpenNotebook::OpenNotebook(Services& services) : services_(services), reader_(services.file_queue()) {
    reader_.start([storage = services.storage()](const Cancel& /*cancel*/) { return read_notebook(storage); });
}

const Notebook* OpenNotebook::collect(Ui& ui) {
    const StoragePtr& storage = services_.storage();
    if (ui.has_ended(reader_)) {
        notebook_ = reader_.take();
        // A picture of the screen should neither take minutes nor write anything.
        if (storage && !ui.waits_for_work())
            grader_.start([storage, known = *notebook_](const Cancel& cancel) {
                return Found{{}, ungraded_games(*storage, known, cancel)};
            });
    }
    if (notebook_ && ui.has_ended(grader_)) {
        Found found = grader_.take();
        notebook_->merge(found.notes);
        games_left_ = std::ssize(found.ungraded);
        if (games_left_ > 0) {
            grader_.start([storage, left = std::move(found.ungraded)](const Cancel& cancel) {
                return Found{grade_saved_game(storage, left.back(), cancel), {left.begin(), left.end() - 1}};
            });
        }
        ui.animate();
    }
    return notebook_ ? &*notebook_ : nullptr;
}

void OpenNotebook::add(const Notebook& notes) {
    if (notebook_)
        notebook_->merge(notes);
    services_.on_file_queue([storage = services_.storage(), notes]() -> Services::Reply {
        const auto write = [storage, notes] { write_notes(storage, notes); };
        try {
            write();
            return {};
        } catch (const std::system_error&) {
            return [write, name = "lines notes " + std::to_string(unpredictable_seed())](Services& services) {
                services.keep_writing(name, write);
            };
        }
    });
}

void OpenNotebook::progress_row(Page& page) const {
    if (games_left_ > 0)
        page.text(
            tr_count("The coach has {} more game to grade…", "The coach has {} more games to grade…", games_left_),
            fonts::small);
}

} // namespace igroteka::lines
