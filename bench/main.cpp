// ./book bench. docs/benchmarks.md gives its method.

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <iterator>
#include <span>

#include "chart.hpp"
#include "levels.hpp"
#include "publish.hpp"
#include "seamless/stage/input_error.hpp"
#include "table.hpp"

namespace seamless::bench {

namespace {

struct Request {
    bool is_quick = false;  // enough to show that everything runs, and too little to judge by
    bool is_only_flat = false;
    bool rewrites_docs = false;
    std::vector<std::filesystem::path> models{};
};

std::optional<Request> request_in(std::span<char* const> words) {
    Request request;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        if (word == "--quick") {
            request.is_quick = true;
        } else if (word == "--2d") {
            request.is_only_flat = true;
        } else if (word == "--docs") {
            request.rewrites_docs = true;
        } else if (word == "--model" && ++i < words.size()) {
            request.models.push_back(std::filesystem::absolute(words[i]));
        } else {
            return std::nullopt;
        }
    }
    const bool has_models = !request.models.empty();
    if (request.rewrites_docs && (request.is_quick || has_models)) return std::nullopt;
    if (request.is_only_flat && has_models) return std::nullopt;
    return request;
}

// It goes into Markdown and SVG, and must stay text in both.
std::string plain_name(std::string name) {
    const auto is_markup = [](char c) {
        return std::string_view("<>&|*`[]\\\n").find(c) != std::string_view::npos;
    };
    std::ranges::replace_if(name, is_markup, '_');
    return name;
}

// A level, with what is to be done in it.
struct Entry {
    std::string name;
    std::string suffix;
    std::function<Solid()> make;
    bool has_crowd = false;
};

std::vector<Entry> levels_for(const Request& request) {
    const auto floor = [&](const char* shapes, const char* suffix, Solid (*make)(int), int side,
                           int each) {
        if (request.is_quick) side /= 10;
        const std::string name = with_commas(each * side * side) + " " + shapes;
        return Entry{name, suffix, [=] { return make(side); }, side <= 100};
    };
    std::vector<Entry> levels{
        {"the castle", "_castle", [] { return model("stages/keep.obj"); }, true},
        {"the islands", "_islands", islands},
        {"a furnished house", "_house", house},
        floor("triangles", "_capsule_mesh", terrain, 100, 2),
        floor("triangles", "_capsule_mesh", terrain, 708, 2),
        floor("uneven tiles", "_uneven", uneven_tiles, 100, 1),
        floor("flat tiles", "", flat_tiles, 100, 1),
        floor("flat tiles", "", flat_tiles, 400, 1),
    };
    for (const std::filesystem::path& file : request.models) {
        const auto solid = std::make_shared<const Solid>(model(file));
        try {
            const Workload trial(*solid, 100);  // so that it is refused now, and not in minutes
        } catch (const std::runtime_error& error) {
            throw InputError(file, error.what());
        }
        levels.push_back({plain_name(file.filename()), "_model", [=] { return *solid; }});
    }
    return levels;
}

Results measure(const Request& request, const std::filesystem::path& folder) {
    const bool quick = request.is_quick;
    const std::vector<Entry> levels = levels_for(request);
    const Effort effort = quick ? Effort{.repetitions = 1, .frames = hz / 2} : Effort{};
    Results results;
    fmt::print(stderr, "Loading stages...\n");
    results.loads = measure_loading(quick ? 1000 : 1'000'000, quick ? 1 : 3, folder);
    fmt::print(stderr, "Running the seam courses...\n");
    results.seams = measure_seams(seam_courses(), quick ? 1 : 16);
    results.capsule_seams = measure_seams(capsule_courses(), quick ? 1 : 16);
    for (const Entry& level : levels) {
        fmt::print(stderr, "Timing {}...\n", level.name);
        const Solid solid = level.make();
        const Workload workload(solid, quick ? 200 : 10'000);
        results.levels.push_back({level.name, level.suffix, solid.shapes()});
        measure_level(solid, workload, effort, results.levels.back());
        if (!level.has_crowd) continue;
        results.crowds.push_back(measure_crowd(solid, workload, effort));
        results.crowds.back().level = level.name;
    }
    results.changes = measure_changes(quick ? 30 : 317, quick ? 100 : 1000, effort.repetitions);
    return results;
}

void run(const Request& request) {
    std::filesystem::current_path(SEAMLESS_SOURCE_DIR);
    const std::filesystem::path folder = request.is_quick ? "build/bench/quick" : "build/bench";
    create_directories(folder);
    std::vector<Section> sections;
    std::string csv = "measure,engine,boxes,value\n";
    std::string chart;
    if (!request.is_only_flat) {
        const Results results = measure(request, folder);
        sections = sections_of(results);
        csv += csv_rows(results);
        chart = chart_svg(results);
    }
    fmt::print(stderr, "Timing 2D...\n");
    const FlatResults flat = measure_flat(request.is_quick);
    std::ranges::move(sections_of(flat), std::back_inserter(sections));
    csv += csv_rows(flat);

    std::string report;
    for (const Section& section : sections) {
        report += fmt::format("## {}\n\n{}\n", section.title, section.markdown);
    }
    fmt::print("\n{}", report);

    save(folder / "results.csv", csv);
    save(folder / "report.md", report);
    if (!chart.empty()) save(folder / "chart.svg", chart);
    fmt::print("Wrote results.csv{} in {}.\n",
               chart.empty() ? " and report.md" : ", report.md and chart.svg", folder.string());
    if (request.is_quick) {
        fmt::print("A quick pass shows only that it all runs. Do not quote its figures.\n");
    }
    if (!request.rewrites_docs) return;
    save("docs/benchmarks.md", page_with("docs/benchmarks.md", sections));
    if (request.is_only_flat) return fmt::print("Rewrote the 2D tables of docs/benchmarks.md.\n");
    save("docs/benchmarks.svg", chart);
    save("README.md", page_with("README.md", {sections.front()}));
    fmt::print("Rewrote docs/benchmarks.md, its chart, and the README's table.\n");
}

}  // namespace

}  // namespace seamless::bench

int main(int argc, char** argv) try {
    const auto request = seamless::bench::request_in({argv + 1, argv + argc});
    if (!request) {
        std::fputs(
            "bench: expected --quick, --2d, --model FILE or --docs. --docs goes only with --2d, "
            "and "
            "--2d takes no model. See docs/benchmarks.md.\n",
            stderr);
        return 2;
    }
    seamless::bench::run(*request);
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
}
