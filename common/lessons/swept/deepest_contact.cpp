#include "lessons/swept/deepest_contact.hpp"
#include "lessons/swept/against_piece.hpp"
#include "lessons/swept/nearby.hpp"
#include "lessons/swept/outranks.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

namespace {

// How far contact_below looks, in radii. Too low, and a sphere rolling over an edge loses the
// ground. Too high, and it can jump again before it has landed.
constexpr double ground_probe = 1e-3;

void report_loser(StepReport& report, const Contact& loser) {
    if (loser.depth > touch_tolerance) report.discarded.add(loser);
}

}  // namespace

// [deepest_contact]
std::optional<SolidContact> deepest_contact(Nearby& nearby, const Sphere& sphere) {
    ++nearby.report.iterations;
    std::optional<SolidContact> deepest;
    nearby.for_each(sphere, [&](const Box& box, const Piece& piece) {
        const auto contact = contact_with(nearby, sphere, box, piece);
        if (!contact) return;
        const bool wins = !deepest || outranks(*contact, *deepest);
        if (deepest) report_loser(nearby.report, wins ? *deepest : *contact);
        if (wins) deepest = contact;
    });
    return deepest;
}
// [/deepest_contact]

// [contact_below]
std::optional<SolidContact> contact_below(Nearby& nearby, const Sphere& sphere) {
    return deepest_contact(nearby,
                           {sphere.centre - ground_probe * sphere.radius * up, sphere.radius});
}
// [/contact_below]

}  // namespace seamless::lessons
