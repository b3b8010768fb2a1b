#include "game/shell/backups.hpp"

#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/storage/backup.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/panel.hpp"
#include "game/shell/file_page.hpp"
#include "game/shell/shell.hpp"

namespace igroteka {
namespace {

bool is_named_like_backup(const Path& file) {
    return extension_of(file) == backup_extension || extension_of(file) == ".zip";
}

std::string backup_refusal_text(const Path& file, const BadInput& error) {
    switch (error.fault()) {
    case BadInput::Fault::newer: return std::string(tr("This backup needs a newer Igroteka. Nothing was changed."));
    case BadInput::Fault::cut_short: return std::string(tr("This backup is cut short. Nothing was changed."));
    case BadInput::Fault::invalid: return std::string(tr("This backup is damaged. Nothing was changed."));
    case BadInput::Fault::too_large: return std::string(tr("A backup is limited to 1 GiB and 200,000 files."));
    case BadInput::Fault::foreign: return tr("“{}” is not a backup.", name_of_file(file));
    case BadInput::Fault::unreadable: break;
    }
    return refusal_text(file, error);
}

std::string restored_text(const Tally& gained) {
    if (gained.games > 0)
        return tr_count("Progress restored: {} game added.", "Progress restored: {} games added.", gained.games);
    return std::string(gained.files + gained.entries > 0 ? tr("Progress restored.")
                                                         : tr("Everything in this backup is here already."));
}

DataFolder data_folder_of(const Catalog& catalog, const StoragePtr& storage) {
    if (!storage)
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return catalog.data_folder(storage);
}

Services::Reply save_backup(const DataFolder& folder, const Unsaved& unsaved, const Platform& platform,
                            const Cancel& cancel) {
    const BackupFile made = make_backup(folder, unsaved, cancel);
    const std::string title = "Igroteka " + iso_text(local_day(milliseconds_since_1970()));
    return [place = platform.save_download(title, backup_extension, made.bytes),
            left_out = made.left_out](Services& services) {
        services.notify(tr("Saved as {}", place));
        for (const Path& file : left_out)
            services.notify(tr("“{}” cannot be opened, and is not in the backup.", name_of_file(file)));
    };
}

} // namespace

void Backups::start(bool restores, std::function<Services::Reply(const Cancel&)> task) {
    work_ = std::make_shared<Work>();
    work_->restores = restores;
    shell_.on_file_queue([this, task = std::move(task), work = work_, saved = shell_.profile().save_now()] {
        saved.wait();
        return [this, work, reply = task(work->cancel)](Services& services) {
            if (work_ == work)
                work_.reset();
            if (reply)
                reply(services);
        };
    });
}

void Backups::back_up() {
    Profile& profile = shell_.profile();
    Unsaved unsaved{profile.summary(), {}};
    for (const MatchPtr& match : profile.unsaved_games())
        unsaved.add(*match);
    start(false,
          [&catalog = shell_.catalog(), &platform = shell_.platform(), storage = profile.storage(),
           unsaved = std::move(unsaved)](const Cancel& cancel) -> Services::Reply {
              try {
                  return save_backup(data_folder_of(catalog, storage), unsaved, platform, cancel);
              } catch (const Cancelled&) {
                  return {};
              } catch (const BadInput&) {
                  return notice_reply(translatable("A backup is limited to 1 GiB and 200,000 files."));
              } catch (const std::bad_alloc&) {
                  return notice_reply(translatable("There is not enough memory for the backup."));
              } catch (const std::system_error& error) {
                  return write_failure_reply(error);
              }
          });
}

void Backups::restore(const Path& file) {
    // Its progress shows there, and the other pages are made anew on the way out.
    shell_.ask(Screen::settings);
    start(true,
          [&shell = shell_, &catalog = shell_.catalog(), storage = shell_.profile().storage(),
           file](const Cancel& cancel) -> Services::Reply {
              Services::Reply stopped;
              try {
                  return [&shell, restored = restore_from(file, data_folder_of(catalog, storage), cancel)](Services&) {
                      shell.upkeep().take_in(restored.summary, true);
                      shell.notify(restored_text(restored.gained));
                  };
              } catch (const BadInput& error) {
                  return [file, error](Services& services) { services.notify(backup_refusal_text(file, error)); };
              } catch (const Cancelled&) {
                  stopped = notice_reply(translatable("Restoring was stopped. Nothing is lost."));
              } catch (const std::bad_alloc&) {
                  stopped = notice_reply(translatable("There is not enough memory for the backup."));
              } catch (const std::system_error& error) {
                  stopped = [cause = error.code()](Services& services) {
                      services.notify(tr("The backup could not be restored: {}.", cause_text(cause)));
                  };
              }
              // Some of it may have been added.
              return [&shell, stopped](Services& services) {
                  shell.upkeep().take_in({}, true);
                  shell.upkeep().heal_soon();
                  stopped(services);
              };
          });
}

void Backups::rows(Page& page) {
    Ui& ui = page.ui();
    const Rect row = page.take_controls(metrics::control_large);
    if (work_) {
        if (progress_strip(ui, row, work_->restores ? tr("Restoring…") : tr("Backing up…"), work_->cancel.progress()))
            work_->cancel.request();
    } else {
        if (button(ui, key_of("back up"), row.column(0, 2, metrics::gap_small),
                   {.text = tr("Back up"), .icon = "export", .keeps_text = true}))
            shell_.ask([this] { back_up(); });
        if (button(ui, key_of("restore backup"), row.column(1, 2, metrics::gap_small),
                   {.text = tr("Restore…"), .icon = "folder", .keeps_text = true}))
            ask_for_file({translatable("Choose a backup"), translatable("Settings"), Screen::settings,
                          is_named_like_backup, [this](const Path& file) { restore(file); }},
                         shell_);
    }
    page.text(tr("One file holds your games, records, levels, pictures and settings. Restoring adds to what is here, "
                 "and removes nothing."),
              fonts::small);
}

} // namespace igroteka
