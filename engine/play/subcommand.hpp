#pragma once

// How a game adds to the command line, and what all subcommands share.

#include "engine/session/choice.hpp"

#include <cmath>
#include <iosfwd>
#include <optional>
#include <stdexcept>

namespace igroteka {

/// The command line itself is wrong: exit status 2.
class BadUsage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
};

struct Parameter {
    enum class Type { text, whole_number, number };

    /// "--count" is a flag, and "FILE" stands by itself.
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    bool required = false;
    Type type = Type::text;
    double least = 0;
    double most = 0;
};

inline constexpr Parameter threads_parameter{
    "--threads", "N", "How many; all cores by default", false, Parameter::Type::whole_number, 1, 256};

/// The parameters that were given, each already checked.
struct Invocation {
    Options texts;
    std::map<std::string, double, std::less<>> numbers;
    std::optional<std::uint64_t> seed;

    /// Empty if it was not given.
    std::string text(std::string_view name) const;
    double number(std::string_view name, double fallback) const;
    int threads() const;
};

/// For a figure in JSON.
inline double rounded(double value, double steps_per_unit) {
    return std::round(value * steps_per_unit) / steps_per_unit;
}

struct Subcommand {
    /// Several games may have one of the same name.
    std::string_view name;
    std::string_view help;
    /// Whether the game's name follows, as in `solve sliding`.
    bool names_game = true;
    std::vector<Parameter> parameters;
    /// Throws BadUsage, or another exception for bad input.
    void (*run)(const Invocation& given, const Streams& streams) = nullptr;
};

inline constexpr std::size_t longest_line = 1U << 20U;
/// Keeps one byte past the limit, which is enough to refuse the line.
bool read_line(std::istream& in, std::string& line);
/// Throws BadInput, naming the file.
void write_output(const std::string& file, std::string_view bytes);

} // namespace igroteka
