#include "folds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grow_markers.hpp"
#include "html.hpp"
#include "listings.hpp"

namespace seamless::press {

constexpr std::string_view fold_opening = "<details";
constexpr std::string_view fold_closing = "</details>";
constexpr const char* kept_folded = "An answer that the text keeps folded";

// The outermost folds, as edits that would take them out.
static Edits folds_in(const Page& page) {
    const std::string prose = lower_case(page.prose);
    Edits folds;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; (at = prose.find('<', at)) != std::string::npos; ++at) {
        const std::string_view rest = std::string_view(prose).substr(at);
        if (rest.starts_with(fold_opening)) {
            if (depth == 0) start = at;
            ++depth;
        } else if (rest.starts_with(fold_closing) && depth > 0) {
            --depth;
            folds[start] = {at + fold_closing.size() - start, ""};
        }
    }
    return folds;
}

Page without_folds(const Page& page) {
    return edited(page, folds_in(page));
}

Page with_folds_open(const Page& page) {
    const std::string prose = lower_case(page.prose);
    Edits edits;
    for (std::size_t at = 0; (at = prose.find(fold_opening, at)) != std::string::npos; ++at) {
        edits[at + fold_opening.size()] = {0, " open"};
    }
    return edited(page, edits);
}

Answers::Answers() {
    const Selection book = select_chapters({});
    for (const Chapter& chapter : book.chapters) {
        for (const std::string& line : lines_of(read_file(chapter.folder / "starter.cpp"))) {
            const std::string exercise = between(line, "NotWritten(\"", "\")");
            if (!exercise.empty()) chapter_of_exercise_[exercise] = chapter.number;
        }
    }
    Problems left_to_the_checker;
    for (const Path& file : markdown_files(book)) {
        const Page page = read_page(file);
        const Edits folds = folds_in(page);
        const auto is_folded = [&](const Comment& marker) {
            return std::ranges::any_of(folds, [&](const auto& fold) {
                return fold.first < marker.start && marker.start < fold.first + fold.second.length;
            });
        };
        for (const Listing& listing : listings_in(page, left_to_the_checker)) {
            if (is_folded(listing.marker)) folded_listings_.emplace(listing.file, listing.region);
        }
        for (const GrowMarker& marker : grow_markers_in(page, left_to_the_checker)) {
            if (!is_folded(marker.comment)) continue;
            for (const Definition& one : marker.definitions) {
                folded_definitions_[marker.source][one.first_line] = {one.last_line, kept_folded};
            }
        }
    }
}

SourceFolds Answers::folds_of(const Path& file) const {
    SourceFolds folds;
    if (folded_definitions_.contains(file)) folds = folded_definitions_.at(file);
    Problems left_to_the_checker;
    for (const auto& [name, region] : read_regions(file, left_to_the_checker)) {
        if (*file.begin() == "common" && chapter_of_exercise_.contains(name)) {
            folds[region.first_line] = {
                region.last_line, fmt::format("The answer to chapter {}’s exercise <code>{}</code>",
                                              chapter_of_exercise_.at(name), escaped(name))};
        } else if (folded_listings_.contains({file, name})) {
            folds[region.first_line] = {region.last_line, kept_folded};
        }
    }
    return folds;
}

}  // namespace seamless::press
