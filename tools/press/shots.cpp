#include "shots.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"
#include "toolbox/files.hpp"
#include "toolbox/process.hpp"
#include "toolbox/text.hpp"

namespace seamless::press {

// Split at the spaces that are not in double quotes. Nothing, if a quote is left open.
static std::optional<std::vector<std::string>> words_of(std::string_view line) {
    std::vector<std::string> words;
    bool quoted = false;
    bool in_word = false;
    for (const char c : line) {
        const bool gap = !quoted && (c == ' ' || c == '\t');
        if (!gap && !in_word) words.emplace_back();
        in_word = !gap;
        if (c == '"') quoted = !quoted;
        if (c != '"' && !gap) words.back() += c;
    }
    if (quoted) return std::nullopt;
    return words;
}

bool is_shot(const Path& file) {
    return file.extension() == ".png" || file.extension() == ".webp";
}

std::vector<Shot> shots_of(const Chapter& chapter, Problems& problems) {
    const Path list = chapter.folder / "figures" / "shots.txt";
    if (!fs::exists(list)) return {};
    const std::string text = read_text_file(list.string());

    std::vector<Shot> shots;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        const std::string place = located(list.string(), ++number, "");
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
        const auto words = words_of(line);
        if (!words) {
            problems.push_back(place + "a double quote is never closed");
            continue;
        }
        const Path name = words->front();
        const Path picture = list.parent_path() / name;
        if (!is_shot(name) || name.has_parent_path()) {
            problems.push_back(place + "expected a name such as screenshot.png, then flags");
        } else if (std::ranges::count(shots, picture, &Shot::picture) > 0) {
            problems.push_back(place + name.string() + " is listed twice");
        } else {
            shots.push_back({picture, {words->begin() + 1, words->end()}, place});
        }
    }
    return shots;
}

static void photograph(const Chapter& chapter, const Words& flags, const Path& picture) {
    Words command{"tools/with-screen", chapter.program(), "--code",        "reference",
                  "--hurry",           "--screenshot",    picture.string()};
    command.insert(command.end(), flags.begin(), flags.end());
    run_quietly(command);
}

// Five seconds from the step that the flags give, at twenty pictures a second.
static void film(const Chapter& chapter, Words flags, const Path& draft) {
    const auto flag = std::ranges::find(flags, "--steps");
    if (flags.end() - flag < 2) throw std::runtime_error("a film needs --steps, where it starts");
    std::string& steps = *(flag + 1);
    const int first = std::stoi(steps);

    Words command{".book/screen/bin/img2webp", "-o", draft.string(), "-lossy", "-d", "50"};
    for (int frame = 0; frame < 100; ++frame) {
        steps = std::to_string(first + 3 * frame);
        command.push_back(draft.string() + "." + steps + ".png");
        photograph(chapter, flags, command.back());
    }
    run_quietly(command);
}

bool take_shot(const Chapter& chapter, const Shot& shot) {
    const Path draft = "build/figures" / chapter.folder.filename() / shot.picture.filename();
    fs::create_directories(draft.parent_path());
    fs::remove(draft);

    if (draft.extension() == ".webp") {
        film(chapter, shot.flags, draft);
    } else {
        photograph(chapter, shot.flags, draft);
        // A palette of 256 colours makes a screenshot a quarter of the size, and it looks the same.
        run_quietly({".book/screen/bin/pngquant", "--speed", "1", "--strip", "--force", "--output",
                     draft.string(), draft.string()});
    }
    return write_file(shot.picture, read_file(draft));
}

}  // namespace seamless::press
