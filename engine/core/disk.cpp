#include "engine/core/disk.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace igroteka::disk {

#ifdef _WIN32

File open(const Path& path, bool for_writing) {
    return File(_wfopen(path.c_str(), for_writing ? L"wb" : L"rb"));
}

bool flush(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void replace(const Path& from, const Path& to) {
    // A file cannot be replaced while it is being read, as by another copy of the game or a virus scanner.
    constexpr int most_tries = 50;
    for (int tries = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         ++tries) {
        const DWORD error = GetLastError();
        if (tries == most_tries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            throw std::system_error(static_cast<int>(error), std::system_category());
        Sleep(10);
    }
}

#else

File open(const Path& path, bool for_writing) {
    return File(std::fopen(path.c_str(), for_writing ? "wb" : "rb"));
}

bool flush(std::FILE* file) {
#ifdef F_FULLFSYNC
    // On macOS fsync leaves the bytes in the drive's cache.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0)
        return true;
#endif
    // EINVAL: a pipe, or a file system that has nothing to flush.
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

void replace(const Path& from, const Path& to) {
    std::filesystem::rename(from, to);
    const int folder = ::open(to.has_parent_path() ? to.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

#endif

} // namespace igroteka::disk
