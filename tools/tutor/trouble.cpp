#include "tutor/trouble.hpp"

#include <csignal>
#include <stdexcept>

namespace seamless::tutor {

static void require_uninterrupted(const Ending& ending) {
    for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
        if (ending.exit_code == 128 + signal) throw std::runtime_error("It was interrupted.");
    }
}

// The shell, or the system's loader, ends so when it cannot start a program.
static void require_started(const Ending& ending) {
    if (ending.exit_code != 126 && ending.exit_code != 127) return;
    if (contains(ending.output, "sh: ") || contains(ending.output, "loading shared libraries")) {
        throw std::runtime_error(lines_of(ending.output).front());
    }
}

void require_compiler_ran(const Ending& ending) {
    if (ending.exit_code == 0) return;
    require_uninterrupted(ending);
    require_started(ending);
    for (const std::string& line : lines_of(ending.output)) {
        if (contains(line, " | ")) continue;  // a quotation of the reader's code
        for (const char* sign :
             {"No space left on device", "Disk quota exceeded", "Read-only file system",
              "Input/output error", "Too many open files", "Resource temporarily unavailable",
              "signal terminated program", "terminated with signal 9"}) {
            if (!contains(line, sign) || contains(line, "limit exceeded")) continue;
            throw std::runtime_error("The compiler could not work: " + line);
        }
    }
}

void require_checks_ran(const Ending& ending) {
    require_uninterrupted(ending);
    require_started(ending);
}

}  // namespace seamless::tutor
