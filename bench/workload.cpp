#include "workload.hpp"

#include <cmath>
#include <numbers>
#include <random>
#include <stdexcept>

#include "seamless/world/queries.hpp"

namespace seamless::bench {

namespace {

constexpr std::size_t most_cramped = 32;

// Points on the faces that look up. By area alone, nearly all would be on open floor, so every
// other one gives each face the same chance.
class Floors {
public:
    explicit Floors(const Mesh& mesh) {
        std::vector<double> areas;
        for (const auto& [a, b, c] : triangles_of(mesh)) {
            const Vec3 normal = cross(b - a, c - a);
            if (!(normal.y > 0.8 * length(normal))) continue;
            faces_.push_back({a, b, c});
            areas.push_back(normal.y);
        }
        if (faces_.empty()) {
            throw std::runtime_error("it has no floor. Its y must be up, and its faces look out");
        }
        by_area_ = {areas.begin(), areas.end()};
    }

    Vec3 any_point(std::mt19937& random) {
        is_by_area_ = !is_by_area_;
        const auto [a, b, c] = faces_[is_by_area_ ? by_area_(random) : random() % faces_.size()];
        std::uniform_real_distribution share(0.0, 1.0);
        const double outwards = std::sqrt(share(random));
        return a + outwards * (b - a + share(random) * (c - b));
    }

private:
    Triangles faces_;
    std::discrete_distribution<std::size_t> by_area_;
    bool is_by_area_ = false;
};

// How deep in the solid a walker would be, with 5 cm to spare all round.
double depth_at(const World& world, Vec3 foot) {
    double depth = 0;
    for (int i = 0; i <= 8; ++i) {
        const Sphere part{foot + i / 4.0 * foot_to_middle(walker), walker.radius + 0.05};
        for (const Hit& hit : find_overlaps(world, part)) depth = std::max(depth, -hit.distance);
    }
    return depth;
}

PlayerSettings walker_from(Vec3 start) {
    PlayerSettings settings = walker;
    settings.start = start;
    return settings;
}

}  // namespace

Workload::Workload(const Solid& solid, std::size_t places) {
    std::mt19937 random(1);
    Floors floors(solid.mesh);
    const World world(pieces_of(solid));
    for (std::size_t tries = 0; roomy_.size() < places; ++tries) {
        if (tries > 1000 + 50 * roomy_.size()) {
            throw std::runtime_error("it has no room for a walker 1.8 m tall. Is it in metres?");
        }
        const Vec3 foot = floors.any_point(random) + (walker.radius + 0.2) * up;
        const double depth = depth_at(world, foot);
        if (depth == 0) roomy_.push_back(foot);
        if (depth > 0.2 && cramped_.size() < most_cramped) cramped_.push_back(walker_from(foot));
    }
    std::uniform_real_distribution turn(0.0, 2 * std::numbers::pi);
    std::uniform_real_distribution tilt(-0.5, 0.3);
    for (std::size_t i = 0; i < places; ++i) {
        const double angle = turn(random);
        headings_.push_back({.x = std::cos(angle), .z = std::sin(angle)});
        aims_.push_back(normalize(Vec3{std::cos(angle), tilt(random), std::sin(angle)}));
    }
    lowest_ = std::ranges::min(solid.mesh.vertices, {}, [](Vec3 v) { return v.y; }).y;
}

PlayerSettings Workload::walker_at(std::size_t place) const {
    return walker_from(roomy_[place]);
}

Input Workload::input(std::size_t player, int frame) const {
    const std::size_t clock = frame + 37 * player;
    Input input = headings_[(player + 101 * (clock / 90)) % headings_.size()];
    input.jump = clock % 240 == 0;
    return input;
}

}  // namespace seamless::bench
