#include "loading.hpp"

#include <fmt/os.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include "levels.hpp"
#include "seamless/models/load_model.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::bench {

namespace {

#ifdef __APPLE__
constexpr double maxrss_bytes = 1;
#else
constexpr double maxrss_bytes = 1024;
#endif

// Every box has all five attributes, and is turned, as in a stage that an editor saved.
void write_stage(const std::string& file, int boxes) {
    const int side = static_cast<int>(std::ceil(std::sqrt(boxes)));
    auto out = fmt::output_file(file);
    out.print("<GameStage>\n");
    for (int i = 0; i < boxes; ++i) {
        out.print(R"(  <GameObject Type="TilingFixedBox" Scale="1.0,1.0,1.0" Rot="0,0.{:02},0" )"
                  R"(Pos="{}.5,-0.5,{}.5" UPic="1.0" VPic="1.0"/>{})",
                  i % 100, i % side, i / side, '\n');
    }
    out.print("</GameStage>\n");
}

// An OBJ file as Blender writes one by default, with a normal and a texture point at each corner.
void write_model(const std::filesystem::path& stage, const std::filesystem::path& model, int side) {
    fmt::output_file(stage.string())
        .print(R"(<GameStage><Mesh File="{}"/></GameStage>)", model.filename().string());
    const Mesh mesh = terrain(side).mesh;
    auto out = fmt::output_file(model.string());
    for (const Vec3 v : mesh.vertices) {
        out.print("v {:.6f} {:.6f} {:.6f}\nvt {:.6f} {:.6f}\nvn 0.0000 1.0000 0.0000\n", v.x, v.y,
                  v.z, v.x / side, v.z / side);
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        out.print("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", a + 1, b + 1, c + 1);
    }
}

void load_and_count(const std::string& file, int shapes) {
    const GameStage stage = load_stage_with_models(file);
    std::ptrdiff_t count = 0;
    for (const Piece& piece : stage.level.pieces()) {
        count += mesh_of(piece) ? std::ssize(mesh_of(piece)->triangles) : 1;
    }
    if (count != shapes || !stage.warnings.empty()) {
        throw std::runtime_error(fmt::format("{} did not load as {} shapes", file, shapes));
    }
}

// A process's peak memory never goes down, so each large job needs a new process.
template <class Job>
rusage cost_of(const Job& job) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            job();
            std::_Exit(0);
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}\n", error.what());
            std::_Exit(1);
        }
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error("a stage could not be written or loaded");
    }
    return usage;
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

std::vector<LoadResult> measure_loading(int shapes, int repetitions,
                                        const std::filesystem::path& folder) {
    const auto file_of = [&](int count) { return folder / fmt::format("stage_{}.xml", count); };
    const auto megabytes = [](const auto& file) {
        return static_cast<double>(file_size(file)) / 1e6;
    };
    std::vector<LoadResult> results;
    for (const int boxes : {shapes / 10, shapes}) {
        write_stage(file_of(boxes), boxes);
        results.push_back({boxes, false, megabytes(file_of(boxes))});
    }
    const std::filesystem::path model = folder / "terrain.obj";
    const int side = 1 + static_cast<int>(std::sqrt(shapes / 2));
    cost_of([&] { write_model(file_of(2 * side * side), model, side); });
    results.push_back({2 * side * side, true, megabytes(model)});

    for (LoadResult& result : results) {
        for (int i = 0; i < repetitions; ++i) {
            const rusage cost =
                cost_of([&] { load_and_count(file_of(result.shapes), result.shapes); });
            keep_least(result.seconds, seconds_in(cost.ru_utime) + seconds_in(cost.ru_stime));
            result.peak_mb = static_cast<double>(cost.ru_maxrss) * maxrss_bytes / 1e6;
        }
        remove(file_of(result.shapes));
    }
    remove(model);
    return results;
}

}  // namespace seamless::bench
