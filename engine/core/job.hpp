#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/workers.hpp"

#include <memory>

namespace igroteka {

/// One piece of work at a time on the pool, with progress. Starting another, or destroying this, cancels it without
/// waiting, so the work must own all that it uses.
template <class Result>
class Job {
public:
    Job() = default;
    /// Its work waits for what is already in that queue.
    explicit Job(WorkQueue queue) : queue_(std::move(queue)) {}
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work` is given a Cancel.
    template <class Work>
    void start(Work work) {
        cancel();
        cancel_ = std::make_shared<Cancel>();
        result_ = queue_.submit([work = std::move(work), cancel = cancel_] { return work(*cancel); });
    }

    /// The result of cancelled work is never seen.
    void cancel() {
        if (cancel_)
            cancel_->request();
        result_ = {};
    }

    bool busy() const { return result_.valid(); }
    float progress() const { return cancel_ ? cancel_->progress() : 0; }
    bool ready(std::chrono::microseconds patience = {}) const { return is_ready(result_, patience); }
    /// Waits for the work, and returns or throws what it did.
    Result take() { return result_.get(); }

private:
    std::shared_ptr<Cancel> cancel_;
    std::future<Result> result_;
    WorkQueue queue_;
};

} // namespace igroteka
