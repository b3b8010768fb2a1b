#pragma once

#include "engine/core/cancel.hpp"
#include "engine/play/services.hpp"

#include <memory>

namespace igroteka {

class Page;
class Shell;

/// Backing up and restoring in the window. The work is done on the file queue, and ends with a notice.
class Backups {
public:
    explicit Backups(Shell& shell) : shell_(shell) {}

    void back_up();
    void restore(const Path& file);
    /// Their part of Settings.
    void rows(Page& page);

private:
    struct Work {
        bool restores = false;
        Cancel cancel = {};
    };

    /// The task runs once all that is in memory has been saved, or tried.
    void start(bool restores, std::function<Services::Reply(const Cancel&)> task);

    Shell& shell_;
    /// The last that was asked for, until it ends.
    std::shared_ptr<Work> work_;
};

} // namespace igroteka
