#include "toolbox/child.hpp"

#include <reproc/drain.h>

#include <cerrno>
#include <system_error>

namespace seamless {

Child::Child(const Words& command, const reproc_options& options) {
    const int result = reproc_start(process_.get(), argv_of(command).data(), options);
    if (result < 0) {
        throw std::system_error(-result, std::generic_category(), "cannot run " + command.front());
    }
}

void Child::drain(OnOutput on_output, OnOutput on_error) {
    const auto pass_on = [](REPROC_STREAM, const uint8_t* bytes, size_t size, void* to) {
        (*static_cast<OnOutput*>(to))(std::string(bytes, bytes + size));
        return 0;
    };
    // Ctrl-Z and fg interrupt the reading.
    while (reproc_drain(process_.get(), {pass_on, &on_output}, {pass_on, &on_error}) == -EINTR) {
    }
}

std::optional<int> Child::wait(int milliseconds) {
    const int exit_code = reproc_wait(process_.get(), milliseconds);
    if (exit_code < 0) return std::nullopt;
    return exit_code;
}

std::vector<const char*> argv_of(const Words& command) {
    std::vector<const char*> argv(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].c_str();
    return argv;
}

}  // namespace seamless
