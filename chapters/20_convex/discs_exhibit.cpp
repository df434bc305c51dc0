#include "discs_exhibit.hpp"

#include <algorithm>

#include "app/readouts.hpp"
#include "draw/canvas.hpp"
#include "seamless/shapes/vector.hpp"
#include "wording.hpp"

namespace seamless {
namespace {

constexpr RealRect table_area{-370, -250, 370, 250};
constexpr double seconds_per_shot = 2.25;

double gap_between(const Disc& a, const Disc& b) {
    return distance(a.centre, b.centre) - a.radius - b.radius;
}

Disc moved(Disc disc, double dt) {
    disc.centre += disc.velocity * dt;
    return disc;
}

// Chapter 3's rule: look before you step, and if the way is blocked, turn round.
void take_turn(Disc& disc, const Disc& other, double dt) {
    if (gap_between(moved(disc, dt), other) < -touch_tolerance) {
        disc.velocity = -disc.velocity;
    } else {
        disc = moved(disc, dt);
    }
}

Vec2 momentum_of(const Shot& shot) {
    return shot.orange.velocity / shot.orange.inverse_mass +
           shot.blue.velocity / shot.blue.inverse_mass;
}

void draw_disc(Canvas& canvas, const Disc& disc, Colour colour, const ViewSettings& view) {
    const Vec2 centre = canvas.to_window(disc.centre);
    canvas.pen.disc(centre, canvas.zoom() * disc.radius, faded(colour, 0.28));
    canvas.pen.ring(centre, canvas.zoom() * disc.radius, colour, 1.5);
    if (view.normals) canvas.arrow(disc.centre, disc.centre + 0.45 * disc.velocity, colour);
    canvas.spot(disc.centre, colour);
}

// Where the two were when they met, and the normal between them.
void draw_hit(Canvas& canvas, const Disc& orange, const Disc& blue) {
    for (const Disc& disc : {orange, blue}) {
        canvas.pen.ring(canvas.to_window(disc.centre), canvas.zoom() * disc.radius, palette::stone,
                        1);
    }
    const Vec2 point = (orange.centre + blue.centre) / 2.0;
    canvas.arrow(point, point + 40.0 * normalize(orange.centre - blue.centre), palette::yellow);
    canvas.spot(point, palette::yellow);
}

}  // namespace

void DiscsExhibit::step(State& state, double dt) const {
    Shot& shot = state.shot;
    if (shot.seconds >= seconds_per_shot) shot = start();
    shot.seconds += dt;

    const Vec2 velocity_before = shot.orange.velocity;
    if (by_impulse) {
        shot.orange = moved(shot.orange, dt);
        shot.blue = moved(shot.blue, dt);
        if (const std::optional<Vec2> normal = part_discs(shot.orange, shot.blue)) {
            apply_impulse(shot.orange, shot.blue,
                          impulse(shot.orange, shot.blue, *normal, restitution));
        }
    } else {
        take_turn(shot.orange, shot.blue, dt);
        take_turn(shot.blue, shot.orange, dt);
    }
    if (!shot.hit_at && shot.orange.velocity != velocity_before) shot.hit_at = shot.orange.centre;
}

double DiscsExhibit::gap(const State& state) const {
    return gap_between(state.shot.orange, state.shot.blue);
}

std::string DiscsExhibit::summary(const State& state) const {
    const Shot& shot = state.shot;
    return fmt::format("orange moves at {}, blue at {}, momentum {}",
                       in_words(shot.orange.velocity, 0), in_words(shot.blue.velocity, 0),
                       in_words(momentum_of(shot), 0));
}

bool DiscsExhibit::drag(State& state, const Viewport& viewport) {
    const Canvas canvas(viewport, table_area);
    if (!viewport.pointer.held || !canvas.mouse_is_over(table_area)) return false;
    // In steps of 5 pixels, so that a hit can be exactly head on.
    aim = std::clamp(5 * std::round(canvas.mouse().y / 5), -widest_aim, widest_aim);
    state.shot = start();
    return true;
}

void DiscsExhibit::draw(const State& state, const std::vector<const State*>& trail,
                        const Viewport& viewport, const ViewSettings& view) const {
    const Shot& shot = state.shot;
    const Shot first = start();
    Canvas canvas(viewport, table_area);
    canvas.backdrop(table_area, 20);
    for (const State* past : trail) canvas.spot(past->shot.orange.centre, palette::stone);

    const Vec2 turn = shot.hit_at.value_or(shot.orange.centre);
    canvas.dashed(first.orange.centre, turn, palette::orange);
    canvas.dashed(turn, shot.orange.centre, palette::orange);
    canvas.dashed(first.blue.centre, shot.blue.centre, palette::sky);
    if (shot.hit_at && view.contacts) draw_hit(canvas, {turn, shot.orange.radius}, first.blue);
    draw_disc(canvas, shot.blue, palette::sky, view);
    draw_disc(canvas, shot.orange, palette::orange, view);
}

void DiscsExhibit::readouts(const State& state) const {
    const Shot& shot = state.shot;
    const bool is_kept = distance(momentum_of(shot), momentum_of(start())) < 0.5;
    heading("Velocities (px/s)");
    readout("Orange", in_words(shot.orange.velocity, 0), palette::orange);
    readout("Blue", in_words(shot.blue.velocity, 0), palette::sky);
    readout("Total momentum", in_words(momentum_of(shot), 0) + (is_kept ? "" : ": changed"),
            is_kept ? palette::text : palette::pink);
}

}  // namespace seamless
