#include "report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "table.hpp"

namespace seamless::bench {

namespace {

// The least of figure(entrant) among a family's set-ups.
double best_of(Family family, const auto& figure) {
    double best = never;
    for (std::size_t i = 0; i < entrants().size(); ++i) {
        if (entrants()[i].family == family) keep_least(best, figure(i));
    }
    return best;
}

double time_of(const LevelResult& level, Job job, std::size_t entrant) {
    return entrant < level.times.size() ? level.times[entrant][job] : never;
}

Row best_heading(const std::string& corner) {
    return {corner, "Seamless", "Jolt at its best", "Bullet at its best"};
}

Row best_row(const std::string& name, const auto& figure, const auto& show) {
    Row row{name};
    for (const Family family : {Family::Seamless, Family::Jolt, Family::Bullet}) {
        const double best = best_of(family, figure);
        row.push_back(best == never ? "failed" : show(best));
    }
    return row;
}

double error_of(const SeamScore& score) {
    return score.crossed() ? score.worst_mm : never;
}

Row speed_row(const std::string& name, const LevelResult& level, Job job, const std::string& unit) {
    Row row = best_row(
        name, [&](std::size_t i) { return time_of(level, job, i); },
        [&](double ns) { return three_figures(ns / 1000) + unit; });
    row.push_back(ratio(times_as_fast(level, job)));
    return row;
}

Row speed_heading(const std::string& corner) {
    Row row = best_heading(corner);
    row.emplace_back("Jolt's time / ours");
    return row;
}

std::string headline_table(const Results& results) {
    std::vector<Row> rows{
        speed_heading("Measure"),
        best_row(
            "Worst effect of a seam on the path",
            [&](std::size_t i) { return error_of(over_all_seams(results.seams, i)); },
            [](double mm) { return (mm < 0.001 ? "under 0.001" : millimetres(mm)) + " mm"; })};
    rows.back().emplace_back();
    for (std::size_t i = 0; i < 3; ++i) {
        const LevelResult& level = results.levels[i];
        rows.push_back(speed_row("A step: " + level.name, level, Step, " µs"));
    }
    const LevelResult& first = results.levels.front();
    rows.push_back(speed_row("A ray: " + first.name, first, Ray, " µs"));
    return markdown_table(rows);
}

std::string speed_table(const Results& results, Job job) {
    std::vector<Row> rows{speed_heading("Level")};
    for (const LevelResult& level : results.levels) {
        // A level may have no place without room.
        if (level.times[plain_jolt][job] == never) continue;
        rows.push_back(speed_row(level.name, level, job, ""));
    }
    return markdown_table(rows);
}

std::string walk_table(const Results& results) {
    const auto percent = [](double share) { return fmt::format("{:.0f}%", 100 * share); };
    std::vector<Row> rows{
        {"Level", "Shapes", "Steps blocked", "Steps up or down", "Our distance / Jolt's"}};
    for (const LevelResult& level : results.levels) {
        const Walk& walk = level.walks[ours];
        rows.push_back({level.name, with_commas(static_cast<double>(level.shapes)),
                        percent(walk.blocked), percent(walk.climbing),
                        percent(walk.metres / level.walks[plain_jolt].metres)});
    }
    return markdown_table(rows);
}

std::string seam_table(const Results& results) {
    std::vector<Row> rows{{"Course"}};
    for (std::size_t i = 0; i < main_entrants; ++i) rows[0].push_back(entrants()[i].name);
    for (const SeamResult& seam : results.seams) {
        Row& row = rows.emplace_back(Row{seam.course});
        for (std::size_t i = 0; i < main_entrants; ++i) {
            const SeamScore& score = seam.scores[i];
            row.push_back(score.crossed() ? millimetres(score.worst_mm) : "stuck");
            if (score.runs_over_1_mm == 0) continue;
            row.back() += fmt::format(" ({}/{})", score.runs_over_1_mm, score.runs);
        }
    }
    return markdown_table(rows);
}

std::string capsule_table(const Results& results) {
    std::vector<Row> rows{best_heading("Course")};
    for (const SeamResult& seam : results.capsule_seams) {
        const auto error = [&](std::size_t i) { return error_of(seam.scores[i]); };
        rows.push_back(best_row(seam.course, error, millimetres));
    }
    return markdown_table(rows);
}

std::string crowd_table(const Results& results) {
    std::vector<Row> rows{{"Level", "Actors", "One core, ms", "Two cores, ms"}};
    for (const CrowdResult& crowd : results.crowds) {
        rows.push_back({crowd.level, with_commas(static_cast<double>(crowd.players)),
                        three_figures(crowd.one_core_ms), three_figures(crowd.two_cores_ms)});
    }
    return markdown_table(rows);
}

std::string change_table(const ChangeResult& changes) {
    return markdown_table({
        {fmt::format("Among {} tiles and {} moving pieces", with_commas(changes.tiles),
                     with_commas(changes.crates)),
         "ns"},
        {"Adding a piece", with_commas(changes.add_ns)},
        {"Removing it", with_commas(changes.remove_ns)},
        {"Moving and turning a piece, for one step", with_commas(changes.move_ns)},
        {"Removing a tile of the level", with_commas(changes.remove_tile_ns)},
        {"Moving a tile for the first time", with_commas(changes.move_tile_ns)},
    });
}

std::string load_name(const LoadResult& load) {
    return with_commas(load.shapes) + (load.is_model ? " triangles" : " boxes");
}

std::string loading_table(const Results& results) {
    std::vector<Row> rows{{"Stage", "File, MB", "Time, s", "Peak memory, MB"}};
    for (const LoadResult& load : results.loads) {
        rows.push_back({load_name(load), with_commas(load.file_mb),
                        fmt::format("{:.2f}", load.seconds), with_commas(load.peak_mb)});
    }
    return markdown_table(rows);
}

std::string flat_size_table(const std::vector<FlatTime>& times) {
    std::vector<Row> rows{{"Measure", "", "", "Large / small"}};
    for (const FlatTime& small : times) {
        for (const FlatTime& large : times) {
            if (small.engine != "seamless" || large.engine != "seamless") continue;
            if (small.measure != large.measure || small.tiles >= large.tiles) continue;
            rows[0][1] = with_commas(static_cast<double>(small.tiles)) + " tiles";
            rows[0][2] = with_commas(static_cast<double>(large.tiles)) + " tiles";
            rows.push_back({small.title, three_figures(small.ns / 1000),
                            three_figures(large.ns / 1000), ratio(large.ns / small.ns)});
        }
    }
    return markdown_table(rows);
}

std::string flat_ray_table(const std::vector<FlatTime>& times) {
    std::vector<Row> rows{{"Ray", "Tiles", "Seamless", "Box2D at its best", "Box2D's time / ours"}};
    for (const FlatTime& mine : times) {
        if (mine.engine != "seamless" || !mine.measure.ends_with("ray_ns")) continue;
        double best = never;
        for (const FlatTime& its : times) {
            const bool is_same_job = its.measure == mine.measure && its.tiles == mine.tiles;
            if (is_same_job && its.engine != mine.engine) keep_least(best, its.ns);
        }
        rows.push_back({mine.title, with_commas(static_cast<double>(mine.tiles)),
                        three_figures(mine.ns / 1000),
                        best == never ? "-" : three_figures(best / 1000), ratio(best / mine.ns)});
    }
    return markdown_table(rows);
}

std::string flat_crowd_table(const std::vector<FlatCrowdResult>& crowds) {
    std::vector<Row> rows{
        {"Crowd", "Actors", "Each overlaps", "Mean frame, ms", "Worst frame, ms"}};
    for (const FlatCrowdResult& crowd : crowds) {
        rows.push_back({crowd.title, with_commas(static_cast<double>(crowd.actors)),
                        ratio(crowd.neighbours), three_figures(crowd.mean_ms),
                        three_figures(crowd.worst_ms)});
    }
    return markdown_table(rows);
}

std::string processor_name() {
    std::ifstream cpuinfo("/proc/cpuinfo");
    for (std::string line; std::getline(cpuinfo, line);) {
        if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
    }
    return "an unnamed processor";
}

std::string machine() {
    double load = 0;
    getloadavg(&load, 1);
    return fmt::format(
        "Measured on {}, {} cores, with a load average of {:.1f}. Compiler version {}.\n",
        processor_name(), std::thread::hardware_concurrency(), load, __VERSION__);
}

}  // namespace

double times_as_fast(const LevelResult& level, Job job) {
    const auto time = [&](std::size_t i) { return time_of(level, job, i); };
    return best_of(Family::Jolt, time) / time(ours);
}

std::vector<Section> sections_of(const Results& results) {
    return {
        {"headline", "Each engine at its best", headline_table(results)},
        {"seams", "Seams: the worst error in mm (and the runs over 1 mm)", seam_table(results)},
        {"capsule", "A capsule at seams: the worst error in mm", capsule_table(results)},
        {"levels", "What our walkers met", walk_table(results)},
        {"step", "A step, in µs", speed_table(results, Step)},
        {"worst", "A step in the 99th percentile of frames, in µs",
         speed_table(results, WorstFrames)},
        {"no_room", "A step with no room, in µs", speed_table(results, NoRoom)},
        {"ray", "A ray, in µs", speed_table(results, Ray)},
        {"sphere", "A sphere cast, in µs", speed_table(results, SphereCast)},
        {"building", "Building, in µs for each shape", speed_table(results, Building)},
        {"crowd", "A crowd", crowd_table(results)},
        {"changes", "Changing a world", change_table(results.changes)},
        {"loading", "Loading", loading_table(results)},
        {"machine", "The machine", machine()},
    };
}

std::vector<Section> sections_of(const FlatResults& results) {
    return {
        {"flat_sizes", "2D: a small map and a large one, in µs", flat_size_table(results.times)},
        {"flat_rays", "2D: a ray, in µs", flat_ray_table(results.times)},
        {"flat_crowd", "2D: a crowd, on one core", flat_crowd_table(results.crowds)},
        {"flat_machine", "2D: the machine", machine()},
    };
}

std::string csv_rows(const FlatResults& results) {
    std::string csv;
    for (const FlatTime& time : results.times) {
        csv += fmt::format("{},{},{},{:.1f}\n", time.measure, time.engine, time.tiles, time.ns);
    }
    for (const FlatCrowdResult& crowd : results.crowds) {
        csv += fmt::format("{},seamless,{},{:.1f}\n", crowd.measure, crowd.actors,
                           1e6 * crowd.mean_ms);
    }
    return csv;
}

std::string csv_rows(const Results& results) {
    constexpr std::array<const char*, JobCount> measures{"step_ns", "frame99_ns",     "no_room_ns",
                                                         "ray_ns",  "sphere_cast_ns", "build_ns"};
    std::string csv;
    for (const LevelResult& level : results.levels) {
        for (std::size_t job = 0; job < JobCount; ++job) {
            for (std::size_t i = 0; i < level.times.size(); ++i) {
                if (level.times[i][job] == never) continue;
                csv += fmt::format("{}{},{},{},{:.1f}\n", measures[job], level.suffix,
                                   entrants()[i].id, level.shapes, level.times[i][job]);
            }
        }
    }
    std::size_t boxes = 0;
    for (const SeamResult& seam : results.seams) boxes += seam.is_control ? 0 : seam.boxes;
    for (std::size_t i = 0; i < entrants().size(); ++i) {
        const double error = error_of(over_all_seams(results.seams, i));
        if (error != never)
            csv += fmt::format("seam_mm,{},{},{:.6g}\n", entrants()[i].id, boxes, error);
    }
    return csv;
}

}  // namespace seamless::bench
