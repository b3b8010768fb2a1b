#include "engine/play/subcommand.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/files.hpp"
#include "engine/core/workers.hpp"

#include <istream>

namespace igroteka {

std::string Invocation::text(std::string_view name) const {
    const auto found = texts.find(name);
    return found == texts.end() ? "" : found->second;
}

double Invocation::number(std::string_view name, double fallback) const {
    const auto found = numbers.find(name);
    return found == numbers.end() ? fallback : found->second;
}

int Invocation::threads() const {
    return static_cast<int>(number(threads_parameter.name, core_count()));
}

bool read_line(std::istream& in, std::string& line) {
    line.clear();
    for (int byte = 0; (byte = in.rdbuf()->sbumpc()) != std::istream::traits_type::eof();) {
        if (byte == '\n')
            return true;
        if (line.size() <= longest_line)
            line += static_cast<char>(byte);
    }
    return !line.empty();
}

void write_output(const std::string& file, std::string_view bytes) {
    try {
        write_file(path_from_utf8(file), bytes, Backup::none);
    } catch (const std::system_error& error) {
        throw BadInput(file + ": cannot be written: " + error.code().message());
    }
}

} // namespace igroteka
