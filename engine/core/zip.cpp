#include "engine/core/zip.hpp"

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

#include <fmt/format.h>
#include <unzip.h>

#include <algorithm>
#include <array>
#include <istream>

namespace igroteka {
namespace {

std::istream& stream_of(voidpf opened) {
    auto& stream = *static_cast<std::istream*>(opened);
    stream.clear();
    return stream;
}

unzFile open_zip(std::istream& bytes) {
    zlib_filefunc64_def calls{};
    calls.opaque = &bytes;
    calls.zopen64_file = [](voidpf stream, const void*, int) { return stream; };
    calls.zread_file = [](voidpf, voidpf stream, void* out, uLong count) {
        return static_cast<uLong>(
            stream_of(stream).read(static_cast<char*>(out), static_cast<std::streamsize>(count)).gcount());
    };
    calls.ztell64_file = [](voidpf, voidpf stream) { return static_cast<ZPOS64_T>(stream_of(stream).tellg()); };
    calls.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                             : std::ios::end;
        return stream_of(stream).seekg(static_cast<std::streamoff>(offset), from) ? 0L : -1L;
    };
    calls.zclose_file = calls.zerror_file = [](voidpf, voidpf) { return 0; };
    return unzOpen2_64("", &calls);
}

/// Older zips name no encoding. It is told best from all of their names together.
void decode_names(std::vector<Zip::Entry>& entries) {
    std::vector<std::string*> unknown;
    std::string all;
    for (Zip::Entry& entry : entries) {
        std::replace_if(
            entry.name.begin(), entry.name.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
        if (!is_utf8(entry.name))
            all.append(*unknown.emplace_back(&entry.name)).append("\n");
    }
    all = decode_any_text(std::move(all));
    const std::vector<std::string_view> names = split(all, '\n');
    for (std::size_t index = 0; index < unknown.size(); ++index)
        *unknown[index] = names.size() > unknown.size() ? names[index] : printable(*unknown[index], SIZE_MAX);
    for (Zip::Entry& entry : entries)
        std::replace(entry.name.begin(), entry.name.end(), '\\', '/');
}

} // namespace

bool begins_as_zip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") || bytes.starts_with("PK\7\x08");
}

Zip::Zip(std::istream& bytes, Limits limits) : zip_(open_zip(bytes), unzClose) {
    unz_global_info64 whole{};
    if (!zip_ || unzGetGlobalInfo64(zip_.get(), &whole) != UNZ_OK)
        throw BadInput("is cut short: the zip's directory is missing", BadInput::Fault::cut_short);
    if (whole.number_entry > static_cast<std::uint64_t>(limits.entries))
        throw BadInput(fmt::format("has more entries than the limit of {}", limits.entries),
                       BadInput::Fault::too_large);
    std::uint64_t room = static_cast<std::uint64_t>(limits.unpacked_mib) << 20U;
    while (entries_.size() < whole.number_entry) {
        unz_file_info64 file{};
        unz64_file_pos place{};
        std::array<char, 1024> name{};
        require((entries_.empty() ? unzGoToFirstFile(zip_.get()) : unzGoToNextFile(zip_.get())) == UNZ_OK &&
                    unzGetCurrentFileInfo64(zip_.get(), &file, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) ==
                        UNZ_OK &&
                    unzGetFilePos64(zip_.get(), &place) == UNZ_OK,
                "is damaged: the zip's directory makes no sense");
        // Entries may share their packed bytes, so those count too.
        const std::uint64_t work = std::max(file.uncompressed_size, file.compressed_size);
        if (work > room)
            throw BadInput(fmt::format("is larger than the limit of {} MiB once it is unpacked", limits.unpacked_mib),
                           BadInput::Fault::too_large);
        room -= work;
        entries_.push_back({name.data(), file.uncompressed_size, place.pos_in_zip_directory, place.num_of_file});
    }
    decode_names(entries_);
}

std::string Zip::read(const Entry& entry, std::size_t most) {
    const auto check = [&entry](bool sound) {
        if (!sound)
            throw BadInput("is damaged: " + in_quotes(entry.name) + " cannot be unpacked");
    };
    unz64_file_pos place{};
    place.pos_in_zip_directory = entry.place;
    place.num_of_file = entry.number;
    unz_file_info64 file{};
    check(unzGoToFilePos64(zip_.get(), &place) == UNZ_OK &&
          unzGetCurrentFileInfo64(zip_.get(), &file, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK);
    if ((file.flag & 1U) != 0)
        throw SealedArchive("is a zip with a password");
    if (file.compression_method != 0 && file.compression_method != Z_DEFLATED)
        throw SealedArchive("is a zip packed by another method than Deflate");
    check(unzOpenCurrentFile(zip_.get()) == UNZ_OK);
    std::string bytes(static_cast<std::size_t>(std::min<std::uint64_t>(entry.size, most)), '\0');
    const int count = unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
    check(unzCloseCurrentFile(zip_.get()) == UNZ_OK && count == std::ssize(bytes));
    return bytes;
}

} // namespace igroteka
