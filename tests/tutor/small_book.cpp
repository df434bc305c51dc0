#include "tutor/small_book.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <fstream>
#include <map>

namespace seamless::tutor {
namespace {

const char* const project_file = R"(
cmake_minimum_required(VERSION 3.28)
project(SmallBook LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(SEAMLESS_FAST_BUILD OFF)
find_package(Catch2 3 REQUIRED)
find_package(fmt REQUIRED)

add_library(seamless::sim INTERFACE IMPORTED)
target_include_directories(seamless::sim INTERFACE "${REAL_BOOK}/common" "${PROJECT_SOURCE_DIR}/common")
add_library(seamless::core ALIAS seamless::sim)
add_library(seamless::back_end INTERFACE IMPORTED)
add_library(check_runner STATIC IMPORTED)
set_target_properties(check_runner PROPERTIES IMPORTED_LOCATION "${CHECK_RUNNER}")

include("${REAL_BOOK}/cmake/Targets.cmake")
include("${REAL_BOOK}/cmake/Chapters.cmake")
include("${REAL_BOOK}/cmake/CheckKit.cmake")
foreach(chapter IN LISTS SEAMLESS_CHAPTERS)
  string(SUBSTRING ${chapter} 0 2 number)
  seamless_chapter_objects(ch${number}_checks ${chapter} tests/exercises/ch${number}_checks.cpp)
  target_link_libraries(ch${number}_checks PRIVATE Catch2::Catch2)
endforeach()
if(TARGET my_controller)
  seamless_chapter_objects(my_controller_checks . tests/exercises/my_controller_checks.cpp)
  target_link_libraries(my_controller_checks PRIVATE Catch2::Catch2)
endif()
seamless_check_kits(check_runner Catch2::Catch2 fmt::fmt)

file(COPY press DESTINATION tools FILE_PERMISSIONS OWNER_READ OWNER_EXECUTE)
add_custom_target(press)
add_custom_target(all_tests COMMAND "${CMAKE_COMMAND}" -E touch tests_built)
enable_testing()
add_test(NAME built COMMAND "${CMAKE_COMMAND}" -E cat tests_built)
add_test(NAME failing COMMAND "${CMAKE_COMMAND}" -E false)
)";

const char* const presets_file = R"({
  "version": 6,
  "configurePresets": [{"name": "default", "binaryDir": "${sourceDir}/build"}],
  "testPresets": [{"name": "default", "configurePreset": "default"}]
})";

// Stands in for the launcher, the press and the benchmark.
const char* const echo_program = "#!/bin/sh\necho \"${0##*/} $* in $(pwd -P)\"\n";

const char* const sums_checks = R"(
TEST_CASE("two and three make five", "[add]") {
    const int a = 2, b = 3;
    CAPTURE(a, b);
    if (add(a, b) != 5) FAIL("got:      " << add(a, b) << "\nexpected: 5");
}
TEST_CASE("zero adds nothing", "[add]") { REQUIRE(add(4, 0) == 4); }
TEST_CASE("opposites cancel", "[add]") { REQUIRE(add(4, -4) == 0); }
TEST_CASE("twice four is eight", "[twice]") { REQUIRE(twice(4) == 8); }
)";

const char* const signs_checks = R"(
TEST_CASE("four becomes minus four", "[negate]") { REQUIRE(negate(4) == -4); }
)";

const char* const controller_checks = R"(
#include <catch2/catch_test_macros.hpp>
#include "sim/not_written.hpp"
namespace seamless::my_controller { void move_and_slide(int& x); }
namespace seamless { void move_character(int& x) { x += x < 5; } }
static int after_a_step(int x) {
    int in_the_open = 0;
    seamless::my_controller::move_and_slide(in_the_open);
    if (in_the_open == 0) throw seamless::NotWritten("controller");
    seamless::my_controller::move_and_slide(x);
    return x;
}
TEST_CASE("it walks", "[chapter1][chapter2]") { REQUIRE(after_a_step(1) == 2); }
TEST_CASE("it stops at the wall", "[chapter2]") { REQUIRE(after_a_step(5) == 5); }
)";

const char* const controller_program = R"(
#include <stdio.h>
namespace seamless::my_controller { void move_and_slide(int& x); }
int main() { int x = 0; seamless::my_controller::move_and_slide(x); printf("at %d\n", x); }
)";

std::string hints_for(const std::string& exercise) {
    std::string text = "## " + exercise + "\n\n";
    for (const char* const strength : {"gentle ", "firmer ", "blunt "}) {
        text += "<details><summary>Hint</summary>\n\n";
        text += strength + exercise + "\n\n</details>\n";
    }
    return text;
}

std::string program_that_prints(const std::string& call) {
    return "#include <stdio.h>\n#include <unistd.h>\n#include \"exercise.hpp\"\n"
           "int main(int argc, char** argv) {\n"
           "    try { printf(\"answer %d\\n\", " +
           call +
           "); } catch (...) { puts(\"unwritten\"); }\n"
           "    printf(\"in %s with %s\\n\", getcwd(nullptr, 0), argv[argc - 1]);\n"
           "    return 7;\n}\n";
}

Words configuring_tools() {
    return lines_of(read_file(built_file("tests/small_book_tools.txt")));
}

void add_growing_file(const fs::path& root) {
    for (const std::string chapter : {"03_runs", "04_plain"}) {
        fs::copy(root / "chapters/02_signs", root / "chapters" / chapter);
        const std::string stem = "tests/exercises/ch" + chapter.substr(0, 2);
        write_file(root / (stem + "_answers.cpp"), "");
        fs::copy(root / "tests/exercises/ch02_checks.cpp", root / (stem + "_checks.cpp"));
    }
    const std::pair<const char*, std::string> files[] = {
        {"chapters/growing.txt",
         "my_controller.cpp 0 common/lessons/starter.cpp\n"
         "my_controller.cpp 1 common/lessons/after_01.cpp\n"
         "my_controller.cpp 2 common/lessons/after_02.cpp\n"
         "my_controller.cpp 3\n"},
        {"common/lessons/starter.cpp", controller_with("")},
        {"common/lessons/after_01.cpp", controller_with(walks)},
        {"common/lessons/after_02.cpp", "// [all]\n" + controller_with(stops) + "// [/all]\n"},
        {"tests/exercises/my_controller_checks.cpp", controller_checks},
        {"chapters/01_sums/hints.md", hints_for("add") + hints_for("controller")},
        {"chapters/03_runs/main.cpp", controller_program},
    };
    for (const auto& [name, text] : files) write_file(root / name, text);
}

fs::path make_small_book(bool growing) {
    static const Scratch scratch;
    const fs::path root = fs::weakly_canonical(scratch.path(growing ? "育つ book" : "小さな book"));
    const std::string includes =
        "#include <catch2/catch_test_macros.hpp>\n#include \"exercise.hpp\"\n";
    const std::pair<const char*, std::string> files[] = {
        {"CMakeLists.txt", project_file},
        {"CMakePresets.json", presets_file},
        {"book", echo_program},
        {"press", echo_program},
        {"bench/run", echo_program},
        {"common/seamless/shapes/half.hpp", "inline int half(int a) { return a / 2; }\n"},
        {"tests/exercises/ch01_answers.cpp", ""},
        {"tests/exercises/ch02_answers.cpp", ""},
        {"tests/exercises/ch01_checks.cpp", includes + sums_checks},
        {"tests/exercises/ch02_checks.cpp", includes + signs_checks},
        {"chapters/01_sums/exercise.hpp", "int add(int a, int b);\nint twice(int a);\n"},
        {"chapters/01_sums/starter.cpp", sums_with(unwritten_add, unwritten_twice)},
        {"chapters/01_sums/main.cpp", program_that_prints("add(2, 3)")},
        {"chapters/01_sums/hints.md", hints_for("add") + hints_for("twice")},
        {"chapters/02_signs/exercise.hpp", "int negate(int a);\n"},
        {"chapters/02_signs/starter.cpp", signs_with("throw NotWritten(\"negate\");")},
        {"chapters/02_signs/main.cpp", program_that_prints("negate(2)")},
        {"common/maths/sums.cpp",
         "// [add]\nthe book's add\n// [/add]\n// [twice]\nthe book's twice\n// [/twice]\n"},
    };
    for (const auto& [name, text] : files) write_file(root / name, text);
    if (growing) add_growing_file(root);
    fs::permissions(root / "book", fs::perms::owner_all);
    fs::permissions(root / "bench/run", fs::perms::owner_all);

    Words configure = configuring_tools();
    configure.insert(configure.end(), {"-S", ".", "-B", "build"});
    REQUIRE(run_in(root, configure).exit_code == 0);
    return root;
}

const std::string exercise_head =
    "#include \"exercise.hpp\"\n#include \"sim/not_written.hpp\"\n"
    "#include <stdio.h>\n#include <stdlib.h>\nusing seamless::NotWritten;\n";

}  // namespace

std::string sums_with(const std::string& add, const std::string& twice) {
    return exercise_head + "int add(int a, int b) { " + add + " }\nint twice(int a) { " + twice +
           " }\n";
}

std::string signs_with(const std::string& negate) {
    return exercise_head + "int negate(int a) { " + negate + " }\n";
}

std::string controller_with(const std::string& body) {
    return "namespace seamless::controller {\nvoid move_and_slide(int& x) { " + body + " }\n}\n";
}

SmallBook::SmallBook(bool growing) {
    static std::map<bool, fs::path> shared;
    if (!shared.contains(growing)) shared.emplace(growing, make_small_book(growing));
    root_ = shared.at(growing);
    fs::remove_all(root_ / "build" / "exercises");
    for (const fs::path& chapter : entries_of(root_ / "chapters")) {
        if (chapter.filename().string().starts_with("my_")) fs::remove(chapter);
        for (const fs::path& file : entries_of(chapter)) {
            const std::string name = file.filename().string();
            const bool is_readers = name.starts_with("exercise.") || name == "my_tests.cpp";
            if (is_readers && name != "exercise.hpp") fs::remove(file);
        }
    }
}

Words SmallBook::command(const Words& arguments) const {
    const std::string tools = fs::path(configuring_tools().front()).parent_path().string();
    Words words = {"env", "PATH=" + tools + ":" + std::getenv("PATH"), built_file("tools/tutor"),
                   root_.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

Outcome SmallBook::book_with_full_disk(const Words& arguments) const {
    REQUIRE(run_in(root_, {"cmake", "--build", "build", "-t", "ch01_check_kit"}).exit_code == 0);
    const fs::path file = path("build/check_kits/ch01/link.txt");
    const std::string linker = read_file(file);
    write_file(file, "sh\n-c\necho 'ld: final link failed: No space left on device'; exit 1\n");
    Outcome outcome = book(arguments);
    write_file(file, linker);
    return outcome;
}

void SmallBook::save_sums(const std::string& add, const std::string& twice) const {
    // In place, as some editors save.
    std::ofstream(path(sums_file)) << sums_with(add, twice);
}

}  // namespace seamless::tutor
