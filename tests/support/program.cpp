#include "support/program.hpp"

#include <reproc++/run.hpp>

#include <algorithm>
#include <filesystem>

#include "support/scratch.hpp"

namespace seamless {

Outcome run_program(const Words& command, const std::map<std::string, std::string>& variables) {
    reproc::options options;
    options.working_directory = SEAMLESS_SOURCE_DIR;
    options.env.extra = variables;
    options.redirect.err.type = reproc::redirect::pipe;
    options.deadline = reproc::milliseconds(60'000);
    options.stop = {
        {reproc::stop::wait, reproc::deadline}, {reproc::stop::kill, reproc::infinite}, {}};

    Outcome outcome;
    const auto [status, error] = reproc::run(command, options, reproc::sink::string(outcome.out),
                                             reproc::sink::string(outcome.err));
    if (error) throw std::system_error(error, command.front());
    outcome.exit_code = status;
    return outcome;
}

std::string ChapterFiles::program() const {
    return built_file("pristine/ch" + folder);
}

std::vector<ChapterFiles> all_chapters() {
    std::vector<ChapterFiles> chapters;
    for (const auto& entry : std::filesystem::directory_iterator(source_file("chapters"))) {
        if (exists(entry.path() / "main.cpp"))
            chapters.push_back({entry.path().filename().string()});
    }
    std::ranges::sort(chapters, {}, &ChapterFiles::folder);
    return chapters;
}

}  // namespace seamless
