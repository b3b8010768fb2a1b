#include "game/sokoban/view/browser.hpp"

#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/opened_files.hpp"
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

/// What the list of collections shows of each, by name.
struct Boards {
    std::map<std::string, std::vector<std::string>> keys;
    ProgressByBoard progress;
};

Boards read_boards(const StoragePtr& storage, const Cancel& cancel) {
    const LevelStore store(storage);
    std::vector<std::string> names{std::string(LevelStore::built_in), std::string(LevelStore::mine)};
    for (const LevelStore::Entry& entry : store.imported())
        names.push_back(entry.name);
    PlaysByBoard plays = SolutionStore(storage).all();
    Boards boards;
    for (const std::string& name : names) {
        try {
            const Collection collection = store.load(name, cancel);
            boards.keys[name] = keys_of(collection);
            add_brought(plays, collection);
        } catch (const BadInput&) {
            // Opening it says what is wrong.
            continue;
        }
    }
    boards.progress = progress_in(plays);
    return boards;
}

bool is_named_like_levels(const Path& file) {
    return has_extension_among(file, ".sok .xsb .slc .txt .zip .xml .sas .hsb .lev");
}

std::string levels_refusal_text(const Path& file, const BadInput& error) {
    const std::string name = name_of_file(file);
    if (error.fault() == BadInput::Fault::too_large)
        return tr("“{}” is past the limits of 100,000 levels, 1,000 solutions to a level, 64 MiB "
                  "and 50,000 files in a zip.",
                  name);
    return error.fault() == BadInput::Fault::foreign ? tr("“{}” holds no Sokoban levels.", name)
                                                     : refusal_text(file, error);
}

class Browser final : public GamePage {
public:
    Browser(Services& services, const std::vector<Path>& files)
        : services_(services), store_(services.storage()), listing_(services.file_queue()),
          reading_(services.file_queue()) {
        list_imports();
        const std::string current = current_level(services.settings())["collection"];
        if (!files.empty())
            take(files);
        else if (services.settings().flag(test_play_setting))
            editor_.emplace(services);
        else if (!current.empty() && current != LevelStore::endless)
            load(current);
    }
    Browser(Services& services, const Level& to_edit)
        : services_(services), store_(services.storage()), listing_(services.file_queue()),
          reading_(services.file_queue()) {
        editor_.emplace(services).take_up(to_edit);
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
        adding_.cancel();
        list_imports();
        is_counted_ = false;
    }

    bool paste(const std::string& text) override {
        if (editor_)
            editor_->paste(text);
        else
            paste_levels(text, services_);
        return true;
    }

    void frame(Ui& ui, const Rect& area) override {
        if (ui.has_ended(listing_))
            imported_ = listing_.take();
        if (ui.has_ended(making_))
            play_level(services_, making_.take());
        if (ui.has_ended(reading_))
            finish_reading(ui);
        if (ui.has_ended(adding_))
            finish_adding(ui);
        if (reading_.busy() || making_.busy() || adding_.busy()) {
            waiting_since_ = std::min(waiting_since_, ui.now());
            if (waiting_card(ui, area, making_.busy() ? tr("Making a level…") : tr("Reading the levels…"),
                             waiting_since_,
                             making_.busy()   ? making_.progress()
                             : adding_.busy() ? adding_.progress()
                                              : reading_.progress()))
                go_back();
        } else if (editor_) {
            editor_->frame(ui, area);
        } else if (list_) {
            if (const std::optional<Level> to_edit = list_->frame(ui, area)) {
                editor_.emplace(services_).take_up(*to_edit);
                ui.start_screen();
            }
        } else if (!picker_) {
            collections(ui, area);
        } else if (const std::vector<Path> files = picker_->frame(ui, area); !files.empty()) {
            services_.settings().set(level_folder_setting, utf8_of(files[0].parent_path()));
            take(files);
        }
    }

private:
    void list_imports() {
        listing_.start([store = store_](const Cancel& /*cancel*/) { return store.imported(); });
    }

    void take(const std::vector<Path>& files) { files.size() == 1 ? open(files[0]) : add_all(files); }

    void open(const Path& file) {
        remove_binned();
        begin_waiting(file);
        reading_.start([file, storage = services_.storage()](const Cancel& cancel) {
            Collection collection;
            std::string name = import_levels(file, collection, storage, cancel);
            return OpenCollection(std::move(name), std::move(collection), storage);
        });
    }

    void add_all(const std::vector<Path>& files) {
        remove_binned();
        begin_waiting({});
        adding_.start([files, storage = services_.storage()](const Cancel& cancel) {
            return open_each(files, cancel,
                             [&](const Path& file) { LevelStore(storage).add(read_collection(file, cancel)); });
        });
    }

    void finish_adding(Ui& ui) {
        for (std::string& text : adding_.take().texts(levels_refusal_text))
            services_.notify(std::move(text));
        go_back();
        ui.start_screen();
    }

    void begin_waiting(Path file) {
        reading_file_ = std::move(file);
        waiting_since_ = Ui::never;
    }

    void load(const std::string& name) {
        begin_waiting(path_from_utf8(name));
        reading_.start([storage = services_.storage(), name](const Cancel& cancel) {
            return OpenCollection(name, LevelStore(storage).load(name, cancel), storage);
        });
    }

    void remove_binned() {
        for (const std::string& name : std::exchange(binned_, {})) {
            services_.on_file_queue([store = store_, name]() -> Services::Reply {
                try {
                    store.remove(name);
                    return {};
                } catch (const std::system_error&) {
                    return notice_reply(translatable("It could not be removed from the library."));
                }
            });
        }
    }

    void finish_reading(Ui& ui) {
        try {
            list_.emplace(reading_.take(), services_);
        } catch (const BadInput& error) {
            services_.notify(levels_refusal_text(reading_file_, error));
        }
        ui.start_screen();
    }

    void count_solved(Ui& ui) {
        // Once the list is there, since that has waited for whatever was being written.
        if (!listing_.busy() && !std::exchange(is_counted_, true))
            counting_.start(
                [storage = services_.storage()](const Cancel& cancel) { return read_boards(storage, cancel); });
        if (!ui.has_ended(counting_))
            return;
        const Boards boards = counting_.take();
        for (const auto& [name, keys] : boards.keys)
            solved_[name] = keys.empty() ? "" : solved_text(keys, boards.progress, services_.records());
    }

    void collections(Ui& ui, const Rect& area) {
        count_solved(ui);
        Page page(ui, area, scroll_);
        const Rect row = page.take_controls(metrics::control_large, metrics::gap);
        if (button(ui, key_of("open levels"), row.column(0, 3, metrics::gap_small),
                   {.text = tr("Open a file…"), .icon = "folder", .keeps_text = true}) ||
            ui.take_key(SDLK_o, Modifiers::command))
            picker_ = services_.platform().pick_file(
                {.wanted = is_named_like_levels,
                 .start = path_from_utf8(services_.settings().text(level_folder_setting)),
                 .folders = true,
                 .several = true});
        if (button(ui, key_of("paste"), row.column(1, 3, metrics::gap_small), {.text = tr("Paste"), .icon = "paste"}))
            services_.emit(actions::paste);
        if (button(ui, key_of("editor"), row.column(2, 3, metrics::gap_small),
                   {.text = tr("Editor"), .icon = "pencil"}))
            editor_.emplace(services_);
        own_row(page, LevelStore::built_in,
                tr_count("{} level, from first steps to hard", "{} levels, from first steps to hard",
                         std::ssize(built_in_levels().levels)));
        own_row(page, LevelStore::mine, tr("Drawn in the editor, or pasted"));
        for (const LevelStore::Entry& entry : imported_)
            imported_row(page, entry);
        page.heading(tr("Endless"));
        const Rect grades =
            page.take_controls(metrics::control_large).inset(ui.is_phone() ? -metrics::gap_small : 0, 0);
        for (int grade = easiest_grade; grade <= hardest_grade; ++grade) {
            if (button(ui, key_of("grade", grade),
                       grades.column(grade - easiest_grade, hardest_grade, metrics::gap_tiny),
                       {.text = grade_name(grade)})) {
                begin_waiting({});
                making_.start([seed = unpredictable_seed() % 1'000'000, grade](const Cancel& cancel) {
                    return endless_options(seed, grade, cancel);
                });
            }
        }
        page.text(tr("A new level every time, made for you at that difficulty."), fonts::small);
        page.finish();
        if (picker_ || editor_)
            ui.start_screen();
    }

    void own_row(Page& page, std::string_view name, std::string_view note) {
        const Rect row = page.take(std::max(70.F, page.ui().target()));
        if (choice_card(page.ui(), key_of("collection", name), row).clicked)
            load(std::string(name));
        collection_words(page.ui(), row, std::string(name), collection_name(name, {}), note);
    }

    void collection_words(Ui& ui, Rect row, const std::string& name, std::string_view title, std::string_view note) {
        const std::string& solved = solved_[name];
        row = Rect::around(row.centre(), row.w - 2 * metrics::gap_large, note.empty() ? 28 : 50);
        Rect first = row.cut_top(28);
        label(ui, first.cut_right(ui.canvas().text_width(solved, fonts::small), metrics::gap), solved,
              {fonts::small, ui.theme().gold});
        label(ui, first, title, {});
        label(ui, row, note, {fonts::small, ui.theme().quiet_text});
    }

    void imported_row(Page& page, const LevelStore::Entry& entry) {
        Ui& ui = page.ui();
        const Id id = key_of("collection", entry.name);
        Rect row = page.take_controls(56);
        if (binned_.contains(entry.name)) {
            if (button(ui, id, row.cut_right(164 + row.h, metrics::gap).cut_left(160), {.text = tr("Restore")}))
                binned_.erase(entry.name);
            return label(ui, row.inset(metrics::gap_large, 0), entry.title, {fonts::body, ui.theme().disabled_text});
        }
        if (choice_card(ui, id, row).clicked)
            load(entry.name);
        if (button(ui, key_of(id, "bin"), row.cut_right(row.h),
                   {.icon = "bin", .tooltip = tr("Remove from the library"), .look = Button::Look::link}))
            binned_.insert(entry.name);
        collection_words(ui, row, entry.name, entry.title, {});
    }

    Services& services_;
    LevelStore store_;
    std::vector<LevelStore::Entry> imported_;
    /// Until the player leaves, they can be restored.
    std::set<std::string> binned_;
    Scroll scroll_;
    std::unique_ptr<FilePicker> picker_;
    std::optional<LevelList> list_;
    std::optional<Editor> editor_;
    Path reading_file_;
    double waiting_since_ = Ui::never;
    Job<std::vector<LevelStore::Entry>> listing_;
    std::map<std::string, std::string> solved_;
    bool is_counted_ = false;
    Job<Boards> counting_;
    Job<OpenCollection> reading_;
    Job<Options> making_;
    Job<OpenedFiles> adding_{services_.file_queue()};
};

} // namespace

std::unique_ptr<GamePage> make_browser(Services& services, const std::vector<Path>& files) {
    return std::make_unique<Browser>(services, files);
}

std::unique_ptr<GamePage> make_editor_page(Services& services, const Level& level) {
    return std::make_unique<Browser>(services, level);
}

std::string import_levels(const Path& path, Collection& collection, const StoragePtr& storage, const Cancel& cancel) {
    collection = read_collection(path, cancel);
    try {
        return LevelStore(storage).add(collection);
    } catch (const std::system_error&) {
        std::string name = LevelStore::name_of_text(print_collection(collection));
        lend_file_as(name, path);
        return name;
    }
}

} // namespace igroteka::sokoban
