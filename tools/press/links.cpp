#include "links.hpp"

#include <algorithm>
#include <charconv>

#include "headings.hpp"
#include "html.hpp"
#include "seamless/stage/text.hpp"
#include "toolbox/text.hpp"

namespace seamless::press {

std::vector<Link> html_links(std::string_view html) {
    std::vector<Link> links;
    for (const Tag& tag : tags_in(html)) {
        const auto alt = tag.attributes.find("alt");
        const bool has_alt = alt != tag.attributes.end() && !trimmed(alt->second.value).empty();
        const bool is_picture = tag.name == "img";
        for (const auto& [name, attribute] : tag.attributes) {
            if (name != "href" && name != "src") continue;
            links.push_back(
                {attribute.value, attribute.offset, is_picture, is_picture && !has_alt});
        }
    }
    return links;
}

std::set<std::string> html_anchors(std::string_view html) {
    std::set<std::string> anchors;
    for (const Tag& tag : tags_in(html)) {
        for (const auto& [name, attribute] : tag.attributes) {
            if (name == "id" || (name == "name" && tag.name == "a"))
                anchors.insert(attribute.value);
        }
    }
    return anchors;
}

// The address that starts at or after `at`: either <in angle brackets>, or up to a space or to a
// round bracket that it did not open.
static Link address_at(const std::string& prose, std::size_t at) {
    std::size_t start = std::min(prose.find_first_not_of(" \t\n", at), prose.size());
    std::size_t end = start;
    if (prose[start] == '<') {
        end = std::min(prose.find('>', ++start), prose.size());
    } else {
        for (int depth = 0; end < prose.size() && prose[end] != ' ' && prose[end] != '\n'; ++end) {
            if (prose[end] == '(') ++depth;
            if (prose[end] == ')' && --depth < 0) break;
        }
    }
    return {prose.substr(start, end - start), start};
}

// [text](address), ![alt text](address), and the [label]: address of a link by reference.
static std::vector<Link> markdown_links(const Page& page) {
    const std::string& prose = page.prose;
    std::vector<Link> links;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < prose.size(); ++at) {
        if (prose[at] == '[') open.push_back(at);
        if (prose[at] != ']' || open.empty()) continue;
        const std::size_t start = open.back();
        open.pop_back();

        const char before = start == 0 ? '\n' : page.text[start - 1];
        const bool defines = before == '\n' && prose[at + 1] == ':' && prose[start + 1] != '^';
        if (prose[at + 1] != '(' && !defines) continue;
        Link& link = links.emplace_back(address_at(prose, at + 2));
        link.is_picture = before == '!';
        link.lacks_alt_text =
            link.is_picture && page.text.find_first_not_of(" \t\n", start + 1) == at;
    }
    return links;
}

std::vector<Link> links_in(const Page& page) {
    std::vector<Link> links = markdown_links(page);
    for (const Link& link : html_links(page.prose)) links.push_back(link);
    std::ranges::sort(links, {}, &Link::offset);
    return links;
}

std::optional<Target> target_of(const std::string& address, const Path& from_file) {
    const bool has_scheme = address.find(':') < address.find_first_of("/#?");
    if (has_scheme || address.starts_with("//")) return std::nullopt;

    const std::string path = percent_decoded(address.substr(0, address.find_first_of("#?")));
    const std::size_t hash = address.find('#');
    return Target{path.empty() ? from_file : (from_file.parent_path() / path).lexically_normal(),
                  hash == std::string::npos ? "" : percent_decoded(address.substr(hash + 1))};
}

std::string address_between(const Path& from_file, const Path& to_file) {
    const Path address = ("/" / to_file).lexically_relative(("/" / from_file).parent_path());
    return percent_encoded(address.string());
}

// GitHub gives a source file the anchors L12 and L12-L20.
static bool has_lines(const Path& file, const std::string& anchor) {
    const std::string text = read_text_file(file.string());
    const std::size_t count = lines_of(text).size();
    return std::ranges::all_of(split(anchor, '-'), [&](std::string_view part) {
        std::size_t line = 0;
        if (part.starts_with('L'))
            std::from_chars(part.data() + 1, part.data() + part.size(), line);
        return line >= 1 && line <= count;
    });
}

static bool has_anchor(Path path, const std::string& anchor) {
    if (fs::is_directory(path)) path /= "README.md";
    if (!fs::exists(path)) return false;
    if (path.extension() != ".md") return has_lines(path, anchor);
    const Page page = read_page(path);
    return html_anchors(page.prose).contains(anchor) ||
           std::ranges::count(headings_in(page), anchor, &Heading::anchor) > 0;
}

void check_links(const Page& page, Problems& problems) {
    for (const Link& link : links_in(page)) {
        const auto fault = [&](const std::string& what) {
            problems.push_back(page.problem(link.offset, what + ": " + link.address));
        };
        if (link.lacks_alt_text) fault("picture has no alt text");
        const std::optional<Target> target = target_of(link.address, page.file);
        if (!target) continue;
        if (link.address.empty() || !is_in_project(target->path) || !fs::exists(target->path)) {
            fault(link.is_picture ? "missing picture" : "broken link");
        } else if (!link.is_picture && !target->anchor.empty() &&
                   !has_anchor(target->path, target->anchor)) {
            fault("broken anchor");
        }
    }
}

}  // namespace seamless::press
