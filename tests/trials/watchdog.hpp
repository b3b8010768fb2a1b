#pragma once

#include <chrono>
#include <csignal>

#include <unistd.h>

namespace igroteka::test {

/// Aborts the program, with a stack trace under the sanitizers, unless it is fed in time.
class Watchdog {
public:
    explicit Watchdog(std::chrono::seconds patience) : patience_(patience) {
        std::signal(SIGALRM, [](int /*signal*/) { std::abort(); });
    }
    ~Watchdog() { alarm(0); }
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;

    void feed() const { alarm(static_cast<unsigned>(patience_.count())); }

private:
    std::chrono::seconds patience_;
};

} // namespace igroteka::test
