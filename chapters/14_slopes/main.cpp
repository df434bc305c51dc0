// Chapter 14: a player that knows ground from wall, on ramps, stairs and steep faces.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "app/readouts.hpp"
#include "app/run.hpp"
#include "app/walker_chapter.hpp"
#include "app/walker_view.hpp"
#include "exercise.hpp"
#include "motion/fast.hpp"
#include "motion/slopes.hpp"
#include "motion/tread.hpp"

using namespace seamless;

namespace {

double degrees_from_up(Vec3 normal) {
    return glm::degrees(std::acos(std::clamp(normal.y, -1.0, 1.0)));
}

// Something that the player is pressing against, and what the pea makes of it.
struct Obstacle {
    Contact contact;
    double highest = 0;  // where the pea is dropped from
    bool is_kerb = false;
};

class SlopesChapter : public WalkerChapter {
public:
    SlopesChapter()
        : WalkerChapter({.title = "14. Slopes",
                         .idea = "You choose x and z. The ground chooses y.",
                         .stage = "slopes.xml",
                         .demonstration = "slopes.csv",
                         .trace_columns = space_columns,
                         .keys = player_keys,
                         .plot_title = "Height (m), by step",
                         .plot_lines = {"player", "ghost"}},
                        "chapter 13") {
        parts_.is_walkable = exercises.pick("is_walkable", exercise::is_walkable, is_walkable);
        parts_.along_ground = exercises.pick("along_ground", exercise::along_ground, along_ground);
        parts_.wall_on_ground =
            exercises.pick("wall_on_ground", exercise::wall_on_ground, wall_on_ground);

        PlayerSettings& player = stage.player;
        controls.add({"slope_limit", "Slope limit", Slider{&player.slope_limit, 0, 80, "%.0f°"},
                      "The steepest surface that counts as ground."});
        controls.add({"step_height", "Step height", Slider{&player.step_height, 0, 1, "%.2f m"},
                      "The highest edge that is climbed without a jump."});
        controls.add({"max_speed", "Top speed", Slider{&player.max_speed, 0.1, 40, "%.1f m/s"},
                      "The speed that full input builds up to."});
        plot_colours = {palette::orange, palette::pink};
        camera = {.yaw = 12, .pitch = 20, .distance = 14};
    }

    StepReport advance(Mover& mover, Input input) const override {
        return step_slopes(mover, level(), stage.player, input, dt, parts_);
    }

    StepReport advance_previous(Mover& mover, Input input) const override {
        return step_fast(mover, level(), stage.player, input, dt);
    }

    void trace(Trace& trace) const override {
        trace_body(trace, state.mover.body, state.mover.grounded);
    }

    std::vector<double> measure() const override {
        return {state.mover.body.position.y, state.ghost.body.position.y};
    }

    void draw(const Viewport& viewport) override {
        follow_player(viewport);
        Scene scene(viewport, camera);
        for (const Piece& piece : level().pieces()) scene.piece(piece, colour_by_slope(piece));
        for (const Piece& piece : stage.level.pieces()) label_ramp(scene, piece);
        draw_walkers(scene, level().pieces());
        if (const auto obstacle = find_obstacle(); obstacle && view.contacts) {
            draw_pea(scene, *obstacle);
        }
    }

    void readouts() override {
        const Mover& mover = state.mover;
        const Vec3 velocity = state.moved / dt;
        heading("The player");
        readout("Is", footing_in_words(mover), mover.grounded ? palette::green : palette::text);
        readout("Level speed", fmt::format("{:.3f} m/s", std::hypot(velocity.x, velocity.z)));
        if (const auto obstacle = find_obstacle()) {
            readout("In the way",
                    fmt::format("{}, normal at {:.0f}°", obstacle->is_kerb ? "a kerb" : "a wall",
                                degrees_from_up(obstacle->contact.normal)));
        } else {
            readout("In the way", uses_previous() ? "it does not ask" : "nothing", palette::muted);
        }
    }

private:
    static bool is_ramp(const Piece& piece) {
        const double degrees = degrees_from_up(piece.box.axes.y);
        return degrees > 1 && degrees < 89;
    }

    Colour colour_by_slope(const Piece& piece) const {
        if (!is_ramp(piece)) return colour_of(piece);
        const bool is_ground = parts_.is_walkable(piece.box.axes.y, stage.player.slope_limit);
        return shaded(is_ground ? palette::green : palette::sky, 0.74);
    }

    void label_ramp(Scene& scene, const Piece& piece) const {
        const Box& box = piece.box;
        const Vec3 middle = box.centre + box.half_size.y * box.axes.y;
        const bool faces_us = dot(scene.lens.eye - middle, box.axes.y) > 0;
        if (!view.normals || !is_ramp(piece) || !faces_us) return;
        // Nothing hides a label, so keep those of far ramps out of the picture.
        const double away = distance(middle, state.mover.body.position);
        if (away < 3 * stage.player.radius || away > 1.4 * camera.distance) return;
        scene.label(middle, fmt::format("{:.0f}°", degrees_from_up(box.axes.y)), palette::text,
                    Side::Centre);
    }

    // For the picture only: leans a little the way that the input points, and drops the pea on
    // whatever that meets.
    std::optional<Obstacle> find_obstacle() const {
        if (uses_previous() || !state.mover.grounded) return std::nullopt;
        const Sphere sphere{state.mover.body.position, stage.player.radius};
        const Vec3 lean = 0.01 * sphere.radius * Vec3{state.input.x, 0, state.input.z};
        StepReport unused;
        Nearby nearby(level(), expected_bounds(state.mover.body, sphere.radius, dt), unused);
        Walker walker{sphere, Vec3{0}, nearby, stage.player, parts_};
        const auto contact = deepest_contact(nearby, {sphere.centre + lean, sphere.radius});
        if (!contact) return std::nullopt;
        if (contact->feature == Feature::Face && walker.can_walk_on(contact->normal)) {
            return std::nullopt;
        }
        const double highest = walker.foot() + stage.player.step_height;
        return Obstacle{*contact, highest, find_tread(walker, *contact, highest).has_value()};
    }

    static void draw_pea(Scene& scene, const Obstacle& obstacle) {
        const Vec3 point = obstacle.contact.point;
        const Vec3 top{point.x, std::max(obstacle.highest, point.y), point.z};
        const Colour colour = obstacle.is_kerb ? palette::green : palette::sky;
        scene.line(top, point, colour);
        scene.spot(point, colour);
        scene.label(point, obstacle.is_kerb ? "kerb" : "wall", colour, Side::Below);
    }

    SlopeParts parts_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<SlopesChapter>(argc, argv);
}
