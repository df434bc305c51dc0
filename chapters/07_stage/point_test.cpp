#include "point_test.hpp"

#include <fmt/format.h>

#include <array>

#include "app/box_axes.hpp"
#include "app/readouts.hpp"
#include "app/space_chapter.hpp"
#include "seamless/shapes/sphere_box.hpp"

namespace seamless {

constexpr std::array<std::string_view, 4> point_methods{"none", "unrotated", "local", "bounds"};

// [is_inside]
static bool is_inside(const Box& box, Vec3 point) {
    const Vec3 local = to_local(box, point);
    return std::abs(local.x) <= box.half_size.x && std::abs(local.y) <= box.half_size.y &&
           std::abs(local.z) <= box.half_size.z;
}
// [/is_inside]

void PointTest::add_controls(Controls& controls) {
    controls.add({"test", "Point test",
                  Choice{&method_, {point_methods.begin(), point_methods.end()}},
                  "How to ask whether the point is inside the picked box."});
    for (int axis = 0; axis < 3; ++axis) {
        const std::string name(1, "xyz"[axis]);
        const std::string label = name == "z" ? "" : "Point " + name;  // the panel has no room
        controls.add({"point_" + name, label, Slider{&point_[axis], -8, 8, "%.2f m"},
                      "The " + name + " of the point that is tested, in the world."});
    }
}

Box PointTest::tested(const Box& box) const {
    const std::string_view method = point_methods.at(method_);
    if (method == "unrotated") return {box.centre, box.half_size};
    if (method == "bounds") return {box.centre, world_bounds(box).high - box.centre};
    return box;
}

std::string PointTest::verdict(const Box& box) const {
    const bool says_inside = is_inside(tested(box), point_);
    const std::string words = says_inside ? "inside" : "outside";
    return says_inside == is_inside(box, point_) ? words : words + " (wrong)";
}

Colour PointTest::verdict_colour(const Box& box) const {
    const bool is_right = is_inside(tested(box), point_) == is_inside(box, point_);
    return is_right ? palette::yellow : palette::pink;
}

std::string PointTest::summary(const Box& box) const {
    return fmt::format("the point is at {} in its frame, and the test says {}",
                       in_words(to_local(box, point_)), verdict(box));
}

void PointTest::draw(Scene& scene, const Box& box) const {
    if (point_methods.at(method_) == "local") {
        const Vec3 local = to_local(box, point_);
        Vec3 so_far{0};
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 from = to_world(box, so_far);
            so_far[axis] = local[axis];
            scene.arrow(from, to_world(box, so_far), axis_colours.at(axis));
        }
    } else {
        scene.wire_box(tested(box), palette::pink);
    }
    scene.spot(point_, verdict_colour(box));
    scene.label(point_, verdict(box), verdict_colour(box), Side::Below);
}

void PointTest::readouts(const Box& box) const {
    heading("The point");
    readout("Offset", in_words(point_ - box.centre));
    readout("Local", in_words(to_local(box, point_)));
    readout("Half size", in_words(box.half_size));
    readout("The test says", verdict(box), verdict_colour(box));
}

}  // namespace seamless
