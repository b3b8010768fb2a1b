#pragma once

#include "engine/storage/storage.hpp"
#include "game/sokoban/rules/files/collection.hpp"

#include <functional>
#include <map>

namespace igroteka::sokoban {

/// By board key.
using PlaysByBoard = std::map<std::string, Plays, std::less<>>;

PlaysByBoard plays_in(const Collection& collection);
/// Adds what a collection brings to what is known, without reviving what the player deleted.
void add_brought(PlaysByBoard& boards, const Collection& collection);

/// Every board's solutions and bookmarks, in a few files, so that thousands are written or read at once. It is for
/// workers. Whatever writes throws std::system_error, and returns true if anything changed.
class SolutionStore {
public:
    static constexpr const char* folder = "solutions";

    explicit SolutionStore(StoragePtr storage) : storage_(std::move(storage)) {}

    Plays of(const std::string& key) const;
    PlaysByBoard all() const;

    bool add(const PlaysByBoard& more, Revive revive) const;
    bool add(const std::string& key, const Play& play) const { return add({{key, {play}}}, Revive::yes); }
    bool change(const std::string& key, const std::function<void(Plays&)>& edit) const;

    /// The file that a name is of, or is a conflict copy of; empty if there is none.
    static Path home_of(const Path& name);
    /// Throws BadInput.
    static PlaysByBoard parse(const Path& home, std::string bytes);

private:
    PlaysByBoard read(const Path& file) const;
    Plays with_first_format(const std::string& key, Plays plays) const;
    bool change_file(const Path& file, const std::function<void(PlaysByBoard&)>& edit) const;

    StoragePtr storage_;
};

} // namespace igroteka::sokoban
