// Chapter 7's exercises. Write your answers in exercise.cpp, which `./book check 7` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return where a box's own x, y and z point in the world after it has been rotated by `rot`.
// With a rot of (0, 0, 0) they are (1, 0, 0), (0, 1, 0) and (0, 0, 1).
//
// The box rotates rot.z radians about the world's z, then rot.x about the world's x, then rot.y
// about the world's y. turn_about_x(v, angle), turn_about_y and turn_about_z each return a
// vector rotated once, in the right direction.
Axes axes_from_rot(Vec3 rot) {
    throw NotWritten("axes_from_rot");
}

// Return the vector that the text spells out, such as "2, 0.5f, -XM_PI", or std::nullopt if it
// is anything but exactly three numbers with commas between them. An empty part is not a number,
// so "1,,3" and "1,2,3," are both refused.
//
// split(text, ',') gives a std::vector of the parts. parse_number(part) gives a
// std::optional<double>, and takes care of spaces, signs, a final f and the XM_ names.
// Put a * before an optional to get its number out.
std::optional<Vec3> parse_vector(std::string_view text) {
    throw NotWritten("parse_vector");
}

// Return the point of the world that you reach from the box's centre, by going along the box's own
// axes, one after another. Lengths are in metres.
//
// sides.x is 1 to go a half size along box.axes.x, -1 to go as far the other way, and 0 to stay.
// sides.y and sides.z do the same for the other two axes. So (1, 1, 1) is a corner, and (0, 1, 0)
// is the middle of a face.
Vec3 point_on_box(const Box& box, Vec3 sides) {
    throw NotWritten("point_on_box");
}

}  // namespace exercise
