#include "tutor/solution.hpp"

#include "toolbox/regions.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

std::string solution(const Checkout& checkout, const std::string& exercise) {
    std::vector<fs::path> files = files_under(checkout.root / "common");
    for (const Chapter& chapter : checkout.chapters) {
        files.push_back(chapter.folder / "game" / "rules.cpp");
    }
    for (const fs::path& file : files) {
        if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
        Words left_to_the_press;
        const Regions regions = regions_in(read_file(file), file.string(), left_to_the_press);
        if (!regions.contains(exercise)) continue;
        const std::string title = "// " + exercise + ", from " + checkout.shown(file);
        return styled(Style::Cyan, title) + "\n" + joined(regions.at(exercise).lines, "\n") + "\n";
    }
    throw std::runtime_error("none of the book's code has a region called [" + exercise + "].");
}

std::string books_controller(const Checkout& checkout, const fs::path& version) {
    const std::string text = read_file(checkout.root / version);
    if (text.empty()) throw std::runtime_error(version.string() + " is missing.");
    Words left_to_the_press;
    return joined(regions_in(text, version.string(), left_to_the_press).at("").lines, "\n") + "\n";
}

}  // namespace seamless::tutor
