#pragma once

// How a check program ends. A crash ends it by the crash's own signal.
namespace seamless::check_exit {

inline constexpr int passed = 0;
inline constexpr int failed = 1;
inline constexpr int no_checks = 2;
inline constexpr int not_written = 3;
inline constexpr int out_of_time = 4;
inline constexpr int out_of_memory = 5;

}  // namespace seamless::check_exit
