#include "engine/core/lent_files.hpp"

#include "engine/core/checksum.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <random>

namespace igroteka {
namespace {

struct LentFiles {
    std::mutex mutex;
    std::map<std::string, Path, std::less<>> by_name;
};

LentFiles& lent_files() {
    static LentFiles files;
    return files;
}

} // namespace

std::string lend_file(const Path& file) {
    static const std::uint64_t secret = (std::uint64_t{std::random_device()()} << 32U) ^ std::random_device()();
    std::string name = fmt::format("lent:{:016x}", checksum(utf8_of(file), secret));
    lend_file_as(name, file);
    return name;
}

void lend_file_as(std::string name, const Path& file) {
    const std::lock_guard lock(lent_files().mutex);
    lent_files().by_name[std::move(name)] = file;
}

std::optional<Path> lent_file(std::string_view name) {
    const std::lock_guard lock(lent_files().mutex);
    const auto found = lent_files().by_name.find(name);
    return found == lent_files().by_name.end() ? std::nullopt : std::optional(found->second);
}

} // namespace igroteka
