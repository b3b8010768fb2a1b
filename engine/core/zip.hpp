#pragma once

#include "engine/core/bad_input.hpp"

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <vector>

namespace igroteka {

/// An archive that only another program can unpack.
class SealedArchive : public BadInput {
public:
    explicit SealedArchive(const std::string& why) : BadInput(why + "; unpack it first") {}
};

bool begins_as_zip(std::string_view bytes);

/// Reads a zip's files into memory. All of it throws BadInput, whose message follows the zip's name.
class Zip {
public:
    struct Limits {
        int entries;
        int unpacked_mib;
    };
    struct Entry {
        /// In UTF-8, with '/' after each folder. It is anyone's text, and no safe path to write to.
        std::string name;
        std::uint64_t size = 0;
        std::uint64_t place = 0;
        std::uint64_t number = 0;
    };

    /// Holds it to the limits from its directory alone. The stream must outlive it.
    Zip(std::istream& bytes, Limits limits);

    const std::vector<Entry>& entries() const { return entries_; }
    /// Up to `most` bytes from its start. Only a whole file is checked against its checksum.
    std::string read(const Entry& entry, std::size_t most = SIZE_MAX);

private:
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::vector<Entry> entries_;
};

/// Makes a zip in memory. The same files give the same bytes.
class ZipWriter {
public:
    ZipWriter();
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;

    /// The name is in UTF-8. Each throws std::bad_alloc if it fails.
    void add(const std::string& name, std::string_view bytes);
    std::string finish();

private:
    std::string bytes_;
    std::size_t place_ = 0;
    std::unique_ptr<void, int (*)(void*)> zip_;
};

} // namespace igroteka
