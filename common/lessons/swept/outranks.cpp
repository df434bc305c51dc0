#include <tuple>

#include "lessons/swept/outranks.hpp"

namespace seamless::lessons {

namespace {

// Depths closer than this, in metres, are a tie. Too low, and far from the origin rounding lets a
// buried edge beat the face beside it. Too high, and a face beats an edge that really is deeper.
constexpr double tie_tolerance = 1e-9;

// [contact_rank]
// The depth, plus bonuses too small to settle anything but a tie. A face beats an edge, and an
// edge a corner. Then a platform beats a floor that it is flush with. Then a fixed, lopsided
// direction chooses between mirror images, such as the two sides of a groove.
double contact_rank(const SolidContact& contact) {
    constexpr Vec3 lopsided{0.03, 0.09, 0.05};
    const double flatness = 3 - static_cast<int>(contact.feature);
    const double platform = moves(*contact.piece) ? 0.5 : 0;
    return contact.depth + tie_tolerance * (flatness + platform + dot(contact.normal, lopsided));
}
// [/contact_rank]

}  // namespace

// Even equal ranks are settled without regard to which contact was found first.
bool outranks(const SolidContact& a, const SolidContact& b) {
    const auto key = [](const SolidContact& c) {
        return std::tuple{contact_rank(c), c.normal.y, c.normal.x,
                          c.normal.z,      c.depth,    c.piece->id};
    };
    return key(a) > key(b);
}

}  // namespace seamless::lessons
