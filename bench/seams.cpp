#include "seams.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>
#include <stdexcept>

namespace seamless::bench {

namespace {

constexpr double run_metres = 5;

// More than Jolt's padding, so that no engine starts in contact.
constexpr double starting_gap = 0.03;

using Path = std::vector<Vec3>;

struct Run {
    PlayerSettings player;
    std::vector<Input> inputs;
};

// `phase`, from 0 to 1, moves the start by a step's travel, and so where steps fall on a seam.
Run plan_run(const SeamCourse& course, double radius, double speed, double phase) {
    const double heading = glm::radians(course.degrees);
    const Input input{.x = std::cos(heading), .z = std::sin(heading)};
    const double fall_time = std::sqrt(2 * course.drop / PlayerSettings{}.gravity);
    const double lead = speed * (fall_time + (0.5 - phase) * dt);
    const Vec3 start = course.from + (radius + starting_gap) * course.clear + course.drop * up +
                       phase * course.sideways - Vec3{lead * input.x, 0, 0};
    const auto steps = static_cast<std::size_t>(std::lround((fall_time + run_metres / speed) * hz));
    return {{.start = start,
             .radius = radius,
             .max_speed = speed,
             .height = course.for_capsule ? 4 * radius : 0},
            std::vector(steps, input)};
}

Path path_of(Engine& engine, const SeamCourse& course, const Run& run) {
    const auto step = [&](Input input) {
        engine.begin_frame();
        return engine.step(0, input);
    };
    engine.place(0, run.player);
    // In half a second, each engine finds its own resting height.
    for (int i = 0; course.drop == 0 && i < hz / 2; ++i) step({});
    Path path;
    for (const Input input : run.inputs) path.push_back(step(input));
    return path;
}

// None, if it ends below the surface: falling through the floor is not crossing it.
double fraction_crossed(const SeamCourse& course, const Run& run, const Path& path) {
    if (!(path.back().y > course.from.y)) return 0;
    const Vec3 asked{run.inputs[0].x, 0, course.along_wall ? 0 : run.inputs[0].z};
    const double time = static_cast<double>(path.size() - 1) * dt;
    return dot(path.back() - path.front(), asked) /
           (dot(asked, asked) * run.player.max_speed * time);
}

void add_run(SeamScore& score, const Path& whole, const Path& cut) {
    double worst_mm = 0;
    for (std::size_t step = 0; step < whole.size(); ++step) {
        const double gap = distance(whole[step], cut[step]);
        if (std::isnan(gap)) throw std::runtime_error("a player's position is not a number");
        worst_mm = std::max(worst_mm, 1000 * gap);
    }
    score.worst_mm = std::max(score.worst_mm, worst_mm);
    score.runs_over_1_mm += worst_mm > 1 ? 1 : 0;
    ++score.runs;
}

SeamScore score_course(const Entrant& entrant, const SeamCourse& course, int phases) {
    const auto on_whole = entrant.make(course.whole);
    const auto on_cut = entrant.make(course.cut);
    SeamScore score;
    for (const double radius : {0.125, 0.5}) {
        for (const double speed : {1, 5, 20}) {
            for (int phase = 0; phase < phases; ++phase) {
                const Run run = plan_run(course, radius, speed, 1.0 * phase / phases);
                const Path whole = path_of(*on_whole, course, run);
                const double crossed = fraction_crossed(course, run, whole);
                score.least_covered = std::min(score.least_covered, crossed);
                add_run(score, whole, path_of(*on_cut, course, run));
            }
        }
    }
    return score;
}

}  // namespace

std::vector<SeamResult> measure_seams(const std::vector<SeamCourse>& courses, int phases) {
    std::vector<SeamResult> results;
    for (const SeamCourse& course : courses) {
        SeamResult result{course.name, course.is_control, course.cut.boxes.size()};
        for (const Entrant& entrant : entrants()) {
            const SeamScore score = score_course(entrant, course, phases);
            if (entrant.family == Family::Seamless && !score.crossed()) {
                throw std::runtime_error(fmt::format("{} covered only {:.0f}% of the uncut \"{}\"",
                                                     entrant.id, 100 * score.least_covered,
                                                     course.name));
            }
            result.scores.push_back(score);
        }
        results.push_back(result);
    }
    return results;
}

SeamScore over_all_seams(const std::vector<SeamResult>& seams, std::size_t entrant) {
    SeamScore all;
    for (const SeamResult& seam : seams) {
        if (seam.is_control) continue;
        const SeamScore& score = seam.scores[entrant];
        all.worst_mm = std::max(all.worst_mm, score.worst_mm);
        all.runs_over_1_mm += score.runs_over_1_mm;
        all.runs += score.runs;
        all.least_covered = std::min(all.least_covered, score.least_covered);
    }
    return all;
}

}  // namespace seamless::bench
