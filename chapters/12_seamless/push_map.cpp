#include "push_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "app/readouts.hpp"

namespace seamless {

namespace {

constexpr double millimetre = 0.001;
constexpr double sphere_radius = 0.125;
constexpr double too_small_to_show = 0.005;  // mm

// In the canvas's terms, where y is down.
constexpr RealRect map_area{-11, -7, 7, 6};

Vec2 on_canvas(Vec3 point) {
    return {point.x, -point.y};
}

Canvas map_canvas(Viewport viewport) {
    const double banners = viewport.banner_lines * back_end::line_height * viewport.ui_scale;
    viewport.corner.y += banners;
    viewport.size.y = std::max(viewport.size.y - banners, 1.0);
    return {viewport, map_area};
}

// The corners of the map, clockwise.
std::vector<Vec3> whole_map() {
    const auto [left, top, right, bottom] = map_area;
    return {{left, -top, 0}, {right, -top, 0}, {right, -bottom, 0}, {left, -bottom, 0}};
}

// The part of a convex outline that a limit allows.
std::vector<Vec3> trimmed(const std::vector<Vec3>& corners, Vec3 point, Vec3 normal) {
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 from = corners[i];
        const Vec3 to = corners[(i + 1) % corners.size()];
        const double start = dot(normal, from - point);
        const double end = dot(normal, to - point);
        if (start >= 0) kept.push_back(from);
        if (start * end < 0) kept.push_back(mix(from, to, start / (start - end)));
    }
    return kept;
}

void shade(Canvas& canvas, const std::vector<Vec3>& corners, Colour colour) {
    std::vector<Vec2> pixels;
    pixels.reserve(corners.size());
    for (const Vec3 corner : corners) pixels.push_back(canvas.to_window(on_canvas(corner)));
    if (pixels.size() >= 3) canvas.pen.fill(pixels, colour);
}

std::string as_pair(Vec3 point) {
    const Vec3 shown = round(point * 100.0) / 100.0 + 0.0;  // no "-0.00"
    return fmt::format("({:.2f}, {:.2f}) mm", shown.x, shown.y);
}

}  // namespace

std::array<Vec3, 7> PushMap::handles() const {
    const auto& [a, b, c] = limits_;
    return {a.point, a.tip(), b.point, b.tip(), c.point, c.tip(), start_};
}

void PushMap::drag(const Viewport& viewport) {
    const Canvas canvas = map_canvas(viewport);
    const Vec3 mouse{canvas.mouse().x, -canvas.mouse().y, 0};
    const auto places = handles();
    if (viewport.pointer.pressed) {
        held_.reset();
        double nearest = 28 * viewport.ui_scale / canvas.zoom();  // about a fingertip
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (distance(places.at(i), mouse) > nearest) continue;
            nearest = distance(places.at(i), mouse);
            held_ = i;
        }
    }
    if (!viewport.pointer.held) held_.reset();
    if (!held_) return;

    // Far enough inside the map that an arrow's tip can always be reached.
    const Vec3 inside = clamp(mouse, Vec3{map_area.left + 1.5, 1.5 - map_area.bottom, 0},
                              Vec3{map_area.right - 1.5, -1.5 - map_area.top, 0});
    if (*held_ == places.size() - 1) {
        start_ = inside;
        return;
    }
    Limit& limit = limits_.at(*held_ / 2);
    if (*held_ % 2 == 0) {
        limit.point = inside;
    } else if (distance(mouse, limit.point) > too_small_to_show) {
        limit.normal = normalize(mouse - limit.point);
    }
}

// A limit is on the centre, so its wall's face is one radius behind it.
Nearby PushMap::walls() const {
    Nearby nearby;
    for (const Limit& limit : limits_) {
        const Vec3 along_z{0, 0, 1};
        const Axes axes{limit.normal, cross(along_z, limit.normal), along_z};
        const Vec3 centre = millimetre * limit.point - (sphere_radius + 1) * limit.normal;
        nearby.boxes.push_back({centre, Vec3{1}, axes});
    }
    return nearby;
}

void PushMap::solve(const PushClear& solver, Method method) {
    Nearby nearby = walls();
    const Sphere sphere{millimetre * start_, sphere_radius};
    const std::optional<Clearance> clear =
        method == Method::Solver ? solver(nearby, sphere) : push_in_turn(nearby, sphere, method);
    answer_ = clear ? std::optional{clear->centre / millimetre} : std::nullopt;
    moves_.clear();
    if (clear) retrace(clear->planes, method);
}

// Works out the moves from the planes that were believed, in the order of their finding.
void PushMap::retrace(const Planes& planes, Method method) {
    Planes so_far;
    Vec3 point = start_;
    for (const Plane& plane : planes) {
        const Vec3 from = method == Method::Solver ? start_ : point;
        point = from + plane.normal * plane.offset / millimetre;
        moves_.push_back({from, point});
        if (method != Method::Solver) continue;

        so_far.add(plane);
        const auto push = nearest_allowed(Vec3{0}, so_far);
        if (!push) return;
        const Vec3 allowed = start_ + *push / millimetre;
        if (distance(point, allowed) > too_small_to_show) moves_.push_back({point, allowed});
    }
}

bool PushMap::is_allowed(Vec3 push) const {
    return std::ranges::all_of(
        limits_, [&](const Limit& limit) { return limit.shortfall(push) < too_small_to_show; });
}

void PushMap::draw_limit(Canvas& canvas, const Limit& limit) const {
    std::vector<Vec3> ends = trimmed(whole_map(), limit.point, limit.normal);
    std::erase_if(ends, [&](Vec3 end) { return abs(limit.shortfall(end)) > too_small_to_show; });
    if (ends.size() >= 2)
        canvas.line(on_canvas(ends.front()), on_canvas(ends.back()), palette::sky);

    canvas.arrow(on_canvas(limit.point), on_canvas(limit.tip()), palette::sky);
    canvas.pen.ring(canvas.to_window(on_canvas(limit.tip())), 0.3 * canvas.zoom(), palette::sky);
    canvas.pen.spot(canvas.to_window(on_canvas(limit.point)), palette::sky, 8);
    const Vec2 behind = on_canvas(-limit.normal) * Vec2{1.2, 0.8};
    canvas.text(on_canvas(limit.point) + behind, limit.name, palette::sky);
}

void PushMap::draw(const Viewport& viewport) const {
    Canvas canvas = map_canvas(viewport);
    canvas.backdrop(map_area, 1);
    std::vector<Vec3> room = whole_map();
    for (const Limit& limit : limits_) room = trimmed(room, limit.point, limit.normal);
    shade(canvas, room, faded(palette::green, 0.3));
    for (const Limit& limit : limits_) draw_limit(canvas, limit);

    int number = 0;
    for (const auto& [from, to] : moves_) {
        canvas.arrow(on_canvas(from), on_canvas(to), palette::yellow);
        ++number;
        if (canvas.zoom() * distance(from, to) < 40 * viewport.ui_scale) continue;
        const Vec3 aside = 0.4 * cross(normalize(to - from), Vec3{0, 0, 1});
        canvas.text(on_canvas(mix(from, to, 0.5) + aside), std::to_string(number), palette::yellow);
    }
    canvas.pen.spot(canvas.to_window(on_canvas(start_)), palette::orange, 8);
    canvas.text(on_canvas(start_) + Vec2{0.2, 0}, "no push", palette::orange, Side::Right);

    const bool is_clear = answer_ && is_allowed(*answer_);
    const Colour colour = is_clear ? palette::green : palette::pink;
    if (answer_) canvas.pen.spot(canvas.to_window(on_canvas(*answer_)), colour, 5);
    const char* const verdict = is_clear ? "Clear" : answer_ ? "Still in a wall" : "No room";
    canvas.label({middle_of(map_area).x, map_area.top}, verdict, colour, Side::Below);
}

std::string PushMap::push_in_words() const {
    return answer_ ? as_pair(*answer_ - start_) : "none";
}

void PushMap::readouts() const {
    heading("The map of pushes");
    remark("Drag a dot to move it, or a ring to rotate its limit. A square is 1 mm.");
    readout("The push", push_in_words());
    if (!answer_) return;
    for (const Limit& limit : limits_) {
        const double depth = limit.shortfall(*answer_);
        readout(fmt::format("Left in the {}", limit.name),
                fmt::format("{:.2f} mm", depth > 0 ? depth : 0.0),
                depth < too_small_to_show ? palette::text : palette::pink);
    }
}

}  // namespace seamless
