#include "engine/core/folder_lock.hpp"

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace igroteka {
namespace {

constexpr std::intptr_t held_by_another = -1;

#ifdef _WIN32
std::intptr_t try_lock(const Path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return reinterpret_cast<std::intptr_t>(handle);
    if (GetLastError() != ERROR_SHARING_VIOLATION)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    return held_by_another;
}

void unlock(std::intptr_t handle) {
    CloseHandle(reinterpret_cast<HANDLE>(handle));
}
#else
std::intptr_t try_lock(const Path& file) {
    const int handle = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (handle < 0)
        throw std::system_error(errno, std::generic_category());
    // Any other error means a file system without locks, where saving matters more than locking.
    if (flock(handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return handle;
    close(handle);
    return held_by_another;
}

void unlock(std::intptr_t handle) {
    // Not left to close, which POSIX allows to fail with the file still open.
    flock(static_cast<int>(handle), LOCK_UN);
    close(static_cast<int>(handle));
}
#endif

std::intptr_t lock(const Path& folder) {
    using namespace std::chrono_literals;
    std::filesystem::create_directories(folder);
    const auto give_up = std::chrono::steady_clock::now() + 3s;
    do {
        if (const std::intptr_t handle = try_lock(folder / "lock"); handle != held_by_another)
            return handle;
        std::this_thread::sleep_for(2ms);
    } while (std::chrono::steady_clock::now() < give_up);
    throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
}

} // namespace

FolderLock::FolderLock(const Path& folder) : handle_(lock(folder)) {}

FolderLock::~FolderLock() {
    unlock(handle_);
}

} // namespace igroteka
