// Chapter 23's crowd is the one scene whose history does not hold a copy of every step.

#include <catch2/catch_test_macros.hpp>

#include <filesystem>
#include <map>

#include "seamless/stage/text.hpp"
#include "support/scratch.hpp"
#include "window/live_window.hpp"

using namespace seamless;

TEST_CASE("a crowd that is rewound takes the same steps again") {
    const Scratch scratch;
    const std::string trace = scratch.path("crowd.csv");
    LiveWindow window("23_grids", {"--code", "reference", "--set", "discs=2000", "--trace", trace});
    const auto rows = [&] {
        return std::filesystem::exists(trace) ? lines_of(read_text_file(trace)) : Words{};
    };
    const auto steps_taken_twice = [&] {
        std::map<std::string, int> times;
        int count = 0;
        for (const std::string& row : rows()) count += ++times[row] == 2 ? 1 : 0;
        return count;
    };
    REQUIRE(eventually([&] { return rows().size() > 30; }));

    // Further back than the last copy of the discs.
    window.xdotool({"key", "--repeat", "15", "--delay", "60", "comma"});
    window.xdotool({"key", "p"});
    CHECK(eventually([&] { return steps_taken_twice() >= 13; }));
    window.close();

    std::map<std::string, std::string> first_time;
    for (const std::string& row : rows()) {
        CHECK(first_time.emplace(split(row, ',').front(), row).first->second == row);
    }
}
