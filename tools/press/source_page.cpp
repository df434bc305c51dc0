#include "source_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "html.hpp"
#include "seamless/stage/text.hpp"
#include "toolbox/text.hpp"

namespace seamless::press {

std::string plain_page(const Path& name, const std::string& title,
                       const std::vector<WayBack>& ways_back, const std::string& body) {
    std::string root;
    for ([[maybe_unused]] const Path& folder : name.parent_path()) root += "../";
    std::string links;
    for (const WayBack& way : ways_back) {
        links += fmt::format(R"(<a href="{}{}">← {}</a>)", root, way.address, escaped(way.title));
    }
    return fmt::format(fmt::runtime(read_text_file("tools/site/plain_page.html")),
                       fmt::arg("root", root), fmt::arg("title", escaped(title)),
                       fmt::arg("ways_back", links), fmt::arg("body", body));
}

static const char* language_of(const Path& file) {
    const Path extension = file.extension();
    if (extension == ".cpp" || extension == ".hpp" || extension == ".inc") return "cpp";
    return extension == ".xml" ? "xml" : "plaintext";
}

// From line `first` to line `last`, counting from 1.
static std::string numbered(const Path& file, const Words& lines, std::size_t first,
                            std::size_t last) {
    if (first > last) return "";
    std::string numbers;
    std::string code;
    for (std::size_t line = first; line <= last; ++line) {
        numbers += fmt::format(R"(<a id="L{0}" href="#L{0}">{0}</a>)", line);
        code += escaped(lines[line - 1]) + "\n";
    }
    return fmt::format(R"(<div class="lines"><div class="line-numbers">{}</div>)"
                       R"(<pre><code class="language-{}">{}</code></pre></div>)",
                       numbers, language_of(file), code);
}

std::string numbered_source(const Path& file, const Answers& answers) {
    const Words lines = lines_of(read_text_file(file.string()));
    std::string html;
    std::size_t next = 1;
    for (const auto& [first_line, fold] : answers.folds_of(file)) {
        if (fold.last_line < next) continue;  // it is inside the last one
        html += numbered(file, lines, next, first_line - 1);
        html += fmt::format("<details><summary>{}</summary>{}</details>", fold.title,
                            numbered(file, lines, std::max(first_line, next), fold.last_line));
        next = fold.last_line + 1;
    }
    return R"(<div class="source">)" + html + numbered(file, lines, next, lines.size()) + "</div>";
}

}  // namespace seamless::press
