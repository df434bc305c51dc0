#include "meeting_readouts.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

#include "app/bounds_readout.hpp"
#include "app/readouts.hpp"
#include "lessons/rectangles/circle_rect.hpp"

namespace seamless {
namespace {

// "(1.5, -2.0)"
std::string in_words(Vec2 v, int places = 1) {
    const double scale = std::pow(10, places);
    const Vec2 shown = round(v * scale) / scale + 0.0;  // no "-0.0"
    return fmt::format("({0:.{2}f}, {1:.{2}f})", shown.x, shown.y, places);
}

std::string verdict(const Meeting& meeting) {
    if (!meeting.normal) return "inside";
    if (!meeting.touches) return "apart";
    return fmt::format("depth {:.1f}", std::max(meeting.circle.radius - meeting.separation, 0.0));
}

std::string normal_in_words(const Meeting& meeting) {
    return meeting.normal ? in_words(*meeting.normal, 3) : "none";
}

std::string tilt_in_words(const Meeting& meeting) {
    if (!meeting.normal) return "none";
    return fmt::format("{:.3f} rad, {:.1f}°", meeting.tilt, glm::degrees(meeting.tilt));
}

}  // namespace

std::string meeting_summary(const Meeting& meeting, Vec2 local) {
    return fmt::format("at {} in the frame, closest point {}, {}, normal {}, angle from up {}",
                       in_words(local), in_words(meeting.closest), verdict(meeting),
                       normal_in_words(meeting), tilt_in_words(meeting));
}

void meeting_readouts(const Meeting& meeting, Vec2 local, Extra extra) {
    heading("The circle");
    readout("Centre", in_words(meeting.circle.centre));
    readout("In the frame", in_words(local));
    readout("Closest point", in_words(meeting.closest));
    readout("Separation", fmt::format("{:.3g} px: {}", meeting.separation, verdict(meeting)));
    readout("Normal", normal_in_words(meeting), palette::yellow);
    readout("Angle from up", tilt_in_words(meeting), palette::yellow);
    if (extra == ShowBounds) bounds_readout(meeting.bounds_meet, meeting.touches);
    if (extra == ShowVelocity && meeting.normal) {
        const auto [along, across] = split_by_normal(falling, *meeting.normal);
        readout("Along, across", in_words(along, 0) + ", " + in_words(across, 0));
    }
}

}  // namespace seamless
