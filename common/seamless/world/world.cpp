#include "seamless/world/world.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "seamless/world/against_piece.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

namespace {

// A loose piece is filed with room to go this much further, in metres and in steps. Too little, and
// a moving one is filed again on every step. Too much, and searches find pieces that are not near.
constexpr double spare_metres = 0.1;
constexpr double spare_steps = 4;

// The same for one that drifts, in metres. Its course is known, so the room is all ahead of it.
constexpr double drift_ahead = 16;

bool drifts(const Piece& piece) {
    return piece.motion.period == 0 && piece.motion.velocity != Vec3{0};
}

std::uint64_t new_edition() {
    static std::atomic<std::uint64_t> editions = 0;
    return ++editions;
}

std::vector<Bounds> rooms_in(const Level& level) {
    std::vector<Bounds> rooms;
    rooms.reserve(level.pieces().size());
    for (const Piece& piece : level.pieces()) rooms.push_back(bounds_between(piece, 0, 0));
    return rooms;
}

std::size_t place_in_level(PieceId id) {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(id) - 1);
}

}  // namespace

World::Built::Built(Level whole)
    : level(std::move(whole)),
      tree(rooms_in(level)),
      piece_places(level.pieces().size()),
      node_places(tree.nodes().size()) {
    std::uint32_t place = 0;
    for (const Tree::Node& node : tree.nodes()) {
        for (const std::int32_t child : node.children) {
            (child < 0 ? piece_places[~child] : node_places[child]) = place++;
        }
    }
}

World::World(std::vector<Piece> pieces) : World(Level(std::move(pieces))) {}

World::World(Level level) : edition_(new_edition()), last_id_(level.pieces().size()) {
    std::vector<PieceId> wanderers;
    for (Piece& piece : level.pieces_) {
        check_piece(piece);
        layers_used_ |= piece.layers;
        has_timetables_ |= moves(piece);
        if (drifts(piece) || piece.is_body) wanderers.push_back(piece.id);
    }
    built_ = std::make_shared<const Built>(std::move(level));
    for (const PieceId id : wanderers) loosen(id);
}

const Level& World::level() const {
    return built_->level;
}

PieceId World::add(const Piece& piece) {
    Piece added = piece;
    check_piece(added);
    added.id = PieceId{++last_id_};
    added.since = time_;
    layers_used_ |= added.layers;
    has_timetables_ |= moves(added);
    return keep_loose(added).piece.id;
}

void World::remove(PieceId id) {
    require(contains(id), "an id", "be that of a piece which is in the world");
    const auto found = loose_.find(id);
    if (found == loose_.end()) return take_from_level(id);
    tree_.erase(found->second.leaf);
    loose_.erase(found);
    if (loose_.bucket_count() > 8 * loose_.size() + 64) shed_spare_room();
}

void World::move_to(PieceId id, Vec3 centre, const std::optional<Axes>& axes) {
    const Box goal = checked_pose(id, centre, axes);
    Loose& loose = loosen(id);
    loose.goal = goal;
    if (!std::exchange(loose.is_listed, true)) steered_.push_back(id);
}

void World::place(PieceId id, Vec3 centre, const std::optional<Axes>& axes) {
    const Box box = checked_pose(id, centre, axes);
    Loose& loose = loosen(id);
    loose.piece.box = box;
    loose.piece.since = time_;
    // An actor that stands on this body may have yet to move, and must still be carried.
    if (!loose.rides) loose.piece.motion = {};
    loose.piece.swerve = Vec3{0};
    loose.goal = loose.arrival = std::nullopt;
    refile(loose);
}

void World::resize(PieceId id, Vec3 half_size) {
    Piece resized = piece(id);
    require(!resized.mesh, "a piece that is resized", "be a box");
    resized.box.half_size = half_size;
    check_piece(resized);
    Loose& loose = loosen(id);
    loose.piece.box.half_size = half_size;
    if (loose.goal) loose.goal->half_size = half_size;
    if (loose.arrival) loose.arrival->half_size = half_size;
    tree_.erase(loose.leaf);
    loose.leaf = tree_.insert(room_for(loose.piece), static_cast<std::uint64_t>(id));
}

void World::advance(double dt) {
    require_not_negative(dt, "dt");
    ++steps_;
    step_start_ = time_;
    time_ += dt;
    dt_ = time_ > step_start_ ? dt : 0;
    if (dt_ == 0) return;
    const bool has_platforms = has_timetables_ || !steered_.empty();
    std::erase_if(steered_, [&](PieceId id) {
        const auto found = loose_.find(id);
        return found == loose_.end() || !steer(found->second);
    });
    follow_drifters();
    if (has_platforms) carry_bodies();
}

const Piece& World::piece(PieceId id) const {
    const Piece* found = find(id);
    require(found != nullptr, "an id", "be that of a piece which is in the world");
    return *found;
}

Box World::pose(PieceId id) const {
    const auto found = loose_.find(id);
    if (found != loose_.end() && found->second.arrival) return *found->second.arrival;
    return pose_at(piece(id), time_);
}

void World::for_each_near(const Bounds& region,
                          const std::function<void(const Piece&, const Bounds&)>& visit) const {
    WorldIndex(*this).near_to(region, [&](const Piece& piece) {
        visit(piece, bounds_between(piece, step_start_, time_));
    });
}

const Piece* World::find(PieceId id) const {
    if (const auto found = loose_.find(id); found != loose_.end()) return &found->second.piece;
    const std::vector<Piece>& pieces = built_->level.pieces();
    if (static_cast<std::uint64_t>(id) - 1 >= pieces.size()) return nullptr;
    const std::uint32_t place = built_->piece_places[place_in_level(id)];
    if (hidden_ && ((*hidden_)[place / 4] >> place % 4 & 1) != 0) return nullptr;
    return &pieces[place_in_level(id)];
}

Box World::checked_pose(PieceId id, Vec3 centre, const std::optional<Axes>& axes) const {
    require_finite(centre, "a piece's centre");
    const Box now = pose(id);
    return {centre, now.half_size, checked_axes(axes.value_or(now.axes), piece(id))};
}

// Hides the piece, and each node that this leaves empty, so that searches never go there again.
void World::take_from_level(PieceId id) {
    const std::vector<Tree::Node>& nodes = built_->tree.nodes();
    if (hidden_.use_count() != 1) {
        using Bits = std::vector<std::uint8_t>;
        hidden_ = std::make_shared<Bits>(hidden_ ? *hidden_ : Bits(nodes.size()));
    }
    edition_ = new_edition();
    for (std::uint32_t place = built_->piece_places[place_in_level(id)];;) {
        const std::uint32_t node = place / 4;
        const unsigned hidden = (*hidden_)[node] |= 1U << place % 4;
        for (int lane = 0; lane < 4; ++lane) {
            if (nodes[node].children[lane] != 0 && (hidden >> lane & 1) == 0) return;
        }
        if (node == 0) return;
        place = built_->node_places[node];
    }
}

World::Loose& World::keep_loose(const Piece& piece) {
    const auto leaf = tree_.insert(room_for(piece), static_cast<std::uint64_t>(piece.id));
    if (piece.is_body) bodies_.push_back(piece.id);
    return loose_.emplace(piece.id, Loose{piece, leaf}).first->second;
}

World::Loose& World::loosen(PieceId id) {
    if (const auto found = loose_.find(id); found != loose_.end()) return found->second;
    Loose& loose = keep_loose(piece(id));
    take_from_level(id);
    return loose;
}

// Where to file a piece that is still or keeps to a timetable. A drifter's room lasts for a while.
Bounds World::room_for(const Piece& piece) {
    double until = time_;
    if (drifts(piece)) {
        // Pieces that set off together should not all need filing in the same step.
        const auto turn = static_cast<double>(static_cast<std::uint64_t>(piece.id) % 61);
        until += drift_ahead * (0.5 + turn / 61) / length(piece.motion.velocity);
        drifters_.emplace_back(until, piece.id);
        std::ranges::push_heap(drifters_, std::greater{});
    }
    return widened(bounds_between(piece, step_start_, until), spare_metres);
}

// For a piece that goes where it is told. Only if it has left its room, or that is far too large.
void World::refile(Loose& loose) {
    const Bounds used = bounds_between(loose.piece, step_start_, time_);
    const double spare = spare_metres + spare_steps * top_speed(loose.piece) * dt_;
    const Bounds room = tree_.bounds_of(loose.leaf);
    if (bounds_contain(room, used) && bounds_contain(widened(used, 4 * spare), room)) return;
    tree_.erase(loose.leaf);
    loose.leaf = tree_.insert(widened(used, spare), static_cast<std::uint64_t>(loose.piece.id));
}

// So that a copy does not pay for pieces that have gone.
void World::shed_spare_room() {
    const ChangingTree old = std::exchange(tree_, {});
    for (auto& [id, loose] : loose_) {
        loose.leaf = tree_.insert(old.bounds_of(loose.leaf), static_cast<std::uint64_t>(id));
    }
    loose_ = {loose_.begin(), loose_.end()};
    std::erase_if(bodies_, [&](PieceId id) { return !loose_.contains(id); });
    std::erase_if(drifters_, [&](const Drifter& each) { return !loose_.contains(each.second); });
    std::ranges::make_heap(drifters_, std::greater{});
}

void World::follow_drifters() {
    while (!drifters_.empty() && drifters_.front().first < time_) {
        std::ranges::pop_heap(drifters_, std::greater{});
        const auto found = loose_.find(drifters_.back().second);
        drifters_.pop_back();
        if (found == loose_.end()) continue;
        auto& [id, loose] = *found;
        if (loose.is_listed || loose.rides || !drifts(loose.piece)) continue;
        tree_.erase(loose.leaf);
        loose.leaf = tree_.insert(room_for(loose.piece), static_cast<std::uint64_t>(id));
    }
}

// Sets the piece going for the step that has just begun. Returns whether it moves.
bool World::steer(Loose& loose) {
    if (loose.goal || loose.arrival) {
        const Box from = loose.arrival ? *loose.arrival : pose_at(loose.piece, step_start_);
        set_glide(loose.piece, from, loose.goal.value_or(from), step_start_, time_);
        loose.arrival = std::exchange(loose.goal, std::nullopt);
        loose.rides = false;
    }
    refile(loose);
    return loose.is_listed = moves(loose.piece);
}

// A body goes with the platform under it before any actor has moved. So each actor finds the
// others where the platform takes them, whichever of them the game moves first.
void World::carry_bodies() {
    std::erase_if(bodies_, [&](PieceId id) { return !loose_.contains(id); });
    std::vector<std::pair<Loose*, Vec3>> changes;
    for (const PieceId id : bodies_) {
        Loose& body = loose_.at(id);
        if (moves(body.piece) && !body.rides) continue;
        const Vec3 ride = ride_of(body.piece);
        if (body.rides || ride != Vec3{0}) changes.emplace_back(&body, ride);
    }
    for (const auto& [body, ride] : changes) {
        body->piece.box = pose_at(body->piece, step_start_);
        body->piece.since = step_start_;
        body->piece.motion = {.velocity = ride / dt_};
        body->rides = ride != Vec3{0};
        body->arrival.reset();
        refile(*body);
    }
}

// How far the platform under the body, or under the bodies that it stands on, goes in this step.
Vec3 World::ride_of(const Piece& body) const {
    const auto foot_of = [&](const Piece& piece) {
        return pose_at(piece, step_start_).centre - piece.box.half_size.y * up;
    };
    const Vec3 foot = foot_of(body);
    const double hair = 1e-3 * (body.rounding + body.box.half_size.y);
    Nearest under = nothing_within(body.rounding + hair / 2);
    WorldIndex(*this).near_to(path_bounds(foot, foot, under.rank + hair), [&](const Piece& piece) {
        const bool may_carry = piece.is_body ? foot_of(piece).y < foot.y - hair : moves(piece);
        if (!may_carry || (piece.layers & (solid_layer | actor_layer)) == 0) return;
        find_nearer(under, piece, pose_at(piece, step_start_), foot - hair * up, 0);
    });
    const bool is_crushed = under.distance < body.rounding - 2 * hair;
    if (under.normal.y < 0.1 || is_crushed) return Vec3{0};
    const Piece& carrier = piece(under.piece);
    return carrier.is_body ? ride_of(carrier) : travel_of(carrier, foot, step_start_, time_);
}

bool WorldIndex::is_in_way(const Bounds& room, const Sphere& sphere, Vec3 way, double reach) {
    const Bounds wide = widened(room, sphere.radius + touch_tolerance);
    double enter = 0;
    double leave = reach;
    for (int axis = 0; axis < 3; ++axis) {
        const double slowness = 1 / std::copysign(std::max(abs(way[axis]), 1e-100), way[axis]);
        const double low = (wide.low[axis] - sphere.centre[axis]) * slowness;
        const double high = (wide.high[axis] - sphere.centre[axis]) * slowness;
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    return enter <= leave;
}

}  // namespace seamless
