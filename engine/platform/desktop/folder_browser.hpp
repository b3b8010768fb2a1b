#pragma once

#include "engine/core/job.hpp"
#include "engine/platform/platform.hpp"
#include "engine/storage/listing.hpp"
#include "engine/ui/page.hpp"

namespace igroteka {

/// Browses the player's folders for a file. Folders are read in the background.
class FolderBrowser final : public FilePicker {
public:
    explicit FolderBrowser(Purpose purpose);

    std::optional<Path> frame(Ui& ui, Rect area) override;

private:
    enum class Place { pictures, wallpapers, downloads, home, computer };

    void go_to(Path folder);
    void go_to(Place place);
    void places_row(Ui& ui, const Rect& row);
    bool path_row(Ui& ui, Rect row);
    std::optional<Path> cards(Page& page);

    Purpose purpose_;
    /// Empty among the wallpapers and the drives.
    Path folder_;
    std::optional<Place> place_;
    std::vector<Path> wallpapers_;
    Listing listing_;
    Scroll scroll_;
    Job<Listing> job_;
};

} // namespace igroteka
