#include "engine.hpp"

#include "seamless/walking/walking_velocity.hpp"

namespace seamless::bench {

namespace {

class SeamlessEngine final : public Engine {
public:
    explicit SeamlessEngine(const Solid& solid) : world_(pieces_of(solid)) {}

    void place(std::size_t player, const PlayerSettings& settings) override {
        if (player >= actors_.size()) actors_.resize(player + 1);
        settings_ = settings;
        actors_[player] = actor_from(settings);
        actors_[player].position += foot_to_middle(settings);
    }

    void begin_frame() override { world_.advance(dt); }

    Vec3 step(std::size_t player, Input input) override {
        Actor& actor = actors_[player];
        actor.velocity = {settings_.max_speed * input.x, actor.velocity.y - settings_.gravity * dt,
                          settings_.max_speed * input.z};
        if (actor.ground && input.jump) actor.velocity.y = settings_.jump_speed;
        move_character(actor, world_);
        return actor.position - foot_to_middle(settings_);
    }

    std::optional<Vec3> cast_ray(Vec3 from, Vec3 to) override {
        return normal_at(seamless::cast_ray(world_, from, to));
    }

    std::optional<Vec3> cast_sphere(Vec3 from, Vec3 to) override {
        return normal_at(seamless::cast_sphere(world_, {from, cast_radius}, to));
    }

private:
    static std::optional<Vec3> normal_at(const std::optional<Hit>& hit) {
        return hit ? std::optional(hit->normal) : std::nullopt;
    }

    World world_;
    PlayerSettings settings_;
    std::vector<Actor> actors_;
};

}  // namespace

std::unique_ptr<Engine> make_seamless(const Solid& solid) {
    return std::make_unique<SeamlessEngine>(solid);
}

}  // namespace seamless::bench
