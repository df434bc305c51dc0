#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace seamless {

// "file:line: message", the form that editors can jump to.
inline std::string located(const std::string& file, int line, const std::string& message) {
    return file + ":" + std::to_string(line) + ": " + message;
}

// A fault in a file or a flag that the user gave us. The message is ready to print.
class InputError : public std::runtime_error {
public:
    InputError(const std::string& file_or_flag, const std::string& message)
        : std::runtime_error(file_or_flag + ": " + message) {}
    InputError(const std::string& file, int line, const std::string& message)
        : std::runtime_error(located(file, line, message)) {}
};

// Adds to a file's warnings, unless there are too many already for anyone to read.
inline void add_warning(std::vector<std::string>& warnings, const std::string& file,
                        std::string warning) {
    constexpr std::size_t most = 100;
    if (warnings.size() < most) {
        warnings.push_back(std::move(warning));
    } else if (warnings.size() == most) {
        warnings.push_back(file + ": there are more warnings than these 100");
    }
}

}  // namespace seamless
