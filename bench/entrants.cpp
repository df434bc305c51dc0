#include "entrants.hpp"

#include "peers.hpp"

namespace seamless::bench {

namespace {

// docs/benchmarks.md gives the reason for each of these.
constexpr JoltSetup jolt_tuned{.build = Build::Compound,
                               .convex_radius = 0,
                               .edge_removal = true,
                               .predictive_distance = 0.001F,
                               .padding = 0.002F};
constexpr JoltSetup jolt_mesh{.build = Build::Mesh,
                              .predictive_distance = 0.0001F,
                              .padding = 0.001F,
                              .back_faces = false,
                              .leaf_triangles = 2};
constexpr BulletSetup bullet_tuned{.margin = 0.004F,
                                   .allowed_penetration = 0.004F,
                                   .ghost_sweep = false,
                                   .sphere_box_formula = true};

template <class Setup>
Entrant peer(const std::string& id, const Setup& setup, const std::string& name = "") {
    return {id, name, std::is_same_v<Setup, JoltSetup> ? Family::Jolt : Family::Bullet,
            [setup](const Solid& solid) { return make_engine(solid, setup); }};
}

template <class Setup, class Value>
Setup with(Setup setup, Value Setup::* setting, Value value) {
    setup.*setting = value;
    return setup;
}

std::vector<Entrant> list_entrants() {
    using Jolt = JoltSetup;
    using Bullet = BulletSetup;
    const Jolt padded = with(jolt_mesh, &Jolt::padding, 0.02F);
    const Bullet hard = with(bullet_tuned, &Bullet::allowed_penetration, 0.0F);
    return {
        {"seamless", "Seamless", Family::Seamless, make_seamless},
        peer("jolt", Jolt{}, "Jolt"),
        peer("jolt_tuned", jolt_tuned, "Jolt, tuned"),
        peer("jolt_mesh", jolt_mesh, "Jolt, mesh"),
        peer("bullet", Bullet{}, "Bullet"),
        peer("bullet_tuned", bullet_tuned, "Bullet, tuned"),

        // Each of these is the quickest at something.
        peer("jolt_sharp", Jolt{.convex_radius = 0, .predictive_distance = 0.01F}),
        peer("jolt_mesh_padding_20", padded),
        peer("jolt_mesh_padding_20_predictive_10", with(padded, &Jolt::predictive_distance, 0.01F)),
        peer("jolt_mesh_padding_5", with(jolt_mesh, &Jolt::padding, 0.005F)),
        peer("bullet_penetration_0", hard),
        peer("bullet_penetration_0_margin_0", with(hard, &Bullet::margin, 0.0F)),
        peer("bullet_ghost_sweep", with(bullet_tuned, &Bullet::ghost_sweep, true)),
        peer("bullet_mesh", with(bullet_tuned, &Bullet::mesh, true)),

        // And each of these is the cleanest on one of the capsule's courses.
        peer("jolt_predictive_10", with(jolt_tuned, &Jolt::predictive_distance, 0.01F)),
        peer("jolt_mesh_padding_0", with(jolt_mesh, &Jolt::padding, 0.0F)),
        peer("jolt_mesh_edge_removal", with(jolt_mesh, &Jolt::edge_removal, true)),
        peer("bullet_margin_0", with(bullet_tuned, &Bullet::margin, 0.0F)),
        peer("bullet_margin_5", with(bullet_tuned, &Bullet::margin, 0.005F)),
        peer("bullet_penetration_5", with(bullet_tuned, &Bullet::allowed_penetration, 0.005F)),
    };
}

}  // namespace

const std::vector<Entrant>& entrants() {
    static const std::vector<Entrant> list = list_entrants();
    return list;
}

}  // namespace seamless::bench
