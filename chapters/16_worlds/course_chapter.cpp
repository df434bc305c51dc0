#include "course_chapter.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/controller_chapter.hpp"
#include "app/race_view.hpp"
#include "app/readouts.hpp"
#include "course_map.hpp"
#include "world_view.hpp"

using namespace seamless;

namespace {

// High above the goal, the ledge underfoot would hide it. So the camera rises to look over the
// edge.
Camera tilted_for_dive(Camera camera, const Route& route) {
    if (!route.goal) return camera;
    const Vec3 from_goal = camera.target - route.goal->centre;
    const double high = glm::smoothstep(5.5, 10.5, from_goal.y);
    const double close = 1 - glm::smoothstep(18.0, 24.0, std::hypot(from_goal.x, from_goal.z));
    const double share = high * close;
    camera.pitch = std::min(camera.pitch + 40 * share, std::max(camera.pitch, 85.0));
    camera.target -= 0.25 * share * Vec3{from_goal.x, 0, from_goal.z};
    return camera;
}

}  // namespace

CourseChapter::CourseChapter(About facts) : ChapterOf(std::move(facts)) {
    view_controls.add({"row", "Show tree row", WholeSlider{&row_, 0, 6},
                       "Outline the nearby nodes in this row of the index; 0 for none."});
    view_controls.add(
        {"map", "", Switch{&shows_map_}, "Show all of worlds.xml from the side, in three rows."});
    camera.distance = 13;
    camera.pitch = 22;
}

void CourseChapter::trace(Trace& trace) const {
    trace_runner_and_crush(trace, state.player);
}

std::vector<double> CourseChapter::measure() const {
    return {static_cast<double>(state.counts.bounds_tests), 1.0 * state.counts.box_tests};
}

std::string CourseChapter::summary() const {
    const std::string race =
        stage.route.goal ? race_in_words(state.race, stage.route) : footing_in_words(state.player);
    return fmt::format("at {}, {}; {:.1f} bounds tests a step among {} boxes",
                       in_words(player().centre), race,
                       state.bounds_tests / std::max(state.steps, 1), index.pieces().size());
}

void CourseChapter::draw(const Viewport& viewport) {
    const double time = state.player.world.time();
    if (shows_map_) return draw_course_map(viewport, stage, time);
    follow_with_camera(viewport, player().centre);
    const Camera tilted = tilted_for_dive(camera, stage.route);
    Sight sight = look_at(index, stage.level.pieces().size(), tilted, time);
    if (row_ > 0) {  // so that the nodes stand out
        for (Colour& colour : sight.colours) colour = shaded(colour, 0.55);
    }
    boxes_drawn_ = sight.pieces.size();

    Scene scene(viewport, tilted);
    draw_sight(scene, sight, player());
    draw_crowd(scene, crowd.now(), stage.player.radius, tilted);
    draw_player(scene, player().centre, sight.pieces,
                state.player.moved.crushed ? palette::text : palette::orange);
    draw_confetti(scene, stage.route, state.race, time);
    if (row_ > 0) {
        draw_tree_row(scene, index.tree(), row_, player());
    } else {
        draw_route(scene, stage.route, state.race);
    }
    draw_in_the_way(scene, sight, player());
    for (const CourseState* past : earlier(view.trail ? 30 : 0, 4)) {
        scene.ring({past->player.actor.position, stage.player.radius}, palette::orange);
    }
    if (const auto& ground = state.player.actor.ground) {
        draw_contact(scene, {.point = ground->point, .normal = ground->normal});
    }
    if (row_ == 0) draw_race_clock(viewport, stage.route, state.race);
}

void CourseChapter::read_out_counts() const {
    readout("Boxes", fmt::format("{} ({} drawn)", fmt::group_digits(index.pieces().size()),
                                 fmt::group_digits(boxes_drawn_)));
    readout("Questions", fmt::format("{} this step", state.counts.questions));
    readout("Tests this step",
            fmt::format("{} bounds, {} boxes", fmt::group_digits(state.counts.bounds_tests),
                        state.counts.box_tests));
}
