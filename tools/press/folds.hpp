#pragma once

#include <map>
#include <set>
#include <string>

#include "page.hpp"

// What the book keeps folded, in <details>, until the reader asks for it.

namespace seamless::press {

Page without_folds(const Page& page);
Page with_folds_open(const Page& page);

// Lines of a source file that its page must fold too.
struct SourceFold {
    std::size_t last_line = 0;
    std::string title;  // in HTML
};

using SourceFolds = std::map<std::size_t, SourceFold>;  // by first line

class Answers {
public:
    // Finds the exercises' answers, and any other listing that the book has in a fold.
    Answers();

    SourceFolds folds_of(const Path& file) const;

private:
    std::map<std::string, int> chapter_of_exercise_;
    std::set<std::pair<Path, std::string>> folded_listings_;
    std::map<Path, SourceFolds> folded_definitions_;
};

}  // namespace seamless::press
