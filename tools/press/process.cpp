#include "process.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <reproc++/drain.hpp>
#include <reproc++/run.hpp>
#include <stdexcept>

namespace seamless::press {

void run_quietly(const std::vector<std::string>& command, std::chrono::minutes limit) {
    reproc::options options;
    options.redirect.err.type = reproc::redirect::pipe;
    options.deadline = limit;
    options.stop = {{reproc::stop::wait, reproc::deadline},
                    {reproc::stop::terminate, reproc::milliseconds(2000)},
                    {reproc::stop::kill, reproc::infinite}};

    std::string output;
    reproc::sink::string sink(output);
    const auto [status, error] = reproc::run(command, options, sink, sink);
    if (!error && status == 0) return;
    const std::string cause = error ? error.message() : fmt::format("exit status {}", status);
    throw std::runtime_error(
        fmt::format("this failed ({}): {}\n{}", cause, fmt::join(command, " "), output));
}

}  // namespace seamless::press
