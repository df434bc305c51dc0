#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace seamless::press {

// Runs a program, with no shell, and waits for it. What it prints is kept back unless it fails
// or runs out of time, and then it is in the message of the std::runtime_error that is thrown.
void run_quietly(const std::vector<std::string>& command,
                 std::chrono::minutes limit = std::chrono::minutes(10));

}  // namespace seamless::press
