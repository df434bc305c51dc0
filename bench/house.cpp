// A level that nobody has simplified for collision: turned legs, balusters, books and radiators.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "levels.hpp"

namespace seamless::bench {

namespace {

constexpr double storey = 2.88;  // 16 stairs
constexpr double ceiling = 2.68;

class Builder {
public:
    Solid build() {
        block({0, -0.2, 0}, {15, 0, 10});
        for (const double level : {0.0, storey}) {
            at_ = level * up;
            walls();
            for (const Vec3 corner : {Vec3{0}, Vec3{10, 0, 0}, Vec3{0, 0, 5}, Vec3{10, 0, 5}}) {
                at_ = corner + level * up;
                furnish_room();
            }
        }
        at_ = Vec3{0};
        stairs();
        block({0, 2 * storey - 0.2, 0}, {15, 2 * storey, 10});
        return Solid(std::move(triangles_));
    }

private:
    void block(Vec3 low, Vec3 high) {
        const Box box{at_ + (low + high) / 2.0, (high - low) / 2.0};
        const Triangles faces = triangles_of(Solid(Boxes{box}).mesh);
        triangles_.insert(triangles_.end(), faces.begin(), faces.end());
    }

    // Turned on a lathe. `outline` gives its radius, from 0 at the foot to 1 at the top.
    void turned(Vec3 foot, double height, const auto& outline) {
        constexpr int rings = 12;
        constexpr int sides = 12;
        const auto point = [&](int ring, int side) {
            const double along = std::clamp(ring, 0, rings) / double{rings};
            const double radius = ring < 0 || ring > rings ? 0 : outline(along);
            const double angle = 2 * std::numbers::pi * (side % sides) / sides;
            return at_ + foot +
                   Vec3{radius * std::cos(angle), along * height, radius * std::sin(angle)};
        };
        for (int ring = -1; ring <= rings; ++ring) {
            for (int side = 0; side < sides; ++side) {
                const Vec3 first = point(ring, side);
                const Vec3 last = point(ring + 1, side + 1);
                if (ring < rings) triangles_.push_back({first, point(ring + 1, side), last});
                if (ring >= 0) triangles_.push_back({first, last, point(ring, side + 1)});
            }
        }
    }

    void spindle(Vec3 foot, double height, double radius) {
        turned(foot, height,
               [=](double along) { return radius * (1 + 0.3 * std::sin(14 * along)); });
    }

    void wall(Vec3 from, Vec3 to) {
        block(from - Vec3{0.06, 0, 0.06}, to + Vec3{0.06, ceiling, 0.06});
        block(from - Vec3{0.08, 0, 0.08}, to + Vec3{0.08, 0.1, 0.08});  // a skirting board
    }

    // Two rooms on each side of a hall, each with a doorway to it.
    void walls() {
        for (const double z : {0, 10}) wall({0, 0, z}, {15, 0, z});
        for (const double x : {0, 15}) wall({x, 0, 0}, {x, 0, 10});
        for (const double x : {5, 10}) {
            wall({x, 0, 0}, {x, 0, 3.4});
            wall({x, 0, 4.5}, {x, 0, 8.4});
            wall({x, 0, 9.5}, {x, 0, 10});
            wall({2 * x - 10, 0, 5}, {2 * x - 5, 0, 5});
        }
    }

    // Up the hall, and through the floor above.
    void stairs() {
        for (int step = 0; step < 16; ++step) {
            const double top = 0.18 * (step + 1);
            const double z = 2.5 + 0.28 * step;
            block({6.5, top - 0.18, z}, {8.5, top - 0.03, z + 0.3});
            block({6.5, top - 0.03, z - 0.03}, {8.5, top, z + 0.28});  // with a nosing
            for (const double x : {6.55, 8.45}) {
                spindle({x, top, z + 0.07}, 0.9, 0.02);
                spindle({x, top, z + 0.21}, 0.9, 0.02);
                block({x - 0.03, top + 0.9, z}, {x + 0.03, top + 0.95, z + 0.28});
            }
        }
        block({0, ceiling, 0}, {6.5, storey, 10});
        block({8.5, ceiling, 0}, {15, storey, 10});
        block({6.5, ceiling, 0}, {8.5, storey, 2.5});
        block({6.5, ceiling, 6.98}, {8.5, storey, 10});
    }

    void table(Vec3 middle, Vec3 half, double height) {
        block(middle - half + (height - 0.03) * up, middle + half + height * up);
        for (const double x : {0.04 - half.x, half.x - 0.04}) {
            for (const double z : {0.04 - half.z, half.z - 0.04}) {
                spindle(middle + Vec3{x, 0, z}, height - 0.03, height / 25);
            }
        }
    }

    void chair(Vec3 middle, double back) {
        table(middle, {0.21, 0, 0.21}, 0.45);
        for (int i = -2; i <= 2; ++i) spindle(middle + Vec3{0.08 * i, 0.45, back}, 0.42, 0.01);
        block(middle + Vec3{-0.21, 0.87, back - 0.015}, middle + Vec3{0.21, 0.93, back + 0.015});
    }

    void bookcase() {
        std::uniform_real_distribution size(0.0, 1.0);
        for (const double x : {0.5, 2.5}) block({x - 0.02, 0, 0.08}, {x + 0.02, 2, 0.38});
        for (int shelf = 0; shelf < 5; ++shelf) {
            const double y = 0.1 + 0.38 * shelf;
            block({0.5, y - 0.02, 0.08}, {2.5, y, 0.38});
            for (int book = 0; book < 38; ++book) {
                const double x = 0.54 + 0.05 * book;
                block({x, y, 0.1}, {x + 0.02 + 0.025 * size(random_), y + 0.2 + 0.1 * size(random_),
                                    0.26 + 0.1 * size(random_)});
            }
        }
    }

    void furnish_room() {
        block({1.1, 0, 1.3}, {3.9, 0.012, 3.7});  // a rug
        table({2.5, 0.012, 2.5}, {0.8, 0, 0.45}, 0.74);
        for (const double x : {2.1, 2.9}) {
            chair({x, 0.012, 1.85}, -0.19);
            chair({x, 0.012, 3.15}, 0.19);
        }
        bookcase();
        for (int fin = 0; fin < 24; ++fin) {  // a radiator
            block({1.5 + 0.06 * fin, 0.15, 4.8}, {1.53 + 0.06 * fin, 0.75, 4.92});
        }
        turned({4.3, 0, 0.7}, 0.22, [](double along) { return 0.3 + 0.06 * std::sin(3 * along); });
        turned({3.3, 0, 0.4}, 0.8, [](double along) { return 0.13 + 0.08 * std::sin(5 * along); });
    }

    Triangles triangles_;
    Vec3 at_{0};
    std::mt19937 random_{1};
};

}  // namespace

Solid house() {
    return Builder().build();
}

}  // namespace seamless::bench
