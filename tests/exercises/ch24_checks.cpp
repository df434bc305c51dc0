#include "exercise.hpp"
#include "support/expect.hpp"

SHOW_AS(game::Body, "{{centre {}, radius {}, mass {}}}", show(value.centre), value.radius,
        value.mass);
SHOW_AS(game::Pushes, "{{a {}, b {}}}", show(value.a), show(value.b));
SHOW_AS(game::MovingCircle, "{{centre {}, radius {}, velocity {}}}", show(value.centre),
        value.radius, show(value.velocity));
SHOW_AS(game::Attack, "{{mask {:07b}, owner {}}}", value.mask, value.owner);
SHOW_AS(game::Target, "{{layers {:07b}, id {}, health {}, safe_until {}}}", value.layers, value.id,
        value.health, value.safe_until);

using namespace seamless;
using game::bug_layer;
using game::hero_layer;

namespace {

const char* likely_mistake(game::Body a, game::Body b, game::Pushes got, game::Pushes expected) {
    const auto is = [&](Vec2 for_a, Vec2 for_b) {
        return near(got.a, for_a) && near(got.b, for_b);
    };
    const Vec2 whole = expected.b - expected.a;
    const double apart = distance(a.centre, b.centre);
    if (whole == Vec2{0})
        return "Return {} when the depth is 0 or less, or you pull them together.";
    if (std::isnan(got.a.x + got.b.x))
        return "You divided by a length of 0. Use the normal (1, 0).";
    if (is(-expected.a, -expected.b))
        return "The signs are reversed. The normal points from a to b.";
    if (is(-whole, whole)) return "Each moves the whole depth. They should share it.";
    if (is(-whole / 2.0, whole / 2.0)) return "Each moves half. Share the depth by their masses.";
    if (is(-expected.b, -expected.a)) return "The shares are swapped. a's has b.mass on top.";
    if (is(a.centre + expected.a, b.centre + expected.b)) return "Return moves, not new centres.";
    if (apart <= touch_tolerance) return "Up to touch_tolerance apart, use the normal (1, 0).";
    if (is(apart * expected.a, apart * expected.b)) return "Divide the offset by its length.";
    return "The depth is the sum of both radii, less the distance between the centres.";
}

void expect_pushes(game::Body a, game::Body b, game::Pushes expected) {
    CAPTURE(a, b);
    const game::Pushes got = exercise::separate(a, b);
    INFO(likely_mistake(a, b, got, expected));
    expect_that(near(got.a, expected.a) && near(got.b, expected.b), got, expected);
}

void expect_hit(game::MovingCircle bullet, game::MovingCircle target, double dt,
                std::optional<double> expected, const char* advice) {
    CAPTURE(bullet, target, dt);
    const std::optional<double> got = exercise::bullet_hit_time(bullet, target, dt);
    const bool is_nan = got && std::isnan(*got);
    INFO((is_nan ? "NaN comes from a speed of 0, or the square root of a negative number."
                 : advice));
    expect_that(got && expected ? near(*got, *expected) : got == expected, got, expected);
}

void expect_hurt(game::Attack attack, game::Target target, double now, bool expected,
                 const char* advice) {
    CAPTURE(attack, target, now);
    INFO(advice);
    expect(exercise::may_hurt(attack, target, now), expected);
}

const game::MovingCircle slow_bullet{{0, 0}, 2, {100, 0}};
const game::MovingCircle fast_bullet{{0, 0}, 2, {1800, 0}};

}  // namespace

TEST_CASE("bodies that are apart, or only touching, do not move", "[separate]") {
    expect_pushes({{0, 0}, 7}, {{30, 0}, 7}, {});
    expect_pushes({{0, 0}, 7}, {{0, 14}, 7}, {});
}

TEST_CASE("two of one mass each move half of the depth, away from the other", "[separate]") {
    expect_pushes({{100, 50}, 7}, {{110, 50}, 7}, {{-2, 0}, {2, 0}});
    expect_pushes({{110, 50}, 7}, {{100, 50}, 7}, {{2, 0}, {-2, 0}});
}

TEST_CASE("they move along the line between their centres", "[separate]") {
    expect_pushes({{100, 100}, 7}, {{108, 106}, 7}, {{-1.6, -1.2}, {1.6, 1.2}});
}

TEST_CASE("the depth comes from both radii", "[separate]") {
    expect_pushes({{0, 0}, 14}, {{0, -15}, 7}, {{0, 3}, {0, -3}});
}

TEST_CASE("the lighter body moves further", "[separate]") {
    expect_pushes({{0, 0}, 14, 9}, {{11, 0}, 7, 1}, {{-1, 0}, {9, 0}});
    expect_pushes({{0, 0}, 7, 2}, {{0, 6}, 7, 6}, {{0, -6}, {0, 2}});
}

TEST_CASE("from one centre, a goes left and b goes right", "[separate]") {
    expect_pushes({{5, 5}, 7}, {{5, 5}, 7}, {{-7, 0}, {7, 0}});
    expect_pushes({{5, 5}, 7, 3}, {{5, 5}, 5, 1}, {{-3, 0}, {9, 0}});
}

TEST_CASE("centres within touch_tolerance of each other count as one", "[separate]") {
    expect_pushes({{5, 5}, 7}, {{5, 5 + 1e-12}, 7}, {{-7, 0}, {7, 0}});
}

TEST_CASE("a bullet that starts before a target and ends beyond it hits", "[bullet_hit_time]") {
    const game::MovingCircle target{{60, 0}, 8};
    const double dt = 1;
    const game::MovingCircle bullet = slow_bullet;
    const bool hits_behind = exercise::bullet_hit_time(bullet, {{-60, 0}, 8}, dt).has_value();
    INFO((hits_behind ? "It would hit a target behind it, so a sign is reversed. The offset is "
                        "target minus bullet, and the velocity is bullet minus target."
                      : "Testing only where the step ends lets a bullet through. Test its whole "
                        "path."));
    CAPTURE(bullet, target, dt);
    const bool hits = exercise::bullet_hit_time(bullet, target, dt).has_value();
    expect(hits, true);
}

TEST_CASE("head on, it hits when the gap between the two edges closes", "[bullet_hit_time]") {
    const char* const advice =
        "Find when the edges meet: along, minus half_chord, over the speed. The reach is the sum "
        "of both radii.";
    expect_hit(slow_bullet, {{60, 0}, 8}, 1, 0.5, advice);
    expect_hit({{10, 20}, 2, {-60, 80}}, {{-26, 68}, 8}, 1, 0.5, advice);
}

TEST_CASE("off centre, it hits later", "[bullet_hit_time]") {
    expect_hit(slow_bullet, {{60, 6}, 8}, 1, 0.52,
               "Off centre, half_chord is less than the reach. Use Pythagoras.");
}

TEST_CASE("a bullet that goes past, or only grazes, misses", "[bullet_hit_time]") {
    const char* const advice =
        "It misses when across is the reach or more. Compare squares with squares.";
    expect_hit(slow_bullet, {{60, -11}, 8}, 1, std::nullopt, advice);
    expect_hit({{0, 0}, 2, {64, 0}}, {{24, 10}, 8}, 1, std::nullopt, advice);
}

TEST_CASE("a target behind the bullet is not hit", "[bullet_hit_time]") {
    expect_hit(slow_bullet, {{-60, 0}, 8}, 1, std::nullopt,
               "When along is 0 or less, the bullet is not getting closer.");
}

TEST_CASE("a hit after dt does not count, and one at exactly dt does", "[bullet_hit_time]") {
    const char* const advice =
        "Compare the time with dt last. Only a time that is more than dt is a miss.";
    expect_hit(slow_bullet, {{60, 0}, 8}, 0.4, std::nullopt, advice);
    expect_hit({{0, 0}, 2, {64, 0}}, {{42, 0}, 8}, 0.5, 0.5, advice);
}

TEST_CASE("the time of a hit is in seconds", "[bullet_hit_time]") {
    expect_hit(fast_bullet, {{19, 0}, 8}, 1.0 / 60, 0.005,
               "The answer is in seconds, and not a fraction of dt.");
}

TEST_CASE("a target that comes to meet the bullet is hit sooner", "[bullet_hit_time]") {
    expect_hit(fast_bullet, {{28, 6}, 8, {-200, 0}}, 1.0 / 60, 0.01,
               "The relative velocity is the bullet's minus the target's.");
}

TEST_CASE("a target can run into the bullet's path, or out of it", "[bullet_hit_time]") {
    const char* const advice = "Use the relative velocity for along as well as for the speed.";
    expect_hit({{0, 0}, 2, {80, 0}}, {{48, 36}, 8, {0, -60}}, 1, 0.5, advice);
    expect_hit(slow_bullet, {{60, 0}, 8, {0, 100}}, 1, std::nullopt, advice);
}

TEST_CASE("a target can run into a bullet that is still", "[bullet_hit_time]") {
    expect_hit({{0, 0}, 2}, {{0, 60}, 8, {0, -100}}, 1, 0.5,
               "Test the relative velocity for 0, and not the bullet's own.");
}

TEST_CASE("two with the same velocity never meet", "[bullet_hit_time]") {
    expect_hit(slow_bullet, {{60, 0}, 8, {100, 0}}, 1, std::nullopt,
               "A relative speed of 0 is a miss. Do not divide by it.");
}

TEST_CASE("an overlap at the start is a hit at 0, however they move", "[bullet_hit_time]") {
    const char* const advice = "Test for an overlap first, before you look at the velocities.";
    expect_hit(slow_bullet, {{5, 0}, 8}, 1, 0, advice);
    expect_hit(slow_bullet, {{-5, 0}, 8}, 1, 0, advice);
    expect_hit(slow_bullet, {{0, 0}, 8, {100, 0}}, 1, 0, advice);
}

TEST_CASE("a touch at the start is a hit only if the bullet is going in", "[bullet_hit_time]") {
    const char* const advice = "A touch is not yet an overlap, so compare with < and not <=.";
    expect_hit({{0, 0}, 2, {64, 0}}, {{10, 0}, 8}, 1, 0, advice);
    expect_hit({{0, 0}, 2, {64, 0}}, {{-10, 0}, 8}, 1, std::nullopt, advice);
}

TEST_CASE("an attack hurts a target whose layer is its mask", "[may_hurt]") {
    expect_hurt(
        {bug_layer, 1}, {bug_layer, 2}, 10, true,
        "All four conditions hold here. Is one of yours reversed, or is != 0 done before &?");
}

TEST_CASE("it does not hurt a target on another layer", "[may_hurt]") {
    const char* const advice = "Compare the bits with one &. With &&, any two numbers but 0 pass.";
    expect_hurt({hero_layer, 3}, {bug_layer, 2}, 10, false, advice);
    expect_hurt({0, 3}, {bug_layer, 2}, 10, false, advice);
}

TEST_CASE("one layer in common is enough", "[may_hurt]") {
    const char* const advice =
        "Ask whether mask & layers is not 0. It need not equal either of them.";
    expect_hurt({hero_layer | bug_layer, 3}, {hero_layer, 1}, 10, true, advice);
    expect_hurt({hero_layer | bug_layer, 3}, {bug_layer, 2}, 10, true, advice);
    expect_hurt({bug_layer, 1}, {bug_layer | game::prop_layer, 2}, 10, true, advice);
}

TEST_CASE("an attack never hurts its owner", "[may_hurt]") {
    expect_hurt({hero_layer | bug_layer, 2}, {bug_layer, 2}, 10, false,
                "Compare attack.owner with target.id.");
}

TEST_CASE("a target with no health left cannot be hurt again", "[may_hurt]") {
    const char* const advice =
        "Its health must be more than 0. A strong attack can take it below 0.";
    expect_hurt({bug_layer, 1}, {bug_layer, 2, 0}, 10, false, advice);
    expect_hurt({bug_layer, 1}, {bug_layer, 2, -3}, 10, false, advice);
}

TEST_CASE("a target is safe before safe_until, and not from then on", "[may_hurt]") {
    const char* const advice = "It can be hurt only when now >= target.safe_until.";
    expect_hurt({hero_layer, 2}, {hero_layer, 1, 4, 11}, 10.5, false, advice);
    expect_hurt({hero_layer, 2}, {hero_layer, 1, 4, 11}, 11, true, advice);
    expect_hurt({hero_layer, 2}, {hero_layer, 1, 4, 11}, 11.5, true, advice);
}
