#include "page.hpp"

#include <algorithm>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless::press {

std::string_view without_margin(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(" \t>"), line.size()));
}

static void blank_out(std::string& text, std::size_t start, std::size_t end) {
    for (std::size_t i = start; i < end; ++i) {
        if (text[i] != '\n') text[i] = ' ';
    }
}

// The backticks or tildes that a line starts with, if they make a fence.
static std::string_view fence_of(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
    const std::string_view fence = line.substr(0, line.find_first_not_of(line[0]));
    const bool inline_code = line.find('`', fence.size()) != std::string_view::npos;
    return inline_code ? std::string_view() : fence;
}

static void find_code_blocks(Page& page) {
    CodeBlock* open = nullptr;
    for (const std::string_view line : split(page.text, '\n')) {
        const std::size_t start = page.offset_of(line);
        const std::string_view content = without_margin(line);
        const std::string_view fence = fence_of(content);
        const std::string_view info = trimmed(content.substr(fence.size()));
        if (open != nullptr || !fence.empty()) blank_out(page.prose, start, start + line.size());

        if (open == nullptr && !fence.empty()) {
            open = &page.code_blocks.emplace_back(
                CodeBlock{.margin = std::string(line.substr(0, line.size() - content.size())),
                          .fence = std::string(fence),
                          .language = std::string(info.substr(0, info.find_first_of(" ,"))),
                          .start = start,
                          .body_start = start + line.size() + 1});
        } else if (open != nullptr && fence.starts_with(open->fence) && info.empty()) {
            open->body_end = start;
            open->closed = true;
            open = nullptr;
        }
    }
}

// Blanks the code span that starts here, if its paragraph closes it. Returns where to go on from.
static std::size_t blank_code_span(std::string& prose, std::size_t start) {
    const auto end_of_run = [&](std::size_t at) {
        return std::min(prose.find_first_not_of('`', at), prose.size());
    };
    const std::size_t length = end_of_run(start) - start;
    const std::size_t paragraph_end = std::min(prose.find("\n\n", start), prose.size());
    for (std::size_t at = prose.find('`', start + length); at < paragraph_end;
         at = prose.find('`', end_of_run(at))) {
        if (end_of_run(at) - at != length) continue;
        blank_out(prose, start, at + length);
        return at + length;
    }
    return start + length;
}

static void find_spans_and_comments(Page& page) {
    std::string& prose = page.prose;
    for (std::size_t at = 0; (at = prose.find_first_of("\\`<", at)) != std::string::npos;) {
        if (prose[at] == '\\') {
            const std::size_t end = std::min(at + 2, prose.size());
            blank_out(prose, at, end);
            at = end;
        } else if (prose[at] == '`') {
            at = blank_code_span(prose, at);
        } else if (prose.compare(at, 4, "<!--") == 0 && prose.find("-->", at + 4) < prose.size()) {
            const std::size_t close = prose.find("-->", at + 4);
            const std::string inside = prose.substr(at + 4, close - at - 4);
            page.comments.push_back({std::string(trimmed(inside)), at, close + 3});
            blank_out(prose, at, close + 3);
        } else {
            ++at;
        }
    }
}

static Page taken_apart(const Path& file, const std::string& text) {
    Page page;
    page.file = file;
    page.text = page.prose = text;
    find_code_blocks(page);
    find_spans_and_comments(page);
    return page;
}

Page read_page(const Path& file) {
    return taken_apart(file, read_text_file(file.string()));
}

Page edited(const Page& page, const Edits& edits) {
    std::string text;
    std::size_t copied = 0;
    for (const auto& [offset, edit] : edits) {
        text += page.text.substr(copied, offset - copied) + edit.replacement;
        copied = offset + edit.length;
    }
    return taken_apart(page.file, text + page.text.substr(copied));
}

std::string Page::problem(std::size_t offset, const std::string& message) const {
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n');
    return located(file.string(), static_cast<int>(line), message);
}

}  // namespace seamless::press
