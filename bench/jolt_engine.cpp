// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <map>
#include <mutex>
#include <stdexcept>

#include "peers.hpp"

namespace seamless::bench {

namespace {

constexpr JPH::ObjectLayer only_layer = 0;

JPH::Vec3 to_jolt(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

Vec3 from_jolt(JPH::Vec3 v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

JPH::Quat to_jolt(const Axes& axes) {
    const auto column = [](Vec3 axis) { return JPH::Vec4(to_jolt(axis), 0); };
    const JPH::Mat44 turn(column(axes.x), column(axes.y), column(axes.z), JPH::Vec3::sZero());
    return turn.GetQuaternion().Normalized();
}

class JoltEngine final : public Engine {
public:
    JoltEngine(const Solid& solid, const JoltSetup& setup) : setup_(setup) {
        const Boxes& boxes = solid.boxes;
        const Build build = boxes.empty() ? Build::Mesh : setup.build;
        layers_.MapObjectToBroadPhaseLayer(only_layer, JPH::BroadPhaseLayer(0));
        const auto bodies = static_cast<JPH::uint>(build == Build::Bodies ? boxes.size() : 1);
        system_.Init(bodies, 0, 1024, 1024, layers_, any_layer_, any_pair_);
        if (build == Build::Compound) {
            add_compound(boxes);
        } else if (build == Build::Mesh) {
            add_mesh(solid.mesh);
        } else {
            for (const Box& box : boxes) {
                create_body(shape_of(box), to_jolt(box.centre), to_jolt(box.axes));
            }
        }
        JPH::BodyInterface& interface = system_.GetBodyInterface();
        const int count = static_cast<int>(bodies_.size());
        const auto prepared = interface.AddBodiesPrepare(bodies_.data(), count);
        interface.AddBodiesFinalize(bodies_.data(), count, prepared,
                                    JPH::EActivation::DontActivate);
        system_.OptimizeBroadPhase();
    }

    void place(std::size_t number, const PlayerSettings& player) override {
        JPH::CharacterVirtualSettings settings;
        const auto radius = static_cast<float>(player.radius);
        lift_ = foot_to_middle(player);
        if (lift_.y > 0) {
            settings.mShape = new JPH::CapsuleShape(static_cast<float>(lift_.y), radius);
            // As in Jolt's sample, only the foot can be stood on.
            settings.mSupportingVolume =
                JPH::Plane(JPH::Vec3::sAxisY(), static_cast<float>(lift_.y));
        } else {
            settings.mShape = new JPH::SphereShape(radius);
        }
        settings.mMaxSlopeAngle = JPH::DegreesToRadians(static_cast<float>(player.slope_limit));
        settings.mEnhancedInternalEdgeRemoval = setup_.edge_removal;
        settings.mPredictiveContactDistance = setup_.predictive_distance;
        settings.mCharacterPadding = setup_.padding;
        if (!setup_.back_faces) settings.mBackFaceMode = JPH::EBackFaceMode::IgnoreBackFaces;
        if (number >= characters_.size()) characters_.resize(number + 1);
        characters_[number] = new JPH::CharacterVirtual(&settings, to_jolt(player.start + lift_),
                                                        JPH::Quat::sIdentity(), &system_);
        update_.mWalkStairsStepUp = to_jolt(player.step_height * up);
        settings_ = player;
    }

    // The velocity is the one that ExtendedUpdate's documentation asks for, on still ground.
    Vec3 step(std::size_t player, Input input) override {
        JPH::CharacterVirtual& character = *characters_[player];
        double rise = character.GetLinearVelocity().GetY();
        const bool grounded =
            character.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround && rise < 0.1;
        rise = grounded && input.jump ? settings_.jump_speed
                                      : (grounded ? 0 : rise) - settings_.gravity * dt;
        character.SetLinearVelocity(
            to_jolt({settings_.max_speed * input.x, rise, settings_.max_speed * input.z}));
        character.ExtendedUpdate(static_cast<float>(dt), to_jolt(-settings_.gravity * up), update_,
                                 {}, {}, {}, {}, scratch_);
        return from_jolt(character.GetPosition()) - lift_;
    }

    std::optional<Vec3> cast_ray(Vec3 from, Vec3 to) override {
        const JPH::RRayCast ray{to_jolt(from), to_jolt(to - from)};
        JPH::RayCastResult hit;
        if (!system_.GetNarrowPhaseQueryNoLock().CastRay(ray, hit)) return std::nullopt;
        const JPH::Body* body = system_.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID);
        return from_jolt(
            body->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction)));
    }

    std::optional<Vec3> cast_sphere(Vec3 from, Vec3 to) override {
        const JPH::RShapeCast cast(sphere_, JPH::Vec3::sOne(),
                                   JPH::Mat44::sTranslation(to_jolt(from)), to_jolt(to - from));
        JPH::ShapeCastSettings settings;
        if (setup_.back_faces) settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> hits;
        system_.GetNarrowPhaseQueryNoLock().CastShape(cast, settings, JPH::Vec3::sZero(), hits);
        if (!hits.HadHit()) return std::nullopt;
        return from_jolt(-hits.mHit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY()));
    }

private:
    // Boxes of one size share a shape, as they would in a game.
    const JPH::Shape* shape_of(const Box& box) {
        auto& shape = shapes_[{box.half_size.x, box.half_size.y, box.half_size.z}];
        if (shape == nullptr) {
            shape = new JPH::BoxShape(to_jolt(box.half_size), setup_.convex_radius);
        }
        return shape;
    }

    // Jolt removes internal edges only between the parts of one body.
    void add_compound(const Boxes& boxes) {
        JPH::StaticCompoundShapeSettings compound;
        for (const Box& box : boxes) {
            compound.AddShape(to_jolt(box.centre), to_jolt(box.axes), shape_of(box));
        }
        create_only_body(compound);
    }

    void add_mesh(const Mesh& mesh) {
        JPH::MeshShapeSettings shape;
        for (const Vec3 vertex : mesh.vertices) {
            to_jolt(vertex).StoreFloat3(&shape.mTriangleVertices.emplace_back());
        }
        for (const auto& [a, b, c] : mesh.triangles) {
            shape.mIndexedTriangles.emplace_back(a, b, c, 0);
        }
        shape.mMaxTrianglesPerLeaf = setup_.leaf_triangles;
        create_only_body(shape);
    }

    void create_only_body(const JPH::ShapeSettings& shape) {
        const auto made = shape.Create();
        if (made.HasError()) throw std::runtime_error(made.GetError().c_str());
        create_body(made.Get(), JPH::Vec3::sZero(), JPH::Quat::sIdentity());
    }

    void create_body(const JPH::Shape* shape, JPH::Vec3 position, JPH::Quat rotation) {
        const JPH::BodyCreationSettings body(shape, position, rotation, JPH::EMotionType::Static,
                                             only_layer);
        bodies_.push_back(system_.GetBodyInterface().CreateBody(body)->GetID());
    }

    JoltSetup setup_;
    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter any_layer_;
    JPH::ObjectLayerPairFilter any_pair_;
    JPH::PhysicsSystem system_;
    JPH::TempAllocatorImpl scratch_{1 << 22};
    std::map<std::array<double, 3>, JPH::RefConst<JPH::Shape>> shapes_;
    std::vector<JPH::BodyID> bodies_;
    JPH::RefConst<JPH::Shape> sphere_ = new JPH::SphereShape(static_cast<float>(cast_radius));

    std::vector<JPH::Ref<JPH::CharacterVirtual>> characters_;
    JPH::CharacterVirtual::ExtendedUpdateSettings update_;
    PlayerSettings settings_;
    Vec3 lift_{0};
};

}  // namespace

std::unique_ptr<Engine> make_engine(const Solid& solid, const JoltSetup& setup) {
    static std::once_flag started;
    std::call_once(started, [] {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    });
    return std::make_unique<JoltEngine>(solid, setup);
}

}  // namespace seamless::bench
