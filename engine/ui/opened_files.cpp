#include "engine/ui/opened_files.hpp"

#include "engine/language/language.hpp"

namespace igroteka {

std::vector<std::string> OpenedFiles::texts(std::string (*refusal)(const Path&, const BadInput&)) const {
    std::vector<std::string> all;
    if (added > 0 && !refused.empty())
        all.push_back(
            tr("Added to the library: {} of {}.", std::to_string(added), std::to_string(added + std::ssize(refused))));
    else if (added > 0)
        all.push_back(tr_count("{} file added to the library.", "{} files added to the library.", added));
    if (cannot_write)
        all.push_back(tr("The files could not be copied: {}.", cannot_write.message()));
    for (const auto& [file, thrown] : refused) {
        try {
            std::rethrow_exception(thrown);
        } catch (const BadInput& error) {
            all.push_back(refusal(file, error));
        }
    }
    return all;
}

OpenedFiles open_each(const std::vector<Path>& files, const Cancel& cancel,
                      const std::function<void(const Path&)>& add) {
    OpenedFiles opened;
    for (std::size_t index = 0; index < files.size() && !opened.cannot_write; ++index) {
        cancel.throw_if_requested();
        cancel.report(static_cast<float>(index) / static_cast<float>(files.size()));
        try {
            add(files[index]);
            ++opened.added;
        } catch (const BadInput&) {
            opened.refused.emplace_back(files[index], std::current_exception());
        } catch (const std::system_error& error) {
            opened.cannot_write = error.code();
        }
    }
    return opened;
}

} // namespace igroteka
