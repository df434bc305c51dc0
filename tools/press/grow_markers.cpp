#include "grow_markers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "seamless/stage/input_error.hpp"

namespace seamless::press {

constexpr std::string_view grow_keyword = "grow:";
constexpr std::string_view sitting_keyword = "sitting:";

std::optional<Growth> growth_of(const Page& page) {
    const std::optional<Chapter> chapter = chapter_of(page.file);
    if (!chapter || page.file != chapter->folder / "README.md") return std::nullopt;
    std::optional<Growth> growth = growth_in(read_growing("."), chapter->number);
    return growth && growth->grows() ? growth : std::nullopt;
}

// The marker with its place in the page, and none of its meaning.
static GrowMarker placed(const Page& page, const Comment& comment) {
    const std::string& text = page.text;
    const std::size_t line_start = text.rfind('\n', comment.start) + 1;
    GrowMarker marker;
    marker.comment = comment;
    marker.margin = text.substr(line_start, comment.start - line_start);
    marker.end = comment.end;

    const auto next_word = [&] {
        return std::min(text.find_first_not_of(" \t\n>", marker.end), text.size());
    };
    const auto end_of_line = [&](std::size_t at) {
        return std::min(text.find('\n', at), text.size());
    };
    const std::string line = text.substr(next_word(), end_of_line(next_word()) - next_word());
    if (line.starts_with("*In `my_") && line.ends_with('*')) {
        marker.instruction = line.substr(1, line.size() - 2);
        marker.end = end_of_line(next_word());
    }
    for (const CodeBlock& block : page.code_blocks) {
        if (block.start + block.margin.size() != next_word() || !block.closed) continue;
        if (block.language != "cpp" && block.language != "diff") continue;
        marker.block = block;
        marker.end = end_of_line(block.body_end);
        break;
    }
    return marker;
}

static void read_words(GrowMarker& marker) {
    using enum GrowMarker::Kind;
    const std::string& text = marker.comment.text;
    const std::string words = replaced(text.substr(text.find(':') + 1), "\n", " ");
    Words& names = marker.names;
    for (const std::string_view word : split(words, ' ')) {
        if (!word.empty()) names.emplace_back(word);
    }
    if (text.starts_with(sitting_keyword)) {
        marker.kind = Sitting;
    } else if (names == Words{"#include"}) {
        marker.kind = Include;
    } else if (!names.empty() && (names[0] == "remove" || names[0] == "whole")) {
        marker.kind = names[0] == "remove" ? Remove : PrintWhole;
        names.erase(names.begin());
    }
}

static void find_definitions(GrowMarker& marker, const Page& page, const Growth& growth) {
    constexpr std::string_view draft = "drafts#";
    if (marker.names.size() == 1 && marker.names[0].starts_with(draft)) {
        marker.source = page.file.parent_path() / "drafts.inc";
        marker.definitions = read_draft(marker.source, marker.names[0].substr(draft.size()));
        return;
    }
    marker.source = growth.after;
    const Version version = read_version(marker.source);
    for (const std::string& name : marker.names) {
        const Definition* definition = definition_named(version.definitions, name);
        if (definition == nullptr) {
            throw InputError(marker.source.string(), fmt::format("no definition `{}`", name));
        }
        marker.definitions.push_back(*definition);
    }
}

std::vector<GrowMarker> grow_markers_in(const Page& page, Problems& problems) {
    using enum GrowMarker::Kind;
    std::vector<GrowMarker> markers;
    for (const Comment& comment : page.comments) {
        if (!comment.text.starts_with(grow_keyword) && !comment.text.starts_with(sitting_keyword)) {
            continue;
        }
        const auto fault = [&](const std::string& what) {
            problems.push_back(page.problem(comment.start, what));
        };
        GrowMarker marker = placed(page, comment);
        read_words(marker);
        const std::optional<Growth> growth = growth_of(page);
        if (!growth) {
            fault("this is not the README.md of a chapter with a file in chapters/growing.txt");
        } else if (!without_margin(marker.margin).empty()) {
            fault("this marker needs a line of its own");
        } else if (marker.names.empty() && marker.kind != Sitting) {
            fault("expected a name");
        } else if (marker.kind == Sitting || marker.kind == Remove || marker.kind == Include) {
            markers.push_back(marker);
        } else {
            try {
                find_definitions(marker, page, *growth);
                markers.push_back(marker);
            } catch (const InputError& error) {
                fault(error.what());
            }
        }
    }
    return markers;
}

bool is_grown(const Page& page, const CodeBlock& block) {
    return std::ranges::any_of(page.comments, [&](const Comment& comment) {
        if (!comment.text.starts_with(grow_keyword)) return false;
        const std::optional<CodeBlock> its_own = placed(page, comment).block;
        return its_own && its_own->start == block.start;
    });
}

}  // namespace seamless::press
