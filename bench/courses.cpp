#include "courses.hpp"

#include <glm/trigonometric.hpp>
#include <map>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/world/cut.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::bench {

namespace {

// How to cut a box, seen from above. Metres, along its own x and z.
struct Tiling {
    double length = 1;
    double width = 1;
    double stagger = 0;  // every other row is shifted by this
    double overlap = 0;  // each tile reaches this far into the next
};

// Tiles that fill exactly the same space as `whole`.
Boxes cut_into(const Box& whole, Tiling tiling) {
    const Vec3 half = whole.half_size;
    Boxes tiles;
    for (int row = 0; row * tiling.width < 2 * half.z; ++row) {
        const double shift = row % 2 * tiling.stagger;
        for (int column = 0; column * tiling.length - shift < 2 * half.x; ++column) {
            const Vec3 corner = Vec3{column * tiling.length - shift, 0, row * tiling.width} - half;
            const Vec3 size{tiling.length + tiling.overlap, 2 * half.y,
                            tiling.width + tiling.overlap};
            const Vec3 low = max(corner, -half);
            const Vec3 high = min(corner + size, half);
            tiles.push_back({to_world(whole, (low + high) / 2.0), (high - low) / 2.0, whole.axes});
        }
    }
    return tiles;
}

Solid as_triangles(const Solid& boxes, int halvings) {
    const Piece whole = mesh_piece(triangles_of(boxes.mesh));
    return Solid(mesh_of(cut_pieces({whole}, 1, halvings)[0])->triangles);
}

}  // namespace

std::vector<SeamCourse> seam_courses() {
    const Box floor{{0, -0.5, 0}, {6, 0.5, 6}};
    const Box larger_floor{{0.3, -0.5, 0.2}, {6.5, 0.5, 6.5}};
    const Box wall{{0, 1, 0.5}, {6, 1, 0.5}};
    const Box ramp{{0, 0, 0}, {6, 0.5, 6}, axes_from_rot({0, 0, glm::radians(20.0)})};
    const Boxes halves = cut_into(floor, {.length = 6, .width = 12});
    Boxes floor_and_segments = cut_into(wall, {});
    floor_and_segments.push_back(floor);

    return {
        {.name = "Two flush boxes", .whole = Solid(Boxes{floor}), .cut = Solid(halves)},
        {.name = "Tiles, diagonally",
         .whole = Solid(Boxes{floor}),
         .cut = Solid(cut_into(floor, {})),
         .from = {-1.5, 0, -1.5},
         .degrees = 45},
        {.name = "Brick bond",
         .whole = Solid(Boxes{floor}),
         .cut = Solid(cut_into(floor, {.width = 0.5, .stagger = 0.5})),
         .degrees = 20},
        {.name = "Overlapping tiles",
         .whole = Solid(Boxes{floor}),
         .cut = Solid(cut_into(floor, {.overlap = 0.25})),
         .degrees = 20},
        {.name = "Wall of segments",
         .whole = Solid(Boxes{wall, floor}),
         .cut = Solid(floor_and_segments),
         .clear = {0, 1, -1},
         .degrees = 30,
         .sideways = Vec3{0},
         .along_wall = true},
        {.name = "Ramp of segments",
         .whole = Solid(Boxes{ramp}),
         .cut = Solid(cut_into(ramp, {.width = 12})),
         .from = to_world(ramp, {-2.5, 0.5, 0}),
         .clear = ramp.axes.y},
        {.name = "Landing on a seam",
         .whole = Solid(Boxes{floor}),
         .cut = Solid(halves),
         .from = Vec3{0},
         .drop = 1},
        {.name = "Control: no seam",
         .whole = Solid(Boxes{floor}),
         .cut = Solid(Boxes{larger_floor}),
         .degrees = 20,
         .is_control = true},
    };
}

std::vector<SeamCourse> capsule_courses() {
    const std::map<std::string, std::string> mesh_names{
        {"Brick bond", "Floor"}, {"Wall of segments", "Wall"}, {"Ramp of segments", "Ramp"}};
    std::vector<SeamCourse> courses;
    for (SeamCourse course : seam_courses()) {
        if (!mesh_names.contains(course.name)) continue;
        course.for_capsule = true;
        courses.push_back(course);
        course.name = mesh_names.at(course.name) + " of triangles";
        course.cut = as_triangles(course.whole, 5);
        course.whole = as_triangles(course.whole, 0);
        courses.push_back(course);
    }
    return courses;
}

}  // namespace seamless::bench
