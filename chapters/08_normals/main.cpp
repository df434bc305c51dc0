// Chapter 8: a sphere against a box that may be turned any way.

#include <fmt/format.h>

#include <numbers>

#include "app/bounds_readout.hpp"
#include "app/readouts.hpp"
#include "app/round_trip.hpp"
#include "app/run.hpp"
#include "app/space_chapter.hpp"
#include "exercise.hpp"
#include "geometry/bounds.hpp"
#include "geometry/sphere_box.hpp"
#include "region.hpp"

using namespace seamless;

namespace {

// The demonstration's stops, in the box's frame: clear, a face, an edge, a corner, and inside.
constexpr std::array<Vec3, 7> stops{{{-0.6, 1.25, 0},
                                     {-0.4, 0.8, -0.2},
                                     {0.4, 0.72, -1.22},
                                     {-1.68, 0.68, -1.18},
                                     {-1.8, 0.1, -0.3},
                                     {0.6, 0.3, -0.2},
                                     {0.3, 1.1, 0}}};

struct State {
    Vec3 centre{0};
    bool gliding = true;
    double seconds = 0;
};

class Normals : public ChapterOf<State, SpaceChapter> {
public:
    Normals()
        : ChapterOf(
              {.title = "8. Normals",
               .idea = "Into the box's frame, clamp, and back.",
               .stage = "",
               .keys = "Drag the sphere to move it, or anything else to orbit     Wheel: zoom",
               .plot_title = "Separation and depth (m), by step",
               .plot_lines = {"separation", "depth"}}),
          closest_point_(exercises.pick("closest_point", exercise::closest_point, closest_point)),
          find_contact_(exercises.pick("find_contact", exercise::find_contact, find_contact)),
          world_bounds_(exercises.pick("world_bounds", exercise::world_bounds, world_bounds)) {
        using std::numbers::pi;
        for (int axis = 0; axis < 3; ++axis) {
            const std::string name(1, "xyz"[axis]);
            controls.add({"rot_" + name, "Rot " + name, Slider{&rot_[axis], -pi, pi, "%.2f rad"},
                          "The box's turn about " + name + "."});
            controls.add({name, "", Slider{&state.centre[axis], -100, 100},
                          "The " + name + " of the sphere's centre.",
                          [this] { state.gliding = false; }});
        }
        controls.add(
            {"radius", "Radius", Slider{&radius_, 0.05, 1.5, "%.2f m"}, "The sphere's radius."});
        view_controls.add(
            {"region", "Show the region", Switch{&show_region_},
             "The face, edge or corner that is closest, and the space that belongs to it."});
        view_controls.add({"bounds", "Show the bounds", Switch{&show_bounds_},
                           "The smallest unturned box that holds the turned one."});
        camera = {.target = {0, 0.35, 0}, .yaw = -12, .pitch = 22, .distance = 7};
    }

    void restart() override { state = {to_world(box(), stops[0])}; }

    void step(Input /*input*/) override {
        if (!state.gliding) return;
        state.seconds += dt;
        state.centre = to_world(box(), round_trip(stops, state.seconds / 1.5));
    }

    std::vector<double> measure() const override {
        return {separation(), contact().value_or(Contact{}).depth};
    }

    std::string summary() const override {
        std::string words =
            fmt::format("{}, closest point {}, ", name_of(region()), in_words(closest()));
        const auto found = contact();
        words += found
                     ? fmt::format("normal {}, depth {:.3f}", in_words(found->normal), found->depth)
                     : "no contact";
        const Bounds bounds = world_bounds_(box());
        return words + ", bounds " + in_words(bounds.low) + " to " + in_words(bounds.high);
    }

    void draw(const Viewport& viewport) override {
        handle_mouse(viewport);
        Scene scene(viewport, camera);
        scene.piece({box()}, shaded(palette::stone, 1.15));
        scene.sphere(sphere(), shaded(palette::orange, 0.62));
        if (show_region_) draw_region(scene, box(), region());
        if (show_bounds_) draw_bounds(scene);
        if (view.trail) {
            for (const State* past : earlier(30, 10)) scene.spot(past->centre, palette::muted);
        }

        scene.ring(sphere(), palette::orange);
        scene.dashed(closest(), state.centre, palette::text);
        if (const auto found = contact(); found && view.normals) {
            const Vec3 tip = found->point + (radius_ + 0.8) * found->normal;
            scene.ring({state.centre + found->depth * found->normal, radius_}, palette::yellow, 1);
            scene.arrow(found->point, tip, palette::yellow);
            scene.label(tip, "normal", palette::yellow);
        }
        scene.spot(state.centre, palette::orange);
        if (view.contacts) scene.spot(closest(), palette::yellow);
        if (show_region_) scene.label(closest(), name_of(region()), palette::green, Side::Below);
    }

    void readouts() override {
        heading("The sphere's centre");
        readout("In the box's frame", in_words(to_local(box(), state.centre)));
        readout("Closest point", in_words(closest()));
        readout("Separation", fmt::format("{:.3g} m", separation()));
        const auto found = contact();
        readout("Normal", found ? in_words(found->normal) : "no contact", palette::yellow);
        readout("Depth", found ? fmt::format("{:.3f} m", found->depth) : "none", palette::yellow);
        bounds_readout(bounds_meet(), found.has_value());
    }

private:
    Box box() const { return {Vec3{0}, {1.5, 0.5, 1}, axes_from_rot(rot_)}; }
    Sphere sphere() const { return {state.centre, radius_}; }
    Region region() const { return region_of(box(), state.centre); }
    Vec3 closest() const { return closest_point_(box(), state.centre); }
    double separation() const { return distance(closest(), state.centre); }
    std::optional<Contact> contact() const { return find_contact_(sphere(), box()); }

    bool bounds_meet() const {
        const Bounds of_sphere{state.centre - radius_, state.centre + radius_};
        return bounds_overlap(world_bounds_(box()), of_sphere);
    }

    bool is_false_alarm() const { return bounds_meet() && !contact(); }

    void draw_bounds(Scene& scene) const {
        const auto [low, high] = world_bounds_(box());
        scene.wire_box({(low + high) / 2.0, (high - low) / 2.0},
                       is_false_alarm() ? palette::pink : shaded(palette::sky, 0.6), 1);
    }

    // The sphere moves in the plane of the screen, so orbit to move it the third way.
    void handle_mouse(const Viewport& viewport) {
        const Pointer& pointer = viewport.pointer;
        const Lens lens(viewport, camera);
        const Vec3 mouse = lens.to_world(pointer.position, state.centre);
        if (!pointer.held) grip_.reset();
        if (pointer.pressed && distance(mouse, state.centre) < radius_ + 0.1) {
            grip_ = state.centre - mouse;
        }
        if (grip_) {
            state = {.centre = mouse + *grip_, .gliding = false};
            dragged = true;
        }
        orbit(camera, grip_ ? Vec2{0} : pointer.drag + pointer.orbit, pointer.wheel);
    }

    std::function<Vec3(const Box&, Vec3)> closest_point_;
    std::function<std::optional<Contact>(const Sphere&, const Box&)> find_contact_;
    std::function<Bounds(const Box&)> world_bounds_;
    Vec3 rot_{0, 0.5, 0.3};
    double radius_ = 0.5;
    bool show_region_ = true;
    bool show_bounds_ = true;
    std::optional<Vec3> grip_;  // from the mouse to the centre, while the sphere is held
};

}  // namespace

int main(int argc, char** argv) {
    return run<Normals>(argc, argv);
}
