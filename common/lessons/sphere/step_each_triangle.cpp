#include "lessons/sphere/step_each_triangle.hpp"

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/capsule_shape.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::lessons {

namespace {

Touches touch_every_shape(const World& world, const Capsule& capsule) {
    const double reach = capsule.foot.radius + capsule.stretch;
    const auto around = [&](Vec3 point) { return path_bounds(point, point, reach); };
    Touches touches;
    world.for_each_near(around(capsule.foot.centre), [&](const Piece& piece, const Bounds&) {
        const auto touch = [&](const auto& shape) {
            const auto contact = capsule_contact(capsule, shape);
            if (contact) touches.push_back({*contact, &piece});
        };
        const Piece::Mesh* mesh = mesh_of(piece);
        if (!mesh) return touch(piece.box);
        mesh->tree.for_each_in(
            around(to_local(piece.box, capsule.foot.centre)),
            [&](std::size_t id) { touch(placed(mesh->triangles[id], piece.box)); });
    });
    return touches;
}

}  // namespace

void step_each_triangle(Player& player, const World& world, const PlayerSettings& settings,
                        Input input, double dt) {
    Body& body = player.body;
    const bool jumped = run_behaviours(player, behaviours_of(player.state), settings, input, dt);
    body.position += body.velocity * dt;
    const Touches touches =
        touch_every_shape(world, capsule_at(body.position, settings.radius, settings.height));
    for (const Touch& touch : touches) body = respond(body, touch.contact);

    player.state = next_state(player.state, jumped, !touches.empty());
    player.grounded = is_on_ground(touches);
    if (has_fallen_out(body, world.level())) player = {{settings.start}};
}

}  // namespace seamless::lessons
