#include "lessons/swept/first_hit.hpp"
#include "lessons/swept/against_piece.hpp"

namespace seamless::lessons {

[[gnu::flatten]]  // see against_piece.cpp
// [first_hit]
std::optional<double> first_hit(Nearby& nearby, const Sphere& sphere, Vec3 motion,
                                const Part<time_to_reach>& solve) {
    ++nearby.report.sweeps;
    std::optional<double> first;
    nearby.for_each(sphere, motion, [&](const Box& box, const Piece&) {
        const auto time = sweep_against(nearby, sphere, motion, box, solve);
        if (time && (!first || *time < *first)) first = time;
    });
    return first;
}
// [/first_hit]

}  // namespace seamless::lessons
