#include "engine/core/disk.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/stat.h>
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

FileFacts facts_of(const Path& path) {
    // FILE_ATTRIBUTE_RECALL_ON_OPEN and _ON_DATA_ACCESS, which older headers lack.
    constexpr DWORD recalled = 0x40000 | 0x400000;
    constexpr std::int64_t seconds_before_1970 = 11'644'473'600;
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data))
        return {};
    const std::uint64_t time =
        std::uint64_t{data.ftLastWriteTime.dwHighDateTime} << 32U | data.ftLastWriteTime.dwLowDateTime;
    return {static_cast<std::int64_t>(time / 10'000'000) - seconds_before_1970,
            (data.dwFileAttributes & (recalled | FILE_ATTRIBUTE_OFFLINE)) != 0};
}

#else

FileFacts facts_of(const Path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0)
        return {};
#ifdef __APPLE__
    // SF_DATALESS, which older headers lack.
    constexpr unsigned dataless = 0x40000000;
    return {status.st_mtime, (status.st_flags & dataless) != 0};
#else
    // A placeholder has a size but takes no room. So may a small file, which is kept with its name.
    constexpr off_t small_file = 4096;
    return {status.st_mtime, status.st_blocks == 0 && status.st_size > small_file};
#endif
}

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
