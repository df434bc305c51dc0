#include "exercise.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "mistake.hpp"

namespace exercise {

// Pushes out of each contact as it comes, and forgets the ones before.
static Clearance one_at_a_time(Nearby& nearby, const Sphere& sphere, int rounds) {
    Clearance clear{sphere.centre};
    for (int round = 0; round < rounds; ++round) {
        const auto contact = deepest_contact(nearby, {clear.centre, sphere.radius});
        if (!contact || contact->depth <= 2 * touch_tolerance) break;
        clear.centre += contact->depth * contact->normal;
        clear.planes.add({contact->normal, contact->depth});
    }
    return clear;
}

std::optional<Clearance> push_clear(Nearby& nearby, const Sphere& sphere) {
    if (mistake("push_clear", "asks only once")) return one_at_a_time(nearby, sphere, 1);
    if (mistake("push_clear", "obeys one plane at a time")) return one_at_a_time(nearby, sphere, 8);
    const auto clear = seamless::push_clear(nearby, sphere);
    if (mistake("push_clear", "returns no planes") && clear) return Clearance{clear->centre};
    if (mistake("push_clear", "never gives up") && !clear) return Clearance{sphere.centre};
    return clear;
}

int count_substeps(double distance, double radius) {
    const double halves = std::min(distance / (radius / 2), 64.0);
    if (mistake("count_substeps", "uses the whole radius")) {
        return seamless::count_substeps(distance, 2 * radius);
    }
    if (mistake("count_substeps", "rounds down")) return std::max(static_cast<int>(halves), 1);
    if (mistake("count_substeps", "allows no leeway")) {
        return std::max(static_cast<int>(std::ceil(halves)), 1);
    }
    if (mistake("count_substeps", "gives 0 for no move") && distance == 0) return 0;
    return seamless::count_substeps(distance, radius);
}

Vec3 without_launch(Vec3 before, Vec3 after) {
    if (mistake("without_launch", "forbids every rise")) {
        return {after.x, std::min(after.y, 0.0), after.z};
    }
    if (mistake("without_launch", "never lets a fall stop")) {
        return {after.x, std::min(after.y, before.y), after.z};
    }
    if (mistake("without_launch", "lets a jump gain speed") && before.y > 0) return after;
    return seamless::without_launch(before, after);
}

}  // namespace exercise
