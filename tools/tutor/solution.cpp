#include "tutor/solution.hpp"

#include <algorithm>

#include "tutor/terminal.hpp"

namespace seamless::tutor {

std::string region_in(const std::string& source, const std::string& name) {
    std::string region;
    std::size_t margin = std::string::npos;
    for (const std::string& line : lines_of(source)) {
        const std::string bare = trimmed(line);
        const bool is_marker =
            bare.starts_with("// [") && bare.ends_with("]") && bare.rfind(' ') == 2;
        if (bare == "// [/" + name + "]") return region;
        if (bare == "// [" + name + "]") margin = line.find('/');
        if (margin == std::string::npos || is_marker) continue;
        region += line.substr(std::min({margin, line.find_first_not_of(' '), line.size()})) + "\n";
    }
    return "";
}

std::string solution(const Checkout& checkout, const std::string& exercise) {
    for (const fs::path& layer : entries_of(checkout.root / "common")) {
        for (const fs::path& file : entries_of(layer)) {
            if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
            const std::string region = region_in(read_file(file), exercise);
            if (region.empty()) continue;
            const std::string title = "// " + exercise + ", from " + checkout.shown(file);
            return styled(Style::Cyan, title) + "\n" + region;
        }
    }
    throw std::runtime_error("no file in common/ has a region called [" + exercise + "].");
}

}  // namespace seamless::tutor
