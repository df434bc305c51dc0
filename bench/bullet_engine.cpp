#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletCollision/CollisionDispatch/btSphereBoxCollisionAlgorithm.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <random>

#include "peers.hpp"

namespace seamless::bench {

namespace {

btVector3 to_bullet(Vec3 v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

btTransform to_bullet(const Box& box) {
    const btMatrix3x3 rows(to_bullet(box.axes.x), to_bullet(box.axes.y), to_bullet(box.axes.z));
    return btTransform(rows.transpose(), to_bullet(box.centre));
}

class BulletEngine final : public Engine {
public:
    BulletEngine(const Solid& solid, const BulletSetup& setup) : setup_(setup) {
        broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
        world_.getDispatchInfo().m_allowedCcdPenetration = setup.allowed_penetration;
        if (setup.sphere_box_formula) use_sphere_box_formula();
        if (setup.mesh || solid.boxes.empty()) {
            add_mesh(solid.mesh);
        } else {
            // Added row by row, the boxes would make Bullet's tree lopsided and slow to build.
            Boxes boxes = solid.boxes;
            std::ranges::shuffle(boxes, std::mt19937(1));
            for (const Box& box : boxes) add(shape_of(box), to_bullet(box));
        }
        balance_tree();
    }

    ~BulletEngine() override {
        for (auto& [number, player] : players_) world_.removeCollisionObject(&player.ghost);
    }

    void place(std::size_t number, const PlayerSettings& settings) override {
        if (players_.contains(number)) world_.removeCollisionObject(&players_[number].ghost);
        players_.erase(number);
        auto& [shape, ghost, controller] = players_[number];
        const auto radius = static_cast<btScalar>(settings.radius);
        settings_ = settings;
        const Vec3 lift = foot_to_middle(settings);
        if (lift.y > 0) {
            shape = std::make_unique<btCapsuleShape>(radius, static_cast<btScalar>(2 * lift.y));
        } else {
            shape = std::make_unique<btSphereShape>(radius);
        }
        ghost.setCollisionShape(shape.get());
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        controller.emplace(&ghost, shape.get(), static_cast<btScalar>(settings.step_height),
                           to_bullet(up));
        controller->setGravity(to_bullet(-settings.gravity * up));
        controller->setJumpSpeed(static_cast<btScalar>(settings.jump_speed));
        controller->setMaxSlope(btRadians(static_cast<btScalar>(settings.slope_limit)));
        controller->setUseGhostSweepTest(setup_.ghost_sweep);
        controller->warp(to_bullet(settings.start + lift));
        world_.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter,
                                  btBroadphaseProxy::StaticFilter);
    }

    // Only what the players need. stepSimulation would also visit every box in the world.
    void begin_frame() override {
        for (auto& [number, player] : players_) world_.updateSingleAabb(&player.ghost);
        world_.computeOverlappingPairs();
    }

    Vec3 step(std::size_t number, Input input) override {
        auto& [shape, ghost, controller] = players_[number];
        controller->setWalkDirection(
            to_bullet(Vec3{input.x, 0, input.z} * (settings_.max_speed * dt)));
        if (input.jump && controller->canJump()) controller->jump();
        controller->updateAction(&world_, static_cast<btScalar>(dt));
        return from_bullet(ghost.getWorldTransform().getOrigin()) - foot_to_middle(settings_);
    }

    std::optional<Vec3> cast_ray(Vec3 from, Vec3 to) override {
        btCollisionWorld::ClosestRayResultCallback hit(to_bullet(from), to_bullet(to));
        return normal_after(hit, [&] { world_.rayTest(to_bullet(from), to_bullet(to), hit); });
    }

    std::optional<Vec3> cast_sphere(Vec3 from, Vec3 to) override {
        btCollisionWorld::ClosestConvexResultCallback hit(to_bullet(from), to_bullet(to));
        return normal_after(hit, [&] {
            world_.convexSweepTest(&sphere_, to_bullet(Box{from}), to_bullet(Box{to}), hit);
        });
    }

private:
    struct Player {
        std::unique_ptr<btConvexShape> shape;
        btPairCachingGhostObject ghost;
        std::optional<btKinematicCharacterController> controller;
    };

    // A cast sees the level as a player does.
    static std::optional<Vec3> normal_after(auto& hit, const auto& cast) {
        hit.m_collisionFilterGroup = btBroadphaseProxy::CharacterFilter;
        cast();
        return hit.hasHit() ? std::optional(from_bullet(hit.m_hitNormalWorld)) : std::nullopt;
    }

    // In place of the general search for the nearest points of two convex shapes.
    void use_sphere_box_formula() {
        box_sphere_.m_swapped = true;
        dispatcher_.registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE,
                                                &sphere_box_);
        dispatcher_.registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, SPHERE_SHAPE_PROXYTYPE,
                                                &box_sphere_);
    }

    // Boxes of one size share a shape, as they would in a game.
    btBoxShape& shape_of(const Box& box) {
        const Vec3 half = box.half_size;
        btBoxShape& shape =
            shapes_.try_emplace({half.x, half.y, half.z}, to_bullet(half)).first->second;
        shape.setMargin(std::min<btScalar>(setup_.margin, shape.getMargin()));
        return shape;
    }

    void add_mesh(const Mesh& mesh) {
        for (const Vec3 vertex : mesh.vertices)
            triangles_.findOrAddVertex(to_bullet(vertex), false);
        for (const auto& [a, b, c] : mesh.triangles) {
            triangles_.addTriangleIndices(static_cast<int>(a), static_cast<int>(b),
                                          static_cast<int>(c));
        }
        const bool fits_quantized_tree = mesh.triangles.size() < 1U << (31 - MAX_NUM_PARTS_IN_BITS);
        mesh_.emplace(&triangles_, fits_quantized_tree);
        mesh_->setMargin(setup_.margin);
        add(*mesh_, btTransform::getIdentity());
    }

    void add(btCollisionShape& shape, const btTransform& place) {
        btCollisionObject& object = objects_.emplace_back();
        object.setCollisionShape(&shape);
        object.setWorldTransform(place);
        world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter,
                                  btBroadphaseProxy::CharacterFilter);
    }

    // Bullet moves still objects to a tree of their own, and then improves that a little on each
    // step. This finishes both jobs before the clock starts.
    void balance_tree() {
        while (!broadphase_.m_sets[btDbvtBroadphase::DYNAMIC_SET].empty()) {
            world_.computeOverlappingPairs();
        }
        constexpr int leaves_joined_by_trial = 8;  // the default, 128, is slow to build
        broadphase_.m_sets[btDbvtBroadphase::FIXED_SET].optimizeTopDown(leaves_joined_by_trial);
        broadphase_.m_fixedleft = 0;
    }

    BulletSetup setup_;
    std::map<std::array<double, 3>, btBoxShape> shapes_;
    btTriangleMesh triangles_;
    std::optional<btBvhTriangleMeshShape> mesh_;
    btSphereBoxCollisionAlgorithm::CreateFunc sphere_box_;
    btSphereBoxCollisionAlgorithm::CreateFunc box_sphere_;
    std::deque<btCollisionObject> objects_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btGhostPairCallback ghost_pairs_;
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};

    btSphereShape sphere_{static_cast<btScalar>(cast_radius)};
    std::map<std::size_t, Player> players_;
    PlayerSettings settings_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const Solid& solid, const BulletSetup& setup) {
    return std::make_unique<BulletEngine>(solid, setup);
}

}  // namespace seamless::bench
