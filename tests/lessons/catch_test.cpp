// The catch of chapter 9, and what chapter 10's cure does and does not do about it.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

#include "lessons/instruments/run_up.hpp"
#include "lessons/instruments/seams.hpp"
#include "lessons/sphere/framebox.hpp"
#include "seamless/stage/game_stage.hpp"
#include "support/near.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

constexpr double dt = 1.0 / 60;
constexpr double on_the_boxes = 0.625;
constexpr double near_pair = 5;
constexpr double far_pair = 10;

enum class Rule { Chapter9, Chapter10, KeepingWalls };

// One player on one of the book's stages.
struct Run {
    Run(const char* name, Rule chosen)
        : stage(load_game_stage(source_file(std::string("stages/") + name))),
          seams(find_seams(stage.level)),
          rule(chosen) {}

    void place(Body start) { rider = {{start}}; }
    const Body& body() const { return rider.player.body; }

    void play(int steps, Input input) {
        FrameBoxParts parts;
        if (rule == Rule::KeepingWalls) parts.responds_anyway = is_obstacle;
        for (int step = 0; step < steps; ++step) {
            const Vec3 from = body().position;
            const Touches touches =
                rule == Rule::Chapter9
                    ? step_player(rider.player, stage.level, stage.player, input, dt)
                    : step_framebox(rider, stage.level, stage.player, input, dt, parts);
            add_step(tally, seams, from, body(), stage.player.radius, touches);
            highest = std::max(highest, body().position.y);
            input.jump = false;
        }
    }

    // Crosses x = 0 at full speed 1,000 times, from starts spread evenly over one stride.
    void cross(double z) {
        const double speed = stage.player.max_speed;
        for (int phase = 0; phase < 1000; ++phase) {
            place({{-(3 + phase / 1000.0) * speed * dt, on_the_boxes, z}, {speed, 0, 0}});
            play(16, {1, 0});
        }
    }

    void replay(SeamKind kind) {
        const RunUp run_up = plan_run_up(stage.level, kind, stage.player, dt).value();
        place(run_up.start);
        play(run_up_steps + 9, run_up.input);
    }

    GameStage stage;
    std::vector<Seam> seams;
    Rule rule;
    FrameBoxPlayer rider;
    SeamTally tally;
    double highest = 0;
};

}  // namespace

TEST_CASE("at 10 m/s about one crossing in six catches, tagged or not, for chapter 9's player") {
    Run run("arena.xml", Rule::Chapter9);
    run.cross(near_pair);
    run.cross(far_pair);
    for (const SeamCount count : {run.tally.untagged, run.tally.tagged}) {
        CHECK(count.crossings == 1000);
        CHECK(count.catches == 155);  // a reach of 26 mm in a stride of 167 mm
    }
    CHECK(near(run.highest - on_the_boxes, 0.19, 0.01));
}

TEST_CASE("slower crossings catch more often, and less hard") {
    Run run("arena.xml", Rule::Chapter9);
    run.stage.player.max_speed = 3;
    run.cross(near_pair);
    CHECK(near(run.tally.untagged.catches, 519, 2));
    CHECK(near(run.highest - on_the_boxes, 0.014, 0.002));
}

TEST_CASE("with no gravity to sink it, chapter 9's player never catches") {
    Run run("arena.xml", Rule::Chapter9);
    run.stage.player.gravity = 0;
    run.cross(near_pair);
    CHECK(run.tally.untagged.crossings == 1000);
    CHECK(run.tally.untagged.catches == 0);
}

TEST_CASE("chapter 10's player catches on the untagged pair only") {
    Run run("arena.xml", GENERATE(Rule::Chapter10, Rule::KeepingWalls));
    run.cross(far_pair);
    CHECK(run.tally.tagged.crossings == 1000);
    CHECK(run.tally.tagged.catches == 0);
    CHECK(near(run.highest, on_the_boxes));
    run.cross(near_pair);
    CHECK(run.tally.untagged.catches == 155);
}

TEST_CASE("the staged run-ups catch as the text says, and a wall harder than a floor") {
    Run run("seams.xml", Rule::Chapter9);
    run.replay(SeamKind::Floor);
    const SeamCatch on_floor = run.tally.latest.value();
    CHECK(near(glm::degrees(on_floor.tilt), 9.6, 0.05));
    CHECK(near(on_floor.speed, 1.65, 0.005));

    run.replay(SeamKind::Wall);
    CHECK(near(glm::degrees(run.tally.latest.value().tilt), 11.6, 0.05));
    CHECK(run.tally.untagged.catches == 2);

    run.stage.player.inertia = 0.1;
    run.replay(SeamKind::Wall);
    CHECK(near(glm::degrees(run.tally.latest.value().tilt), 27, 0.5));
}

TEST_CASE("a run-up catches at any speed and gravity that the panel offers") {
    Run run("arena.xml", Rule::Chapter10);
    run.stage.player.max_speed = GENERATE(0.5, 2, 20);
    run.stage.player.gravity = GENERATE(1, 9.8, 50);
    run.replay(SeamKind::Floor);
    CHECK(run.tally.untagged.catches == 1);
    run.replay(SeamKind::TaggedFloor);
    CHECK(run.tally.tagged.catches == 0);
}

TEST_CASE("the landing step pushes out and stops the fall before the flag goes up") {
    Run run("arena.xml", Rule::Chapter10);
    run.place({{2, 1.5, far_pair}});
    for (int step = 0; step < 60 && !run.rider.on_frame_box; ++step) run.play(1, {});
    REQUIRE(run.rider.hit_action == HitAction::None);
    CHECK(near(run.body().position.y, on_the_boxes));
    CHECK(run.body().velocity.y == 0);

    SECTION("resting keeps it up") {
        run.play(600, {});
        CHECK(run.rider.on_frame_box);
    }
    SECTION("a jump drops it, and the landing raises it again") {
        run.play(1, {0, 0, true});
        CHECK(run.rider.player.state == PlayerState::Jump);
        CHECK(run.rider.hit_action == HitAction::Auto);
        run.play(60, {});
        CHECK(run.rider.on_frame_box);
        CHECK(near(run.body().position.y, on_the_boxes));
    }
    SECTION("walking off drops it, and the player falls") {
        run.play(60, {0, 0.5});
        CHECK(!run.rider.on_frame_box);
        CHECK(near(run.body().position.y, 0.125));
    }
}

TEST_CASE("the price: the player passes through a wall that stands on tagged boxes") {
    const Rule rule = GENERATE(Rule::Chapter9, Rule::Chapter10, Rule::KeepingWalls);
    Run run("framebox_price.xml", rule);
    run.place({run.stage.player.start});
    run.play(70, {1, 0});
    CHECK((run.body().position.x > 1.65) == (rule == Rule::Chapter10));
}

TEST_CASE("tags are no help on a wall or a ramp") {
    Run run("framebox_price.xml", Rule::Chapter10);
    SECTION("a wall") {
        run.replay(SeamKind::Wall);
    }
    SECTION("a ramp") {
        for (int phase = 0; phase < 20; ++phase) {
            run.place({{-2 - phase * 0.004, 0.7, 4}});
            run.play(70, {1, 0});
            CHECK(!run.rider.on_frame_box);
        }
    }
    CHECK(run.tally.tagged.catches > 0);
}

TEST_CASE("a player cannot jump in mid-air") {
    Run run("arena.xml", GENERATE(Rule::Chapter9, Rule::Chapter10));
    run.place({{0, 10, 0}});
    run.play(1, {0, 0, true});
    CHECK(run.body().velocity.y < 0);
}

TEST_CASE("a player who falls 50 m below the lowest box comes back") {
    Run run("arena.xml", GENERATE(Rule::Chapter9, Rule::Chapter10));
    run.place({{100, -49.9, 0}});
    run.play(5, {});
    CHECK(run.body().position.x == 100);
    run.play(10, {});
    CHECK(near(run.body().position, run.stage.player.start));
}

TEST_CASE("inertia closes the gap to the wanted velocity by dt / inertia each step") {
    Body body;
    const PlayerSettings settings{.max_speed = 4, .inertia = GENERATE(0.0, 0.001, 0.5)};
    for (int step = 0; step < 30; ++step) walk(body, settings, {0.6, 0.8}, dt);
    const double fraction = settings.inertia == 0.5 ? 1 - std::pow(1 - 1.0 / 30, 30) : 1;
    CHECK(near(body.velocity, 4 * fraction * Vec3{0.6, 0, 0.8}));
}
