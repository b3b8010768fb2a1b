#include "engine/core/zip.hpp"

#include <zip.h>

#include <new>

namespace igroteka {
namespace {

/// In memory, nothing else can go wrong.
void check_memory(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc();
}

/// Photos are packed already, and trying again would take most of the time.
bool is_worth_packing(std::string_view bytes) {
    constexpr std::size_t sample_size = 1U << 14U;
    if (bytes.size() < 8 * sample_size)
        return true;
    std::string packed(sample_size * 15 / 16, '\0');
    auto size = static_cast<uLongf>(packed.size());
    return compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                     reinterpret_cast<const Bytef*>(bytes.data() + bytes.size() / 2), sample_size,
                     Z_BEST_SPEED) == Z_OK;
}

} // namespace

ZipWriter::ZipWriter() : zip_(nullptr, [](void* zip) { return zipClose(zip, nullptr); }) {
    zlib_filefunc64_def calls{};
    calls.opaque = this;
    calls.zopen64_file = [](voidpf self, const void*, int) { return self; };
    calls.zwrite_file = [](voidpf self, voidpf, const void* bytes, uLong count) -> uLong {
        auto& writer = *static_cast<ZipWriter*>(self);
        try {
            writer.bytes_.replace(writer.place_, count, static_cast<const char*>(bytes), count);
        } catch (const std::exception&) {
            return 0;
        }
        writer.place_ += count;
        return count;
    };
    calls.ztell64_file = [](voidpf self, voidpf) -> ZPOS64_T { return static_cast<ZipWriter*>(self)->place_; };
    calls.zseek64_file = [](voidpf self, voidpf, ZPOS64_T offset, int origin) {
        auto& writer = *static_cast<ZipWriter*>(self);
        const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                 : origin == ZLIB_FILEFUNC_SEEK_CUR ? writer.place_
                                                                    : writer.bytes_.size();
        writer.place_ = from + static_cast<std::size_t>(offset);
        return 0L;
    };
    calls.zclose_file = calls.zerror_file = [](voidpf, voidpf) { return 0; };
    zip_.reset(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls));
    check_memory(zip_ != nullptr);
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
    constexpr uLong name_is_utf8 = 1U << 11U;
    constexpr int usual_memory_level = 8;
    zip_fileinfo file{};
    file.tmz_date.tm_year = 1980;
    file.tmz_date.tm_mday = 1;
    const bool packs = is_worth_packing(bytes);
    check_memory(zipOpenNewFileInZip4(zip_.get(), name.c_str(), &file, nullptr, 0, nullptr, 0, nullptr,
                                      packs ? Z_DEFLATED : 0, packs ? Z_DEFAULT_COMPRESSION : 0, 0, -MAX_WBITS,
                                      usual_memory_level, Z_DEFAULT_STRATEGY, nullptr, 0, 0, name_is_utf8) == ZIP_OK &&
                 zipWriteInFileInZip(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
                 zipCloseFileInZip(zip_.get()) == ZIP_OK);
}

std::string ZipWriter::finish() {
    check_memory(zipClose(zip_.release(), nullptr) == ZIP_OK);
    return std::move(bytes_);
}

} // namespace igroteka
