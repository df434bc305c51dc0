#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lessons/sphere/body.hpp"
#include "seamless/character/actor.hpp"
#include "seamless/character/player_settings.hpp"
#include "seamless/world/piece.hpp"
#include "sim/script.hpp"

namespace seamless {

// What a game does to a box while it is played, which no stage file can say. Only the hunt does it.
struct Change {
    Box whole{};       // before any cut, so that all of its parts are treated alike
    int added_at = 0;  // this step, or when the player is next out of the way; 0 is in the level
    int removed_at = most_steps_in_a_run;
    Vec3 sway{0};  // metres, along a curve
    double sway_rate = 0;
    Vec3 turning{0};  // rad/s of each angle of a Rot
};

// A box as a stage file gives it. With a size whose z is 0 it is a plate.
struct CourseBox {
    Vec3 pos{0};
    Vec3 size{1};
    Vec3 rot{0};
    PieceMotion motion{};
    double rounding = 0;
    std::optional<Change> change{};
    std::optional<std::uint64_t> triangles{};  // it is a mesh, cut with this seed
};

// A stage, a script and a length of run, for the controllers of Part III.
struct Course {
    std::vector<CourseBox> boxes{};
    PlayerSettings player{};
    Script script{};
    int steps = 60;
    int hz = 60;
    std::vector<Vec3> companions{};  // where other actors start; only the hunt has them
};

// An actor, as a Path keeps it.
struct Mover {
    Body body;
    bool grounded = false;
    bool wedged = false;
    bool crushed = false;
    double time = 0;
    double climb = 0;
    bool crouching = false;
};

// Entry k is the player after step k.
using Path = std::vector<Mover>;

Piece piece_of(const CourseBox& box);
std::vector<Piece> pieces_of(const Course& course);

Mover mover_of(const Actor& actor, const World& world);

// With the controller as it stands after that chapter. From 17 on, that is the library's.
Path run_course(const Course& course, int chapter = 17);

// The same course with its solid cut into pieces.
Course cut_course(Course course, std::uint64_t seed, int halvings = 4);

// The greatest distance between two paths at the same step. Infinite if either holds a NaN.
double path_deviation(const Path& a, const Path& b);

// The deepest that the player ends any step inside a box, leaving out steps when it is crushed.
double deepest_overlap(const Course& course, const Path& path);

// A stage file, an input script and the flags that play them.
std::string reproduction(const Course& course);

// A closed room full of boxes turned any way, with a random player and random input.
Course random_course(std::uint64_t seed, Vec3 origin = Vec3{0});

// The same room, with lifts and shuttles in it.
Course random_moving_course(std::uint64_t seed);

}  // namespace seamless
