#define CATCH_CONFIG_RUNNER
#include "engine/core/workers.hpp"
#include "tests/support/catch.hpp"

int main(int argc, char* argv[]) {
    const int status = Catch::Session().run(argc, argv);
    igroteka::workers().wait_until_idle();
    return status;
}
