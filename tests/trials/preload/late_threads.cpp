// A stand-in, for LD_PRELOAD, that decides every race between the window's thread and its workers one way.
// With IGROTEKA_LATE=workers, a worker dawdles whenever it wakes; with =window, the main thread does on waking one.

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>
#include <utility>

namespace {

thread_local bool owes_delay = true;

bool is_main_thread() {
    return gettid() == getpid();
}

bool is_late_thread() {
    const char* late = std::getenv("IGROTEKA_LATE");
    return late && std::string_view(late) == (is_main_thread() ? "window" : "workers");
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

int pthread_cond_wait(pthread_cond_t* cond, pthread_mutex_t* mutex) {
    static const auto wait = real<int(pthread_cond_t*, pthread_mutex_t*)>("pthread_cond_wait");
    owes_delay |= !is_main_thread();
    return wait(cond, mutex);
}

int pthread_cond_signal(pthread_cond_t* cond) noexcept {
    static const auto signal = real<int(pthread_cond_t*)>("pthread_cond_signal");
    owes_delay |= is_main_thread();
    return signal(cond);
}

// Only once the lock is given up, or the other side would be held back as well.
int pthread_mutex_unlock(pthread_mutex_t* mutex) noexcept {
    constexpr useconds_t delay = 20'000;
    static const auto unlock = real<int(pthread_mutex_t*)>("pthread_mutex_unlock");
    const int status = unlock(mutex);
    if (std::exchange(owes_delay, false) && is_late_thread())
        usleep(delay);
    return status;
}
