#include "piece_readouts.hpp"

#include <fmt/format.h>

#include "app/box_axes.hpp"
#include "app/readouts.hpp"
#include "app/space_chapter.hpp"

namespace seamless {

void piece_readouts(const PieceText& text, const Box& box, double rotations) {
    const char about_axis = rotations <= 1 ? 'z' : rotations <= 2 ? 'x' : 'y';
    heading(rotations < 3 ? fmt::format("Line {}, rotating about {}", text.line, about_axis)
                          : fmt::format("Line {}: {}", text.line, text.type));
    readout("Scale", text.scale);
    readout("Rot", text.rot.empty() ? "left out" : text.rot);
    readout("Pos", text.pos);
    readout("Half size", in_words(box.half_size));
    readout("x axis", in_words(box.axes.x), axis_colours[0]);
    readout("y axis", in_words(box.axes.y), axis_colours[1]);
    readout("z axis", in_words(box.axes.z), axis_colours[2]);
}

}  // namespace seamless
