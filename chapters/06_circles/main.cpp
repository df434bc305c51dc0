// Chapter 6: a circle against a turned rectangle, seen from the world and from the rectangle.

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <numbers>

#include "app/bounds_readout.hpp"
#include "app/readouts.hpp"
#include "app/round_trip.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "geometry/directions.hpp"
#include "geometry/penetration.hpp"
#include "shapes_view.hpp"

using namespace seamless;

namespace {

constexpr RealRect world_area{0, -40, 400, 440};
constexpr RealRect frame_area{-200, -240, 200, 240};
constexpr Vec2 screen_up{0, -1};
constexpr Vec2 falling{0, 100};  // pixels per second

// The demonstration's stops, in the rectangle's frame: clear, a side, a corner, and on round.
constexpr std::array<Vec2, 7> stops{
    {{-10, -135}, {10, -85}, {110, -80}, {125, 10}, {10, 130}, {-110, 70}, {-115, -60}}};

struct State {
    Vec2 centre{0};
    bool gliding = true;
    double seconds = 0;
};

class Circles : public ChapterOf<State> {
public:
    Circles()
        : ChapterOf({.title = "6. Circles",
                     .idea = "In its own frame, no rectangle is turned.",
                     .stage = "",
                     .keys = "Drag the circle in either view",
                     .plot_title = "Separation and radius (px), by step",
                     .plot_lines = {"separation", "radius"}}),
          into_frame_(exercises.pick("into_frame", exercise::into_frame, into_frame)),
          closest_(exercises.pick("closest_on_rect", exercise::closest_on_rect, closest_on_rect)),
          angle_between_(exercises.pick("angle_between", exercise::angle_between, angle_between)) {
        using std::numbers::pi;
        const auto stop = [this] { state.gliding = false; };
        controls.add({"x", "", Slider{&state.centre.x, 0, 400}, "The circle's x.", stop});
        controls.add({"y", "", Slider{&state.centre.y, -40, 440}, "The circle's y.", stop});
        controls.add({"angle", "Angle", Slider{&angle_, -pi, pi, "%.2f rad"},
                      "How far the rectangle is turned, clockwise."});
        controls.add(
            {"radius", "Radius", Slider{&radius_, 5, 100, "%.0f px"}, "The circle's radius."});
        controls.add({"tolerance", "Use a tolerance", Switch{&tolerant_},
                      "Off, only a separation of exactly 0 counts as inside."});
        view_controls.add({"show", "Show", Choice{&shown_, {"bounds", "velocity", "neither"}},
                           "The shapes' bounds, or a falling velocity split by the normal."});
    }

    void restart() override { state = {out_of_frame(rect(), stops[0])}; }

    void step(Input /*input*/) override {
        if (!state.gliding) return;
        state.seconds += dt;
        state.centre = out_of_frame(rect(), round_trip(stops, state.seconds / 1.5));
    }

    std::vector<double> measure() const override { return {length(offset()), radius_}; }

    std::string summary() const override {
        return fmt::format("at {} in the frame, closest point {}, {}, normal {}, angle from up {}",
                           in_words(local()), in_words(closest()), verdict(), normal_in_words(),
                           tilt_in_words());
    }

    void draw(const Viewport& viewport) override {
        if (!viewport.pointer.held) held_in_ = View::Neither;
        draw_world(half_of(viewport, 0));
        draw_frame(half_of(viewport, 1));
    }

    void readouts() override {
        heading("The circle");
        readout("Centre", in_words(state.centre));
        readout("In the frame", in_words(local()));
        readout("Closest point", in_words(closest()));
        readout("Separation", fmt::format("{:.3g} px: {}", length(offset()), verdict()));
        readout("Normal", normal_in_words(), palette::yellow);
        readout("Angle from up", tilt_in_words(), palette::yellow);
        if (shown_ == ShowBounds) {
            bounds_readout(bounds_meet(), touches());
        } else if (shown_ == ShowVelocity && normal()) {
            const auto [along, across] = split_by_normal(falling, *normal());
            readout("Along, across", in_words(along, 0) + ", " + in_words(across, 0));
        }
    }

private:
    enum Shown { ShowBounds, ShowVelocity };
    enum class View { Neither, World, Frame };

    TurnedRect rect() const { return turned_rect({200, 200}, {80, 40}, angle_); }
    Circle circle() const { return {state.centre, radius_}; }
    Vec2 local() const { return into_frame_(rect(), state.centre); }

    Vec2 closest() const { return closest_(rect(), state.centre); }
    Vec2 offset() const { return state.centre - closest(); }
    double depth() const { return radius_ - length(offset()); }

    double tolerance() const { return tolerant_ ? touch_tolerance : 0; }
    bool touches() const { return depth() >= -tolerance(); }
    std::optional<Vec2> normal() const { return direction_of(offset(), tolerance()); }
    bool is_false_alarm() const { return bounds_meet() && !touches(); }

    bool bounds_meet() const { return penetrates(bounds_of(rect()), bounds_of(circle())); }

    std::string verdict() const {
        if (!normal()) return "inside";
        return touches() ? fmt::format("depth {:.1f}", std::max(depth(), 0.0)) : "apart";
    }

    std::string normal_in_words() const { return normal() ? in_words(*normal(), 3) : "none"; }

    std::string tilt_in_words() const {
        if (!normal()) return "none";
        const double tilt = angle_between_(offset(), screen_up);
        return fmt::format("{:.3f} rad, {:.1f}°", tilt, glm::degrees(tilt));
    }

    // Whether the mouse is placing the circle from this view.
    bool holds(View which, const Canvas& canvas, RealRect area, const Pointer& pointer) {
        if (pointer.pressed && canvas.mouse_is_over(area)) held_in_ = which;
        return held_in_ == which && canvas.mouse_is_over(area);
    }

    void place(Vec2 centre) {
        state = {.centre = centre, .gliding = false};
        dragged = true;
    }

    void draw_world(const Viewport& viewport) {
        Canvas canvas(viewport, world_area);
        if (holds(View::World, canvas, world_area, viewport.pointer)) place(round(canvas.mouse()));
        draw_ground(canvas, world_area, "The world");
        if (shown_ == ShowBounds) {
            const Colour colour = is_false_alarm() ? palette::pink : palette::stone;
            canvas.dashed_outline(bounds_of(rect()), colour);
            canvas.dashed_outline(bounds_of(circle()), colour);
        }
        for (const State* past : earlier(view.trail ? 60 : 0, 10)) {
            canvas.pen.disc(canvas.to_window(past->centre), 2, palette::orange);
        }
        draw_rect(canvas, rect());
        if (shown_ != ShowVelocity) draw_axes(canvas, rect());
        draw_pair(canvas, state.centre, closest(), normal());
        if (shown_ != ShowVelocity || !normal()) return;
        const auto [along, across] = split_by_normal(falling, *normal());
        draw_vector(canvas, state.centre, falling, "velocity", palette::text);
        draw_vector(canvas, state.centre, along, "along", palette::pink);
        draw_vector(canvas, state.centre, across, "across", palette::green);
    }

    void draw_frame(const Viewport& viewport) {
        Canvas canvas(viewport, frame_area);
        if (holds(View::Frame, canvas, frame_area, viewport.pointer)) {
            place(out_of_frame(rect(), round(canvas.mouse())));
        }
        draw_ground(canvas, frame_area, "The rectangle's frame");
        draw_regions(canvas, rect().half_size, 200);
        draw_rect(canvas, {Vec2{0}, rect().half_size});
        draw_axes(canvas, {});
        std::optional<Vec2> local_normal = normal();
        if (local_normal) local_normal = into_frame_(rect(), rect().centre + *local_normal);
        draw_pair(canvas, local(), into_frame_(rect(), closest()), local_normal);
    }

    // The circle and its closest point, in either view's coordinates.
    void draw_pair(Canvas& canvas, Vec2 centre, Vec2 point, std::optional<Vec2> direction) const {
        canvas.dashed(point, centre, palette::text);
        if (view.normals && touches() && direction) {
            draw_vector(canvas, point, 36.0 * *direction, "", palette::yellow);
        }
        draw_circle(canvas, {centre, radius_});
        if (view.contacts) canvas.spot(point, touches() ? palette::yellow : palette::text);
    }

    std::function<Vec2(const TurnedRect&, Vec2)> into_frame_;
    std::function<Vec2(const TurnedRect&, Vec2)> closest_;
    std::function<double(Vec2, Vec2)> angle_between_;
    double angle_ = std::atan2(3, 4);  // its cosine is 0.8 and its sine 0.6
    double radius_ = 60;
    bool tolerant_ = true;
    int shown_ = ShowBounds;
    View held_in_ = View::Neither;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Circles>(argc, argv);
}
