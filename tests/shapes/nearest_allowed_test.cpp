#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <array>

#include "lessons/warm_ups/nearest_allowed.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

// Dykstra's method: push out of each plane in turn, taking back its earlier push, until it settles.
Vec3 nearest_by_relaxing(Vec3 point, const Planes& planes) {
    std::array<double, 8> pushes{};
    for (double change = 1; change > 1e-13;) {
        change = 0;
        for (std::size_t i = 0; i < planes.size(); ++i) {
            const double more =
                std::max(planes[i].offset - dot(planes[i].normal, point), -pushes[i]);
            point += more * planes[i].normal;
            pushes[i] += more;
            change = std::max(change, std::abs(more));
        }
    }
    return point;
}

}  // namespace

TEST_CASE("The nearest allowed point agrees with a slow relaxation") {
    Dice dice(12);
    for (int i = 0; i < 400; ++i) {
        Planes planes;
        for (int n = 0; n <= i % 8; ++n) {
            planes.add({normalize(dice.vector(-1, 1)), dice.between(-1, -0.1)});
        }
        const Vec3 wanted = dice.vector(-4, 4);
        const auto found = nearest_allowed(wanted, planes);
        CAPTURE(i, wanted, found);
        REQUIRE(found);
        REQUIRE(near(*found, nearest_by_relaxing(wanted, planes), 1e-7));
    }
}

TEST_CASE("A floor above its ceiling allows nothing") {
    Planes planes;
    planes.add({up, 1});
    planes.add({-up, 0});
    CHECK(!nearest_allowed(Vec3{0}, planes));
}
