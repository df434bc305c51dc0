#include "app/space_chapter.hpp"

#include <fmt/format.h>

#include <utility>

namespace seamless {

SpaceChapter::SpaceChapter(About facts) : Chapter(std::move(facts)) {
    view_controls.add(
        {"yaw", "", Slider{&camera.yaw, -180, 180}, "The camera's heading, in degrees."});
    view_controls.add({"pitch", "", Slider{&camera.pitch, -89, 89}, "How far down it looks."});
    view_controls.add(
        {"distance", "", Slider{&camera.distance, 0.2, 500}, "Its distance, in metres."});
}

Warnings SpaceChapter::load(const std::string& path) {
    stage = load_game_stage(path);
    if (std::exchange(stage.player.height, 0) > 0) {
        stage.warnings.push_back(path + ": skipped Height, which needs chapter 17");
    }
    return stage.warnings;
}

void SpaceChapter::add_player_controls() {
    controls.add({"max_speed", "Top speed", Slider{&stage.player.max_speed, 0.1, 20, "%.1f m/s"},
                  "The speed that full input builds up to."});
    controls.add({"gravity", "Gravity", Slider{&stage.player.gravity, 0, 50, "%.1f m/s²"},
                  "How fast a fall gathers speed."});
}

void SpaceChapter::follow_with_camera(const Viewport& viewport, Vec3 point) {
    if (!std::exchange(camera_placed_, true)) camera.target = point;
    const Pointer& pointer = viewport.pointer;
    orbit(camera, pointer.drag + pointer.orbit, pointer.wheel);
    follow(camera, point, viewport.seconds);
}

void SpaceChapter::draw_player(Scene& scene, Vec3 position, std::span<const Piece> pieces,
                               Colour colour) const {
    const Sphere sphere{position, stage.player.radius};
    scene.shadow(sphere, pieces);
    scene.sphere(sphere, colour);
}

void SpaceChapter::draw_contact(Scene& scene, const Contact& contact, Colour colour) const {
    const Vec3 tip = contact.point + 3.2 * stage.player.radius * contact.normal;
    if (view.normals) scene.arrow(contact.point, tip, colour);
    if (view.contacts) scene.spot(contact.point, colour);
}

void trace_body(Trace& trace, const Body& body, bool grounded) {
    const auto& [p, v] = body;
    trace.row({p.x, p.y, p.z, v.x, v.y, v.z, grounded});
}

std::string in_words(Vec3 v) {
    const Vec3 shown = round(v * 1000.0) / 1000.0 + 0.0;  // no "-0.000"
    return fmt::format("({:.3f}, {:.3f}, {:.3f})", shown.x, shown.y, shown.z);
}

}  // namespace seamless
