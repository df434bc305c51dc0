#include "publish.hpp"

#include <fmt/os.h>

#include <stdexcept>

#include "seamless/stage/text.hpp"

namespace seamless::bench {

void save(const std::filesystem::path& file, const std::string& text) {
    const std::string draft = file.string() + ".part";
    auto out = fmt::output_file(draft);
    out.print("{}", text);
    out.close();
    std::filesystem::rename(draft, file);
}

std::string page_with(const std::filesystem::path& page, const std::vector<Section>& sections) {
    const std::string closing = "<!-- /results -->";
    std::string text = read_text_file(page.string());
    for (const Section& section : sections) {
        const std::string opening = "<!-- results: " + section.key + " -->";
        const std::size_t opens = text.find(opening);
        const std::size_t closes = text.find(closing, opens);
        // Without its own closing mark, it would swallow the prose up to the next table's.
        if (closes == std::string::npos || text.find("<!-- results:", opens + 1) < closes) {
            throw std::runtime_error(
                fmt::format("{}: expected {} and then {}", page.string(), opening, closing));
        }
        const std::size_t start = opens + opening.size();
        text.replace(start, closes - start, "\n\n" + section.markdown + "\n");
    }
    return text;
}

}  // namespace seamless::bench
