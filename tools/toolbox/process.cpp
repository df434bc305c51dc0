#include "toolbox/process.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "toolbox/child.hpp"

namespace seamless {

static Ending run_child(const Words& command, reproc_options options,
                        const Child::OnOutput& on_output, const Child::OnOutput& on_error = {}) {
    options.redirect.in.type = REPROC_REDIRECT_DISCARD;
    options.redirect.err.type = on_error ? REPROC_REDIRECT_PIPE : REPROC_REDIRECT_STDOUT;
    options.stop.first = {REPROC_STOP_TERMINATE, 1000};
    options.stop.second = {REPROC_STOP_KILL, REPROC_INFINITE};
    Child child(command, options);
    child.drain(on_output, on_error ? on_error : on_output);
    const std::optional<int> exit_code = child.wait(REPROC_DEADLINE);
    return {exit_code.value_or(-1), !exit_code, ""};
}

Ending run_limited(const Words& command, const fs::path& folder, const Limits& limits) {
    // The system enforces these, so they hold for the program's children too, and if we are killed.
    // macOS refuses the limit on memory.
    const std::string script =
        "exec 3>&2 2>&1; ulimit -c 0; ulimit -S -t $1; ulimit -H -t $(($1 + 1)); "
        "ulimit -v $(($2 * 1024)) 2>&-; ulimit -f $(($3 * 2048)); trap '' XFSZ; "
        "shift 3; exec \"$@\"";
    Words limited = {"/bin/sh",
                     "-c",
                     script,
                     "sh",
                     std::to_string(limits.processor_seconds),
                     std::to_string(limits.megabytes),
                     std::to_string(limits.file_megabytes)};
    limited.insert(limited.end(), command.begin(), command.end());

    reproc_options options{};
    options.working_directory = folder.c_str();
    options.deadline = limits.clock_seconds * 1000;

    const auto keep_start_in = [](std::string& kept) {
        return [&kept](const std::string& more) {
            if (kept.size() < 65536) kept += more;
        };
    };
    std::string output;
    std::string report;
    Ending ending = run_child(limited, options, keep_start_in(output), keep_start_in(report));
    ending.output = output;
    ending.report = report;
    return ending;
}

int run_by_line(const Words& command, const std::function<void(const std::string&)>& on_line) {
    std::string pending;
    const Ending ending = run_child(command, {}, [&](const std::string& more) {
        pending += more;
        const std::size_t whole_lines = pending.rfind('\n') + 1;
        for (const std::string& line : lines_of(pending.substr(0, whole_lines))) on_line(line);
        pending.erase(0, whole_lines);
    });
    if (!pending.empty()) on_line(pending);
    return ending.exit_code;
}

void run_quietly(const Words& command) {
    reproc_options options{};
    options.deadline = 10 * 60 * 1000;
    std::string output;
    const Ending ending =
        run_child(command, options, [&](const std::string& more) { output += more; });
    if (!ending.overdue && ending.exit_code == 0) return;
    const std::string cause =
        ending.overdue ? "out of time" : "exit status " + std::to_string(ending.exit_code);
    throw std::runtime_error("this failed (" + cause + "): " + joined(command, " ") + "\n" +
                             output);
}

bool leave_running(const Words& command) {
    reproc_options options{};
    options.redirect.discard = true;
    // With no way of stopping given, reproc would wait for it to end.
    options.stop.first = {REPROC_STOP_WAIT, 500};
    try {
        const Child child(command, options);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void hand_over(const Words& command) {
    execvp(command.front().c_str(), const_cast<char* const*>(argv_of(command).data()));
    throw std::system_error(errno, std::generic_category(), "cannot run " + command.front());
}

}  // namespace seamless
