#include "tutor/build.hpp"

#include <cstdlib>
#include <utility>

#include "toolbox/process.hpp"
#include "tutor/advice.hpp"
#include "tutor/layout.hpp"
#include "tutor/lock.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

// Ninja goes by dates, and would miss an older file that was moved into the place of the reader's.
static void forget_if_changed(const Checkout& checkout, const fs::path& file,
                              const std::string& target, const fs::path& notes) {
    const std::string text = read_file(file);
    const fs::path last_seen = notes / "last_built.txt";
    if (text == read_file(last_seen)) return;
    fs::remove(checkout.build() / "CMakeFiles" / (target + ".dir") /
               file.lexically_relative(checkout.root).concat(".o"));
    write_file(last_seen, text);
}

static void forget_changed_exercises(const Checkout& checkout) {
    for (const Chapter& chapter : checkout.chapters) {
        forget_if_changed(checkout, chapter.readers_file(), chapter.id + "_exercise",
                          checkout.notes(chapter));
        if (!chapter.growth) continue;
        forget_if_changed(checkout, chapter.growing_file(), chapter.growth->name(),
                          checkout.notes(*chapter.growth));
    }
}

void build(const Checkout& checkout, const Words& targets, const std::string& what) {
    const Lock lock(checkout.build() / ".lock", "Waiting for another ./book to finish building...");
    forget_changed_exercises(checkout);
    build_in(checkout.build(), targets, what, checkout.root);
}

void build_in(const fs::path& folder, const Words& targets, const std::string& what,
              const fs::path& root) {
    Words command = {"cmake", "-E",      "env",           "NINJA_STATUS=[%f/%t] ",
                     "cmake", "--build", folder.string(), "--target"};
    command.insert(command.end(), targets.begin(), targets.end());
    command.insert(command.end(), {"--", "-k", "0"});

    StatusLine status;
    std::string messages;
    Words failed;
    bool compiling = false;
    bool command_line_is_next = false;
    const int exit_code = run_by_line(command, [&](const std::string& line) {
        const std::size_t done = std::strtoul(between(line, "[", "/").c_str(), nullptr, 10);
        const std::size_t total = std::strtoul(between(line, "/", "] ").c_str(), nullptr, 10);
        if (std::exchange(command_line_is_next, false)) return;
        if (line.starts_with('[') && total > 0) {
            if (contains(line, "] Re-")) return;  // CMake, looking for new files
            if (!std::exchange(compiling, true)) messages.clear();
            status.show_progress("Building " + what, done, total);
        } else if (line.starts_with("FAILED: ")) {
            failed.push_back(line);
            command_line_is_next = true;
        } else if (!line.starts_with("-- ") && !line.starts_with("ninja: build stopped")) {
            messages += line + "\n";
        }
    });
    if (exit_code == 0) return;

    messages = replaced(messages, (root / "").string(), "");
    throw BuildFailure(what, first_lines(with_namespace_as_written(messages), 30), failed);
}

void install_environment(const Checkout& checkout, const std::string& name) {
    if (run_by_line({(checkout.root / "book").string(), "setup", name}, remark) != 0) {
        throw std::runtime_error("could not install .book/" + name + ".");
    }
}

}  // namespace seamless::tutor
