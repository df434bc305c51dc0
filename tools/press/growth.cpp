#include "growth.hpp"

#include <fmt/format.h>

#include "replay.hpp"

namespace seamless::press {

// In place of all that the press last wrote under the marker.
static Edit edit_for(const Printing& printing) {
    const GrowMarker& marker = printing.marker;
    Words lines{"", "*" + printing.instruction + "*"};
    if (!printing.code.empty()) {
        lines.insert(lines.end(), {"", "```" + printing.language});
        lines.insert(lines.end(), printing.code.begin(), printing.code.end());
        lines.emplace_back("```");
    }
    std::string text;
    for (const std::string& line : lines) {
        std::string shown = marker.margin + line;
        shown.erase(shown.find_last_not_of(" \t") + 1);
        text += "\n" + shown;
    }
    return {marker.end - marker.comment.end, text};
}

Page with_growth_printed(const Page& page, Problems& problems) {
    Edits edits;
    for (const Printing& printing : replay_of(page, problems).printings) {
        edits[printing.marker.comment.end] = edit_for(printing);
    }
    return edited(page, edits);
}

void check_growth(const Page& page, Problems& problems) {
    const Replay replay = replay_of(page, problems);
    for (const Printing& printing : replay.printings) {
        const Comment& comment = printing.marker.comment;
        const Edit edit = edit_for(printing);
        if (page.text.substr(comment.end, edit.length) == edit.replacement) continue;
        problems.push_back(
            page.problem(comment.start, "listing is stale; run ./book figures --listings"));
    }
    problems.insert(problems.end(), replay.shortfalls.begin(), replay.shortfalls.end());
}

void write_sittings(const Selection& selection, const Path& folder, Problems& problems) {
    for (const Chapter& chapter : selection.chapters) {
        const Replay replay = replay_of(read_page(chapter.folder / "README.md"), problems);
        if (replay.file.empty()) continue;
        const auto place = [&](int k) {
            return folder / fmt::format("{:02}-{}", chapter.number, k);
        };
        int k = 1;
        for (const Sitting& sitting : replay.sittings) {
            write_file(place(k) / replay.file, sitting.file_text);
            std::string trials;
            for (const std::string& trial : sitting.trials) trials += trial + "\n";
            write_file(place(k++) / "trials.txt", trials);
        }
        // The chapter may have had more sittings last time.
        for (; fs::remove(place(k) / "trials.txt"); ++k) {
            fs::remove(place(k) / replay.file);
            if (fs::is_empty(place(k))) fs::remove(place(k));
        }
    }
}

}  // namespace seamless::press
