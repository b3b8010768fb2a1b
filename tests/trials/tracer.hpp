#pragma once

#include <iostream>

#include <sys/prctl.h>

namespace igroteka::test {

/// Prints an empty line and reads one, so that a tracer can attach to the threads that have started.
inline void wait_for_tracer() {
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    std::cout << '\n' << std::flush;
    std::cin.get();
}

} // namespace igroteka::test
