#include "listings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "grow_markers.hpp"
#include "seamless/stage/text.hpp"
#include "toolbox/text.hpp"

namespace seamless::press {

constexpr std::string_view listing_keyword = "listing:";

Regions read_regions(const Path& file, Problems& problems) {
    return regions_in(read_text_file(file.string()), file.string(), problems);
}

// Whether only blank lines lie between the two.
static bool introduces(const Page& page, const Comment& comment, const CodeBlock& block) {
    return comment.end <= block.start &&
           page.text.find_first_not_of(" \t\n>", comment.end) >= block.start;
}

std::vector<Listing> listings_in(const Page& page, Problems& problems) {
    std::vector<Listing> listings;
    for (const Comment& comment : page.comments) {
        if (!comment.text.starts_with(listing_keyword)) continue;
        const auto block = std::ranges::find_if(
            page.code_blocks, [&](const CodeBlock& one) { return introduces(page, comment, one); });
        if (block == page.code_blocks.end() || !block->closed) {
            problems.push_back(
                page.problem(comment.start, "expected a fenced code block after this marker"));
            continue;
        }
        const std::string source(
            trimmed(std::string_view(comment.text).substr(listing_keyword.size())));
        const std::size_t hash = source.find('#');
        const std::string region = hash == std::string::npos ? "" : source.substr(hash + 1);
        listings.push_back({source.substr(0, hash), region, comment, *block});
    }
    return listings;
}

// What the listing's code block should hold.
static std::optional<std::string> body_for(const Page& page, const Listing& listing,
                                           Problems& problems) {
    const auto fault = [&](const std::string& what) {
        problems.push_back(page.problem(listing.marker.start, listing.file.string() + what));
        return std::nullopt;
    };
    if (!is_in_project(listing.file) || !fs::is_regular_file(listing.file)) {
        return fault(" is not a file of the project; expected a path from the project's root");
    }
    const Regions regions = read_regions(listing.file, problems);
    const auto region = regions.find(listing.region);
    if (region == regions.end()) return fault(fmt::format(" has no region [{}]", listing.region));

    std::string body;
    for (const std::string& line : region->second.lines) {
        if (without_margin(line).starts_with(listing.block.fence)) {
            return fault(" holds a fence itself; give this code block a longer one");
        }
        body += listing.block.margin + line;
        body.erase(body.find_last_not_of(" \t") + 1);
        body += '\n';
    }
    return body;
}

std::string with_listings_filled(const Page& page, Problems& problems) {
    Edits edits;
    for (const Listing& listing : listings_in(page, problems)) {
        if (const auto body = body_for(page, listing, problems)) {
            const CodeBlock& block = listing.block;
            edits[block.body_start] = {block.body_end - block.body_start, *body};
        }
    }
    return edited(page, edits).text;
}

void check_listings(const Page& page, Problems& problems) {
    for (const CodeBlock& block : page.code_blocks) {
        if (!block.closed) problems.push_back(page.problem(block.start, "code block never ends"));
    }
    for (const Listing& listing : listings_in(page, problems)) {
        const CodeBlock& block = listing.block;
        const auto body = body_for(page, listing, problems);
        if (body &&
            *body != page.text.substr(block.body_start, block.body_end - block.body_start)) {
            problems.push_back(page.problem(listing.marker.start,
                                            "listing is stale; run ./book figures --listings"));
        }
    }
}

void check_code_is_marked(const Page& page, Problems& problems) {
    for (const CodeBlock& block : page.code_blocks) {
        const std::string language = lower_case(block.language);
        if (language != "cpp" && language != "c++" && language != "hpp") continue;
        const bool marked = std::ranges::any_of(page.comments, [&](const Comment& comment) {
            return (comment.text == "sketch" || comment.text.starts_with(listing_keyword)) &&
                   introduces(page, comment, block);
        });
        if (marked || is_grown(page, block)) continue;
        problems.push_back(
            page.problem(block.start,
                         "C++ that is not from the source; expected "
                         "<!-- listing: FILE#REGION --> or <!-- sketch --> above it"));
    }
}

}  // namespace seamless::press
