#pragma once

#include "engine/core/job.hpp"
#include "engine/platform/desktop/folder_contents.hpp"
#include "engine/platform/platform.hpp"
#include "engine/ui/page.hpp"

#include <map>
#include <set>

namespace igroteka {

/// Browses the player's folders for files. Whatever touches a disk is done in the background.
class FolderBrowser final : public FilePicker {
public:
    explicit FolderBrowser(Purpose purpose);

    std::vector<Path> frame(Ui& ui, Rect area) override;

private:
    enum class Place { pictures, wallpapers, downloads, home, computer };
    struct Landmarks {
        /// The places that are one folder each.
        std::map<Path, Place> places;
        bool has_wallpapers = false;
    };

    void read(std::function<FolderContents(const Cancel&)> reader);
    void go_to(Path folder);
    void go_to(Place place);
    void take_results(Ui& ui);
    void choose_shown();

    void places_row(Ui& ui, const Rect& row);
    void path_row(Ui& ui, Rect row);
    void search_row(Ui& ui, Rect row);
    void bottom_row(Ui& ui, Rect row);
    void cards(Page& page);
    void remarks(Page& page);
    /// True if it is to be opened.
    bool file_card(Page& page, int index, const Rect& box);
    void tick(int index, bool from_last);
    void tick_all();

    Purpose purpose_;
    std::optional<Place> place_;
    Landmarks landmarks_;
    FolderContents contents_;
    /// With the folders within, once something has been searched for.
    std::optional<FolderContents> searched_;
    std::string query_;
    FileOrder order_ = FileOrder::newest;
    bool shows_others_ = false;
    std::vector<const FolderEntry*> shown_;
    /// How many files are left out for their names.
    int others_ = 0;
    std::set<Path> ticked_;
    int last_ticked_ = 0;
    std::vector<Path> chosen_;
    Scroll scroll_;
    double reading_since_ = Ui::never;
    /// Made anew for each folder, so that none waits behind a drive that does not answer.
    std::optional<Job<FolderContents>> reading_;
    std::optional<Job<FolderContents>> searching_;
    Job<Landmarks> finding_landmarks_;
};

} // namespace igroteka
