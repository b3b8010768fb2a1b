// igroteka_fuzz --target=NAME [LIBFUZZER_FLAG…] CORPUS_FOLDER. The seeds are written into the folder first.

#include "engine/core/workers.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/helpers.hpp"

#include <algorithm>
#include <iostream>

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using namespace igroteka;
using namespace igroteka::test;

const FuzzTarget* chosen = nullptr;

void mutate_text(std::string& text) {
    const std::size_t length = text.size();
    text.resize(length + 16);
    text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), length, text.size()));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    for (const FuzzTarget* target : fuzz_targets)
        if (*count > 2 && (*words)[1] == "--target=" + std::string(target->name))
            chosen = target;
    if (!chosen) {
        for (const FuzzTarget* target : fuzz_targets)
            std::cout << target->name << '\n';
        std::exit(*count > 1 ? 2 : 0);
    }
    int number = 0;
    if (const Path corpus = (*words)[*count - 1]; is_folder(corpus))
        for (const std::string& seed : chosen->seeds())
            overwrite(corpus / ("seed-" + std::to_string(++number)), seed);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    Random dice(seed);
    std::string text(data, data + size);
    if (!chosen->takes_json || dice.below(8) == 0 || !mutate_json(text, dice, mutate_text) || text.size() > most)
        return LLVMFuzzerMutate(data, size, most);
    std::copy(text.begin(), text.end(), data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->reads({reinterpret_cast<const char*>(data), size});
    // Cancelled work must not be blamed on the next input, nor outlive the program's statics.
    workers().wait_until_idle();
    return 0;
}
// NOLINTEND(readability-identifier-naming)
