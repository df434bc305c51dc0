#include "lessons/sphere/point_on_box.hpp"

namespace seamless::lessons {

// [point_on_box]
Vec3 point_on_box(const Box& box, Vec3 sides) {
    const Vec3 along_x = sides.x * box.half_size.x * box.axes.x;
    const Vec3 along_y = sides.y * box.half_size.y * box.axes.y;
    const Vec3 along_z = sides.z * box.half_size.z * box.axes.z;
    return box.centre + along_x + along_y + along_z;
}
// [/point_on_box]

}  // namespace seamless::lessons
