#include "check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "growth.hpp"
#include "links.hpp"
#include "listings.hpp"
#include "live_figures.hpp"
#include "passages.hpp"
#include "shots.hpp"
#include "svg.hpp"

namespace seamless::press {

static void check_shots(const Chapter& chapter, Problems& problems) {
    const std::vector<Shot> shots = shots_of(chapter, problems);
    for (const Shot& shot : shots) {
        if (fs::exists(shot.picture)) continue;
        problems.push_back(fmt::format("{}{} has not been made; run ./book figures {}", shot.place,
                                       shot.picture.filename().string(), chapter.number));
    }
    for (const Path& file : files_under(chapter.folder / "figures")) {
        if (is_shot(file) && std::ranges::count(shots, file, &Shot::picture) == 0) {
            problems.push_back(file.string() + ": no line of shots.txt makes this picture");
        }
    }
}

static std::vector<Path> figure_files(const Selection& selection) {
    std::vector<Path> figures;
    if (selection.whole_book) figures = files_under("docs/figures");
    for (const Chapter& chapter : selection.chapters) {
        for (const Path& file : files_under(chapter.folder / "figures")) figures.push_back(file);
    }
    return figures;
}

// Every reader downloads the figures, and git keeps each version of them for good.
static void check_total_size(Problems& problems) {
    constexpr std::uintmax_t most_bytes = 10'000'000;
    const std::vector<Path> figures = figure_files(select_chapters({}));
    const auto size_of = [](const Path& file) { return fs::file_size(file); };
    std::uintmax_t total = 0;
    for (const Path& file : figures) total += size_of(file);
    if (total <= most_bytes) return;
    problems.push_back(
        fmt::format("{}: the largest of the figures, which come to {} bytes; the limit is 10 MB",
                    std::ranges::max(figures, {}, size_of).string(), total));
}

void check_book(const Selection& selection, Problems& problems) {
    for (const Path& file : markdown_files(selection)) {
        const Page page = read_page(file);
        check_listings(page, problems);
        check_growth(page, problems);
        check_passages(page, problems);
        check_links(with_all_passages(page), problems);
        live_figures_in(page, problems);
        if (*file.begin() == "chapters" && file.filename() != "hints.md") {
            check_code_is_marked(page, problems);
        }
    }
    // The tutor prints solutions from these regions, whether or not a page lists them.
    if (selection.whole_book) {
        for (const Path& file : files_under("common")) {
            if (file.extension() == ".cpp" || file.extension() == ".hpp") {
                read_regions(file, problems);
            }
        }
    }
    for (const Chapter& chapter : selection.chapters) check_shots(chapter, problems);
    for (const Path& file : figure_files(selection)) {
        if (file.extension() == ".svg") check_svg(file, problems);
    }
    check_total_size(problems);
}

}  // namespace seamless::press
