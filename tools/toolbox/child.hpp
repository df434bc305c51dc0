#pragma once

#include <reproc/reproc.h>

#include <functional>
#include <memory>
#include <optional>

#include "toolbox/text.hpp"

namespace seamless {

// A program that we have started. This uses reproc's C interface, which suits any C++ library.
class Child {
public:
    // Throws std::system_error if it cannot be started. `options.stop` is done on destruction.
    Child(const Words& command, const reproc_options& options);

    // Passes on what it writes to its pipes, until they close or its deadline comes.
    using OnOutput = std::function<void(const std::string&)>;
    void drain(OnOutput on_output, OnOutput on_error);

    // Its exit code, or nothing if it is still running.
    std::optional<int> wait(int milliseconds);

private:
    std::unique_ptr<reproc_t, decltype(&reproc_destroy)> process_{reproc_new(), reproc_destroy};
};

// A command as C takes it, ending in a null pointer.
std::vector<const char*> argv_of(const Words& command);

}  // namespace seamless
