#include "flat_timing.hpp"

#include <numeric>

#include "seamless/seamless.hpp"
#include "tilemap.hpp"

namespace seamless::bench {

namespace {

constexpr std::size_t flat_walkers = 64;
constexpr double flat_speed = 120;
constexpr int frames_between_turns = 90;

FlatLevel level_of(const Tilemap& map) {
    std::vector<FlatPiece> pieces;
    pieces.reserve(map.tiles().size());
    for (const RealRect tile : map.tiles()) pieces.push_back({polygon_of(tile)});
    return FlatLevel(std::move(pieces));
}

FlatActor placed(FlatActor actor, Vec2 centre) {
    actor.rect = moved_by(actor.rect, centre - centre_of(actor.rect));
    return actor;
}

using RayEnds = std::pair<Vec2, Vec2>;

// A map and its level. Each repetition does the same work, so the least time is the least
// disturbed.
class FlatTrial {
public:
    FlatTrial(int across, int down, Effort effort, std::vector<FlatTime>& times)
        : map_(across, down), level_(level_of(map_)), effort_(effort), times_(times) {}

    void walk(const std::string& measure, const std::string& title, const FlatActor& kind) {
        std::mt19937 random(1);
        std::vector<FlatActor> actors;
        while (actors.size() < flat_walkers) actors.push_back(placed(kind, place(random)));
        std::vector<Vec2> headings(flat_walkers);
        time(measure, title, flat_walkers * effort_.frames, [&] {
            for (int frame = 0; frame < effort_.frames; ++frame) {
                level_.advance(dt);
                const bool turns = frame % frames_between_turns == 0;
                for (std::size_t i = 0; i < flat_walkers; ++i) {
                    if (turns) headings[i] = any_heading(random);
                    steer(actors[i], headings[i], turns);
                    move_flat(actors[i], level_);
                }
            }
        });
    }

    void cast_rays(std::size_t count) {
        if (casters_.empty()) {
            casters_ = box2d_entrants(map_);
            casters_.insert(casters_.begin(), {"seamless", [this](Vec2 from, Vec2 to) {
                                                   const auto hit = cast_ray(level_, from, to);
                                                   return hit ? std::optional(hit->distance)
                                                              : std::nullopt;
                                               }});
        }
        std::mt19937 random(1);
        std::vector<RayEnds> near;
        std::vector<RayEnds> far;
        std::vector<RayEnds> scattered;
        while (near.size() < count) {
            const Vec2 from = place(random);
            const Vec2 way = any_heading(random);
            const Vec2 whole_way = 1000 * tile_size * way;
            const auto hit = cast_ray(level_, from, from + whole_way);
            if (!hit || hit->distance < 40) continue;
            near.emplace_back(from, from + 100.0 * way);
            far.emplace_back(hit->point - 40.0 * way, hit->point - 40.0 * way + whole_way);
            const Vec2 anywhere =
                map_.free_place(static_cast<int>(random() % map_.rooms()), random);
            scattered.emplace_back(anywhere, anywhere + 100.0 * way);
        }
        cast("flat_ray_ns", "A ray of 100 px", near);
        cast("flat_long_ray_ns", "A ray of 1,000 tiles that hits after 40 px", far);
        cast("flat_scattered_ray_ns", "A ray of 100 px, from anywhere on the map", scattered);
    }

    void add_and_remove() {
        std::mt19937 random(1);
        std::vector<FlatPiece> crates(tiles_in_a_room);
        for (FlatPiece& crate : crates)
            crate = {polygon_of(moved_by(RealRect{-8, -8, 8, 8}, place(random)))};
        time("flat_add_ns", "Adding a piece", crates.size(), [&] {
            for (FlatPiece& crate : crates) crate.id = level_.add(crate);
        });
        time("flat_remove_ns", "Removing it", crates.size(), [&] {
            for (const FlatPiece& crate : crates) level_.remove(crate.id);
        });
    }

    // Each repetition takes its own share of the middle room's tiles, whose ids count from 1.
    void break_tiles(int repetition) {
        const std::size_t first =
            1 + static_cast<std::size_t>(map_.middle_room()) * tiles_in_a_room;
        time("flat_remove_tile_ns", "Removing a tile of the map",
             tiles_in_a_room / effort_.repetitions, [&] {
                 for (int i = repetition; i < tiles_in_a_room; i += effort_.repetitions) {
                     level_.remove(PieceId{first + i});
                 }
             });
    }

    // They are in line with the room and head for it, but are too far off to arrive.
    void add_drifters(int count) {
        std::mt19937 random(1);
        for (int i = 0; i < count; ++i) {
            const Vec2 way = any_heading(random);
            const Vec2 at = place(random) - (200'000.0 + 64 * i) * way;
            const FlatMotion motion{(20.0 + i % 40) * way};
            level_.add({polygon_of(moved_by(RealRect{0, 0, 32, 10}, at)), false, motion});
        }
    }

private:
    Vec2 place(std::mt19937& random) const { return map_.free_place(map_.middle_room(), random); }

    static void steer(FlatActor& actor, Vec2 heading, bool jumps) {
        if (actor.top_down) {
            actor.velocity = flat_speed * heading;
        } else {
            const double fall = jumps && actor.grounded ? -480 : actor.velocity.y + 1800 * dt;
            actor.velocity = {std::copysign(flat_speed, heading.x), fall};
        }
    }

    void note(const FlatTime& fresh) {
        const auto old = std::ranges::find_if(times_, [&](const FlatTime& each) {
            return each.measure == fresh.measure && each.engine == fresh.engine &&
                   each.tiles == fresh.tiles;
        });
        if (old == times_.end()) return times_.push_back(fresh);
        keep_least(old->ns, fresh.ns);
    }

    void time(const std::string& measure, const std::string& title, std::size_t count,
              const auto& work) {
        note({measure, title, "seamless", map_.tiles().size(), nanoseconds_each(count, work)});
    }

    // To miss is quick, so an engine counts only if its rays go as far as ours, within 1%.
    void cast(const std::string& measure, const std::string& title,
              const std::vector<RayEnds>& rays) {
        double our_total = 0;
        for (const RayEntrant& caster : casters_) {
            double total = 0;
            const double ns = nanoseconds_each(rays.size(), [&] {
                for (const auto& [from, to] : rays) total += caster.cast(from, to).value_or(100);
            });
            if (our_total == 0) our_total = total;
            if (abs(total / our_total - 1) > 0.01) continue;
            note({measure, title, caster.id, map_.tiles().size(), ns});
        }
    }

    Tilemap map_;
    FlatLevel level_;
    Effort effort_;
    std::vector<FlatTime>& times_;
    std::vector<RayEntrant> casters_;
};

std::vector<FlatTime> time_both_maps(bool is_quick, Effort effort) {
    std::vector<FlatTime> times;
    FlatTrial small(1, 1, effort, times);
    FlatTrial large(is_quick ? 5 : 40, is_quick ? 2 : 25, effort, times);
    // In turn, so that a busy spell on the machine falls on both alike.
    const auto in_turn = [&](const auto& job) {
        for (int i = 0; i < effort.repetitions; ++i) {
            job(small, i);
            job(large, i);
        }
    };
    const FlatActor side_on{.rect = {0, 0, 12, 16}};
    const FlatActor box{.rect = {0, 0, 12, 12}, .top_down = true};
    const FlatActor circle{.rect = box.rect, .top_down = true, .is_round = true};
    in_turn([&](FlatTrial& trial, int) {
        trial.walk("flat_step_ns", "A side-on step", side_on);
        trial.walk("flat_box_step_ns", "A top-down step, as a box", box);
        trial.walk("flat_circle_step_ns", "A top-down step, as a circle", circle);
    });
    in_turn([&](FlatTrial& trial, int) { trial.cast_rays(is_quick ? 100 : 5000); });
    in_turn([&](FlatTrial& trial, int) { trial.add_and_remove(); });
    const int drifters = is_quick ? 100 : 10'000;
    small.add_drifters(drifters);
    large.add_drifters(drifters);
    in_turn([&](FlatTrial& trial, int) {
        trial.walk("flat_drift_step_ns", "A side-on step, as far-off pieces drift", side_on);
    });
    in_turn([&](FlatTrial& trial, int i) { trial.break_tiles(i); });
    return times;
}

// Circles that each walk their own way, and push each other apart. Each repetition plays the same
// frames, and each frame counts at its quickest.
void time_crowd(const FlatLevel& empty, const std::vector<Vec2>& starts, Effort effort,
                FlatCrowdResult& result) {
    const FlatActor kind{
        .rect = {0, 0, 12, 12}, .top_down = true, .is_round = true, .nudge_speed = 90};
    std::vector<double> frame_ns(effort.frames / 5, never);
    for (int repetition = 0; repetition < effort.repetitions; ++repetition) {
        FlatLevel level = empty;
        std::mt19937 random(1);
        std::vector<std::pair<FlatActor, Vec2>> crowd;
        for (const Vec2 start : starts) {
            FlatActor actor = placed(kind, start);
            actor.body = level.add(body_of(actor));
            crowd.emplace_back(actor, flat_speed / 2 * any_heading(random));
        }
        for (double& least : frame_ns) {
            keep_least(least, nanoseconds_each(1, [&] {
                           level.advance(dt);
                           for (auto& [actor, velocity] : crowd) {
                               actor.velocity = velocity;
                               move_flat(actor, level);
                               level.place(actor.body, centre_of(actor.rect));
                           }
                       }));
        }
        std::size_t overlaps = 0;
        for (const auto& [actor, velocity] : crowd) {
            overlaps +=
                find_overlaps(level, Disc{centre_of(actor.rect), 6}, {actor_layer, actor.body})
                    .size();
        }
        result.neighbours = static_cast<double>(overlaps) / static_cast<double>(crowd.size());
    }
    result.actors = starts.size();
    result.mean_ms =
        std::reduce(frame_ns.begin(), frame_ns.end()) / static_cast<double>(frame_ns.size()) / 1e6;
    result.worst_ms = std::ranges::max(frame_ns) / 1e6;
}

std::vector<FlatCrowdResult> time_crowds(int side, Effort effort) {
    const Tilemap map(2, 2);
    std::mt19937 random(1);
    std::vector<Vec2> packed;
    std::vector<Vec2> scattered;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            packed.push_back(11.0 * Vec2{x, y});
            scattered.push_back(map.free_place(y * map.rooms() / side, random));
        }
    }
    std::vector<FlatCrowdResult> crowds{{"flat_packed_crowd_ns", "Shoulder to shoulder"},
                                        {"flat_walled_crowd_ns", "Among the walls of four rooms"}};
    time_crowd({}, packed, effort, crowds[0]);
    time_crowd(level_of(map), scattered, effort, crowds[1]);
    return crowds;
}

}  // namespace

FlatResults measure_flat(bool is_quick) {
    const Effort effort = is_quick ? Effort{.repetitions = 1, .frames = hz / 2} : Effort{};
    return {time_both_maps(is_quick, effort), time_crowds(is_quick ? 20 : 100, effort)};
}

}  // namespace seamless::bench
