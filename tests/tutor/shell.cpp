#include "tutor/shell.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>

namespace seamless::tutor {

constexpr reproc::milliseconds patience(200'000);

Running::Running(const Words& command, const fs::path& folder) {
    const std::string out = scratch_.path("out");
    const std::string err = scratch_.path("err");
    reproc::options options;
    options.working_directory = folder.c_str();
    options.redirect.in.type = reproc::redirect::discard;
    options.redirect.out.path = out.c_str();
    options.redirect.err.path = err.c_str();
    options.stop.first = {reproc::stop::kill, reproc::infinite};
    REQUIRE_FALSE(process_.start(command, options));
}

bool Running::prints(const std::string& text) {
    constexpr reproc::milliseconds pause(20);
    for (int tries = 0; tries < patience / pause; ++tries) {
        const bool still_running = static_cast<bool>(process_.wait(pause).second);
        const std::size_t at = read_file(scratch_.path("out")).find(text, read_so_far_);
        if (at != std::string::npos) {
            read_so_far_ = at + text.size();
            return true;
        }
        if (!still_running) break;
    }
    UNSCOPED_INFO(read_file(scratch_.path("out")) << read_file(scratch_.path("err")));
    return false;
}

Reply Running::finish() {
    const auto [exit_code, overdue] = process_.wait(patience);
    REQUIRE_FALSE(overdue);
    Reply reply{exit_code, read_file(scratch_.path("out")), read_file(scratch_.path("err"))};
    UNSCOPED_INFO(reply.out << reply.err);
    return reply;
}

std::string output_on_terminal(const Words& command) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE((screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0));
    reproc::options options;
    options.redirect.out.handle = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    reproc::process process;
    REQUIRE_FALSE(process.start(command, options));
    close(options.redirect.out.handle);

    std::string output;
    for (char byte = 0; read(screen, &byte, 1) == 1;) output += byte;
    close(screen);
    return output;
}

}  // namespace seamless::tutor
