// Plays the 2D controllers through random rooms, and lists what goes wrong.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <numeric>

#include "hunt/flat_hunt.hpp"

using namespace seamless;

namespace {

// Plays every other seed, which are all of one kind. Returns whether they pass.
bool hunt_flat(int first, int end) {
    std::array<int, std::size(flat_fault_names)> counts{};
    FlatTally tally;
    int rooms = 0;
    for (int seed = first; seed < end; seed += 2, ++rooms) {
        const FlatRoom room = random_flat_room(seed);
        const auto found = find_flat_fault(room, finished_flat_move, tally);
        if (!found) continue;
        const auto kind = static_cast<std::size_t>(found->fault);
        ++counts[kind];
        fmt::println("Room {} ({} Hz, {}, {} actors): {} {}", seed, room.hz,
                     room.is_still ? "still" : "moving", room.runners.size(),
                     flat_fault_names[kind], found->detail);
    }
    fmt::print("{} {} rooms", rooms, first % 2 == 0 ? "top-down" : "side-on");
    for (std::size_t i = 0; i < counts.size(); ++i) {
        fmt::print(", {} {}", counts[i], flat_fault_names[i]);
    }
    fmt::print("\n");
    // A knife edge is no fault, unless they are common.
    const int knife_edges = counts.back();
    return std::reduce(counts.begin(), counts.end()) == knife_edges &&
           knife_edges <= 1 + rooms / 200;
}

}  // namespace

int main(int argc, char** argv) try {
    CLI::App app{"Hunts for faults in the 2D controllers. See docs/testing.md."};
    int first = 0;
    int rooms = 1000;
    std::string only;
    app.add_option("--first", first, "The seed of the first room")->check(CLI::Range(0, 1 << 30));
    app.add_option("--rooms", rooms, "How many seeds to play")->check(CLI::Range(1, 1 << 29));
    app.add_option("--only", only, "Play only the even seeds, or only the odd ones")
        ->check(CLI::IsMember({"top-down", "side-on"}));
    CLI11_PARSE(app, argc, argv);
    const bool even_pass = only == "side-on" || hunt_flat(first + first % 2, first + rooms);
    const bool odd_pass = only == "top-down" || hunt_flat(first + 1 - first % 2, first + rooms);
    return even_pass && odd_pass ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
