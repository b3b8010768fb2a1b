#include "game/sokoban/view/browser.hpp"

#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/file_picker.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/panel.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/editor.hpp"
#include "game/sokoban/view/level_list.hpp"
#include "game/sokoban/view/names.hpp"

#include <set>
#include <utility>

namespace igroteka::sokoban {
namespace {

constexpr std::string_view level_folder_setting = "sokoban.folder";

class Browser final : public Chooser {
public:
    explicit Browser(Host& host) : host_(host), store_(host.data_folder()), imported_(store_.imported()) {
        const std::string current = current_level(host.settings())["collection"];
        if (current == LevelStore::draft)
            editor_.emplace(host);
        else if (!current.empty() && current != LevelStore::endless)
            load(current);
    }
    ~Browser() override { remove_binned(); }
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    std::string_view title() const override {
        return editor_   ? tr("Editor")
               : list_   ? list_->title()
               : picker_ ? tr("Choose a file of levels")
                         : tr("Collections");
    }
    std::string_view way_back() const override {
        return editor_ || list_ || picker_ || reading_.busy() ? tr("Collections") : "";
    }

    void go_back() override {
        editor_.reset();
        list_.reset();
        picker_.reset();
        reading_.cancel();
        making_.cancel();
        imported_ = store_.imported();
    }

    void open(const Path& file) override {
        remove_binned();
        editor_.reset();
        list_.reset();
        begin_waiting(file);
        reading_.start([file, folder = host_.data_folder()](const Cancel& cancel) {
            Collection collection;
            std::string name = import_levels(file, collection, folder, cancel);
            return OpenCollection(std::move(name), std::move(collection));
        });
    }

    bool frame(Ui& ui, const Rect& area) override {
        if (ui.has_ended(making_)) {
            play_level(host_, making_.take());
            return true;
        }
        if (ui.has_ended(reading_))
            finish_reading(ui);
        if (reading_.busy() || making_.busy()) {
            waiting_since_ = std::min(waiting_since_, ui.now());
            if (waiting_card(ui, area, making_.busy() ? tr("Making a level…") : tr("Reading the levels…"),
                             waiting_since_, making_.busy() ? making_.progress() : reading_.progress()))
                go_back();
            return false;
        }
        if (editor_)
            return editor_->frame(ui, area);
        if (ui.take_key(SDLK_v, Modifiers::command))
            return paste_levels(host_);
        if (list_)
            return levels(ui, area);
        if (!picker_)
            return collections(ui, area);
        if (const std::optional<Path> file = picker_->frame(ui, area)) {
            host_.settings().set(level_folder_setting, utf8_of(picker_->folder()));
            open(*file);
        }
        return false;
    }

private:
    void begin_waiting(Path file) {
        reading_file_ = std::move(file);
        waiting_since_ = Ui::never;
    }

    void load(const std::string& name) {
        begin_waiting(path_from_utf8(name));
        reading_.start(
            [store = store_, name](const Cancel& cancel) { return OpenCollection(name, store.load(name, cancel)); });
    }

    void remove_binned() {
        for (const std::string& name : std::exchange(binned_, {}))
            store_.remove(name);
    }

    void finish_reading(Ui& ui) {
        try {
            list_.emplace(reading_.take(), host_);
        } catch (const BadInput& error) {
            const std::string name = name_of_file(reading_file_);
            host_.notify(error.fault() == BadInput::Fault::foreign ? tr("“{}” holds no Sokoban levels.", name)
                         : error.fault() == BadInput::Fault::too_large
                             ? tr("“{}” is past the limits of 100,000 levels, 64 MiB and 50,000 files in a zip.", name)
                             : refusal_text(reading_file_, error));
        }
        ui.start_screen();
    }

    bool levels(Ui& ui, const Rect& area) {
        const LevelList::Result result = list_ ? list_->frame(ui, area) : LevelList::Result();
        if (result.to_edit) {
            editor_.emplace(host_).take_up(*result.to_edit);
            ui.start_screen();
        }
        return result.started;
    }

    bool collections(Ui& ui, const Rect& area) {
        Page page(ui, area, scroll_);
        const Rect row = page.take(52, theme::gap);
        if (button(ui, key_of("open levels"), row.column(0, 3, theme::gap_small),
                   {.text = tr("Open a file…"), .icon = "folder", .keeps_text = true}) ||
            ui.take_key(SDLK_o, Modifiers::command))
            picker_.emplace(FilePicker::Purpose{
                holds_levels, path_from_utf8(host_.settings().text(level_folder_setting)), false, true});
        const bool pasted =
            button(ui, key_of("paste"), row.column(1, 3, theme::gap_small), {.text = tr("Paste"), .icon = "paste"}) &&
            paste_levels(host_);
        if (button(ui, key_of("editor"), row.column(2, 3, theme::gap_small), {.text = tr("Editor"), .icon = "pencil"}))
            editor_.emplace(host_);
        own_row(page, LevelStore::built_in,
                tr_count("{} level, from first steps to hard", "{} levels, from first steps to hard",
                         std::ssize(built_in_levels().levels)));
        own_row(page, LevelStore::mine, tr("Drawn in the editor, or pasted"));
        for (const LevelStore::Entry& entry : imported_)
            imported_row(page, entry);
        page.heading(tr("Endless"));
        const Rect grades = page.take(52);
        for (int grade = easiest_grade; grade <= hardest_grade; ++grade) {
            if (button(ui, key_of("grade", grade), grades.column(grade - easiest_grade, hardest_grade, theme::gap_tiny),
                       {.text = grade_name(grade)})) {
                begin_waiting({});
                making_.start([seed = unpredictable_seed() % 1'000'000, grade](const Cancel& cancel) {
                    return endless_options(seed, grade, cancel);
                });
            }
        }
        page.text(tr("A new level every time, made for you at that difficulty."), {theme::small, theme::quiet_text});
        page.finish();
        if (picker_ || editor_)
            ui.start_screen();
        return pasted;
    }

    void own_row(Page& page, std::string_view name, std::string_view note) {
        if (page.option_row(key_of("collection", name), collection_name(name, {}), note, {}, false))
            load(std::string(name));
    }

    void imported_row(Page& page, const LevelStore::Entry& entry) {
        Ui& ui = page.ui();
        const Id id = key_of("collection", entry.name);
        Rect row = page.take(56);
        if (binned_.contains(entry.name)) {
            if (button(ui, id, row.cut_right(210, theme::gap).inset(0, 4).cut_left(160), {.text = tr("Restore")}))
                binned_.erase(entry.name);
            return label(ui, row.inset(theme::gap_large, 0), entry.title, {theme::body, theme::disabled_text});
        }
        if (choice_card(ui, id, row).clicked)
            load(entry.name);
        if (button(ui, key_of(id, "bin"), row.cut_right(52).inset(4),
                   {.icon = "bin", .tooltip = tr("Remove from the library"), .look = Button::Look::link}))
            binned_.insert(entry.name);
        label(ui, row.inset(theme::gap_large, 0), entry.title, {});
    }

    Host& host_;
    LevelStore store_;
    std::vector<LevelStore::Entry> imported_;
    /// Until the player leaves, they can be restored.
    std::set<std::string> binned_;
    Scroll scroll_;
    std::optional<FilePicker> picker_;
    std::optional<LevelList> list_;
    std::optional<Editor> editor_;
    Path reading_file_;
    double waiting_since_ = Ui::never;
    Job<OpenCollection> reading_;
    Job<Options> making_;
};

} // namespace

std::unique_ptr<Chooser> make_browser(Host& host) {
    return std::make_unique<Browser>(host);
}

std::string import_levels(const Path& path, Collection& collection, const Path& data_folder, const Cancel& cancel) {
    collection = read_collection(path, cancel);
    try {
        return LevelStore(data_folder).add(collection);
    } catch (const std::system_error&) {
        std::error_code ignored;
        return utf8_of(std::filesystem::absolute(path, ignored));
    }
}

} // namespace igroteka::sokoban
