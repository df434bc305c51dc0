#pragma once

#include <optional>

#include "toolbox/files.hpp"

// chapters/growing.txt: the files that a reader builds up over several chapters.

namespace seamless {

// One line of the table. The paths start from the book's root.
struct Growth {
    std::string file;  // the reader's, in chapters/: "my_controller.cpp"
    int chapter = 0;   // 0 for the starter
    fs::path before;   // the book's file as the chapter finds it; empty for the starter
    fs::path after;    // and as it leaves it; empty if it only runs the reader's
    fs::path starter = {};

    bool grows() const { return chapter > 0 && !after.empty(); }
    std::string name() const;           // "my_controller": also what its namespace is renamed to
    std::string own_namespace() const;  // "controller", as the file spells it
};

// In the table's order. A book with no table has none. Throws std::runtime_error at a bad line.
std::vector<Growth> read_growing(const fs::path& root);

std::optional<Growth> growth_in(const std::vector<Growth>& table, int chapter);

}  // namespace seamless
