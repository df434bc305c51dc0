#pragma once

#include "support/running.hpp"

namespace seamless::tutor {

// A checkout of two tiny chapters, built by the real CMake files and checked by the real runner:
//
//   01_sums    add(a, b) and twice(a)
//   02_signs   negate(a)
//
// Each chapter's program prints its first function's answer and its folder, and exits with 7.
// The tests share one build of it. Each SmallBook starts with none of a reader's files.
class SmallBook {
public:
    explicit SmallBook(bool growing = false);

    fs::path path(const std::string& name) const { return root_ / name; }
    Words command(const Words& arguments) const;
    Outcome book(const Words& arguments) const { return run_in(root_, command(arguments)); }

    // With a linker that finds the disk full, in chapter 1.
    Outcome book_with_full_disk(const Words& arguments) const;

    // Writes chapter 1's exercise.cpp.
    void save_sums(const std::string& add, const std::string& twice) const;

private:
    fs::path root_;
};

// The same, with a my_controller.cpp that walks after chapter 1 and stops at a wall after
// chapter 2. 03_runs only runs it, and prints where one step from 0 ends. 04_plain has nothing to
// do with it.
struct GrowingBook : SmallBook {
    GrowingBook() : SmallBook(true) {}
};

inline const std::string controller_file = "chapters/my_controller.cpp";
inline const std::string sums_file = "chapters/01_sums/exercise.cpp";
inline const std::string signs_file = "chapters/02_signs/exercise.cpp";

inline const std::string right_add = "return a + b;";
inline const std::string right_twice = "return add(a, a);";
inline const std::string unwritten_add = "throw NotWritten(\"add\");";
inline const std::string unwritten_twice = "throw NotWritten(\"twice\");";
inline const std::string walks = "x += 1;";
inline const std::string stops = "if (x < 5) x += 1;";

// The text of a reader's file whose functions have these bodies.
std::string sums_with(const std::string& add, const std::string& twice);
std::string signs_with(const std::string& negate);
std::string controller_with(const std::string& body);

}  // namespace seamless::tutor
