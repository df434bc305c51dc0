// Plays the finished controller through random rooms, and lists what goes wrong.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <numeric>

#include "hunt/shrink.hpp"
#include "hunt/twins.hpp"

using namespace seamless;

namespace {

const Stepper finished = walk_actor;

void print_shrunk(const Room& room, Fault fault) {
    const Room small = shrink(room, fault, finished);
    if (const auto found = find_fault(small, finished)) fmt::println("Shrunk: {}", found->detail);
    fmt::println("{}", reproduction(small.course));
    if (fault >= Fault::Seam) fmt::println("Its twin:\n{}", reproduction(twin_of(small)));
}

int hunt(int first, int rooms, bool shrinking) {
    std::array<int, std::size(fault_names)> counts{};
    for (int seed = first; seed < first + rooms; ++seed) {
        const Room room = random_room(seed);
        const auto found = find_fault(room, finished);
        if (!found) continue;
        const auto kind = static_cast<std::size_t>(found->fault);
        ++counts[kind];
        fmt::println("Room {}, at {} Hz: {}: {}", seed, room.course.hz, fault_names[kind],
                     found->detail);
        if (shrinking) print_shrunk(room, found->fault);
    }
    fmt::print("{} rooms", rooms);
    for (std::size_t i = 0; i < counts.size(); ++i)
        fmt::print(", {} {}", counts[i], fault_names[i]);
    fmt::print("\n");
    // A knife edge is no fault, unless they are common.
    const int knife_edges = counts.back();
    const int faults = std::reduce(counts.begin(), counts.end()) - knife_edges;
    return faults == 0 && knife_edges <= 1 + rooms / 5000 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
    CLI::App app{"Hunts for faults in the controller. See docs/testing.md."};
    int first = 1;
    int rooms = 1000;
    bool shrinking = false;
    app.add_option("--first", first, "The seed of the first room")->check(CLI::Range(0, 1 << 30));
    app.add_option("--rooms", rooms, "How many rooms to play")->check(CLI::Range(1, 1 << 29));
    app.add_flag("--shrink", shrinking, "Print each fault as a small stage and script");
    CLI11_PARSE(app, argc, argv);
    return hunt(first, rooms, shrinking);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
