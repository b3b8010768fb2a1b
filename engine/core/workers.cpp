#include "engine/core/workers.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace igroteka {
namespace {

/// What the threads of one in_parallel share. A helper may start after the call has returned, and then finds no index.
struct ParallelLoop {
    int count = 0;
    const std::function<void(int)>* task = nullptr;
    std::atomic<int> next = 0;
    std::mutex mutex;
    std::condition_variable ended;
    int finished = 0;
    std::exception_ptr failure;

    void work() {
        int done = 0;
        for (int index = next++; index < count; index = next++, ++done) {
            try {
                (*task)(index);
            } catch (...) {
                const std::lock_guard lock(mutex);
                failure = std::current_exception();
                // Those that nobody has begun are given up.
                done += std::max(0, count - next.exchange(count));
            }
        }
        const std::lock_guard lock(mutex);
        finished += done;
        ended.notify_one();
    }
};

} // namespace

int core_count() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 64);
}

WorkerPool::~WorkerPool() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    has_task_.notify_all();
    for (std::thread& thread : threads_)
        thread.join();
}

void WorkerPool::limit_threads(int most) {
    const std::lock_guard lock(mutex_);
    most_threads_ = most;
}

void WorkerPool::run(std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    if (!closing_ && threads_.size() < std::min(busy_ + tasks_.size(), most_threads_))
        threads_.emplace_back([this] { work(); });
    has_task_.notify_one();
}

void WorkerPool::wait_until_idle() {
    std::unique_lock lock(mutex_);
    is_idle_.wait(lock, [this] { return busy_ == 0 && tasks_.empty(); });
}

void WorkerPool::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        has_task_.wait(lock, [this] { return closing_ || !tasks_.empty(); });
        if (tasks_.empty())
            return;
        std::function<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        ++busy_;
        lock.unlock();
        task();
        task = nullptr;
        lock.lock();
        --busy_;
        is_idle_.notify_all();
    }
}

WorkerPool& workers() {
    static WorkerPool pool;
    return pool;
}

void WorkQueue::enqueue(std::function<void()> task) {
    const std::lock_guard lock(shared_->mutex);
    shared_->tasks.push_back(std::move(task));
    if (!std::exchange(shared_->running, true))
        workers().run([shared = shared_] { shared->drain(); });
}

void WorkQueue::wait_until_empty() const {
    std::unique_lock lock(shared_->mutex);
    shared_->emptied.wait(lock, [this] { return !shared_->running; });
}

void WorkQueue::Shared::drain() {
    std::unique_lock lock(mutex);
    while (!tasks.empty()) {
        std::function<void()> task = std::move(tasks.front());
        tasks.pop_front();
        lock.unlock();
        task();
        task = nullptr;
        lock.lock();
    }
    running = false;
    emptied.notify_all();
}

void in_parallel(int count, int threads, const std::function<void(int)>& task) {
    const auto loop = std::make_shared<ParallelLoop>();
    loop->count = count;
    loop->task = &task;
    for (int thread = 1; thread < std::min(threads, count); ++thread)
        workers().run([loop] { loop->work(); });
    loop->work();
    std::unique_lock lock(loop->mutex);
    loop->ended.wait(lock, [&] { return loop->finished >= count; });
    if (const std::exception_ptr failure = std::exchange(loop->failure, nullptr))
        std::rethrow_exception(failure);
}

} // namespace igroteka
