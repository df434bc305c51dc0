#include "app/person.hpp"

#include "app/race_view.hpp"
#include "app/space_chapter.hpp"

namespace seamless {

std::string person_in_words(const Runner& runner, const Race& race, const Route& route) {
    std::string words = "at " + in_words(runner.actor.position) + ", " + footing_in_words(runner);
    if (runner.crouching) words += ", crouching";
    return route.goal ? words + "; " + race_in_words(race, route) : words;
}

void draw_race(Scene& scene, const Route& route, const Race& race, double time) {
    draw_confetti(scene, route, race, time);
    draw_route(scene, route, race);
}

void draw_ghost_capsule(Scene& scene, const Capsule& ghost, const std::string& name) {
    scene.outline(ghost, palette::pink, 2.5);
    scene.label(ghost.head().centre + ghost.foot.radius * up, name, palette::pink);
}

}  // namespace seamless
