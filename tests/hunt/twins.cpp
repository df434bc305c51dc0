#include "hunt/twins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "support/dice.hpp"

namespace seamless {

namespace {

// The first step at which two paths differ by a thousandth of a millimetre, or 0.
int parting_step(const Path& a, const Path& b) {
    for (int step = 1; step < std::ssize(a); ++step) {
        const double gap = distance(a[step].body.position, b[step].body.position);
        if (!(gap <= 1e-6) || a[step].crushed != b[step].crushed) return step;
    }
    return 0;
}

// Cutting a box rounds its numbers afresh. So does this, with no cut: it moves each box by the last
// digit or two of a double. If that parts the paths too, then no seam was felt.
bool has_knife_edge(const Course& course, const Path& path, const Stepper& controller) {
    const double rounding =
        2 * std::numeric_limits<double>::epsilon() * (10 + length(course.player.start));
    Dice dice(1);
    for (int attempt = 0; attempt < 200; ++attempt) {
        Course nudged = course;
        for (CourseBox& box : nudged.boxes) box.pos += dice.vector(-rounding, rounding);
        if (parting_step(path, play_game(nudged, controller)) > 0) return true;
    }
    return false;
}

}  // namespace

Course twin_of(const Room& room) {
    Course twin = room.course;
    twin.boxes.clear();
    for (const CourseBox& box : room.course.boxes) {
        const auto seed = std::bit_cast<std::uint64_t>(box.pos.x + 3 * box.pos.z + box.size.y);
        if (room.has_mesh_twin && box.rounding == 0 &&
            seed % 7 != 0) {  // a few stay boxes, to be joined to
            twin.boxes.push_back(box);
            twin.boxes.back().triangles = seed;
            continue;
        }
        const auto parts = cut_course({.boxes = {box}}, seed).boxes;
        twin.boxes.insert(twin.boxes.end(), parts.begin(), parts.end());
    }
    return twin;
}

std::optional<Finding> compare_twins(const Room& room, Path path, const Stepper& controller) {
    // A mesh is hollow, so once one has gone through the player, it is rightly not a box.
    const auto crushed = std::ranges::find_if(path, &Mover::crushed);
    if (room.has_mesh_twin && crushed != path.end()) path.erase(crushed + 1, path.end());

    const Path twin = play_game(twin_of(room), controller);
    const int step = parting_step(path, twin);
    if (step == 0) return std::nullopt;
    return Finding{has_knife_edge(room.course, path, controller) ? Fault::KnifeEdge : Fault::Seam,
                   fmt::format("twins part at step {}, and by {} m at most", step,
                               path_deviation(path, twin))};
}

}  // namespace seamless
