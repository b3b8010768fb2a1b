#pragma once

// All the program's threads but the window's come from one pool.

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace igroteka {

int core_count();

/// Threads start when all others are busy, and then stay.
class WorkerPool {
public:
    WorkerPool() = default;
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// For a platform that cannot start threads freely. Beyond so many, tasks wait their turn.
    void limit_threads(int most);
    /// The task must not throw.
    void run(std::function<void()> task);
    /// Cancelled work may still be running when its owner has gone, so a program calls this before it ends.
    void wait_until_idle();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable has_task_;
    std::condition_variable is_idle_;
    std::deque<std::function<void()>> tasks_;
    std::vector<std::thread> threads_;
    std::size_t most_threads_ = 512;
    std::size_t busy_ = 0;
    bool closing_ = false;
};

WorkerPool& workers();

/// Runs its tasks on the pool, one after another. Copies are the same queue, and its tasks outlive them all.
class WorkQueue {
public:
    /// The future holds what the task returns or throws.
    template <class Task>
    auto submit(Task task) {
        auto packaged = std::make_shared<std::packaged_task<decltype(task())()>>(std::move(task));
        auto result = packaged->get_future();
        enqueue([packaged] { (*packaged)(); });
        return result;
    }
    void wait_until_empty() const;

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable emptied;
        std::deque<std::function<void()>> tasks;
        bool running = false;

        void drain();
    };

    void enqueue(std::function<void()> task);

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

/// Calls `task(index)` for each index below `count`, on up to `threads` threads including this one. Passes on an
/// exception once all have stopped.
void in_parallel(int count, int threads, const std::function<void(int)>& task);

template <class Future>
bool is_ready(const Future& result, std::chrono::microseconds patience = {}) {
    return result.valid() && result.wait_for(patience) == std::future_status::ready;
}

} // namespace igroteka
