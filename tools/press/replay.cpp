#include "replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "diff.hpp"
#include "seamless/stage/input_error.hpp"

namespace seamless::press {

constexpr std::size_t most_lines_in_a_sitting = 70;
constexpr std::size_t most_lines_always_printed_whole = 12;

namespace {

// Why a reader could not do as a marker says.
struct CannotFollow : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace

static Words names_of(const Definitions& definitions) {
    Words names;
    for (const Definition& definition : definitions) names.push_back(definition.name);
    return names;
}

// Such as "`a`, `b` and `c`".
static std::string in_a_list(Words names) {
    const std::string last = "`" + names.back() + "`";
    names.pop_back();
    return names.empty() ? last : "`" + joined(names, "`, `") + "` and " + last;
}

static Definitions::iterator place_of(Definitions& file, const std::string& name) {
    return std::ranges::find(file, name, &Definition::name);
}

// What a new definition goes above: the nearest later one in the goal that the reader has.
static std::string first_below(const std::string& name, const Definitions& file,
                               const Definitions& goal) {
    for (auto later = std::ranges::find(goal, name, &Definition::name); later != goal.end();
         ++later) {
        if (definition_named(file, later->name) != nullptr) return later->name;
    }
    return goal.back().name;
}

static Definitions with_printed(Definitions file, const Definitions& printed,
                                const Definitions& goal) {
    const auto lasts = [&](const std::string& name) { return definition_named(goal, name); };
    std::string next;
    for (auto one = printed.rbegin(); one != printed.rend(); next = one->name, ++one) {
        if (const auto old = place_of(file, one->name); old != file.end()) {
            *old = *one;
            continue;
        }
        const bool goal_decides = next.empty() || (lasts(one->name) && lasts(next));
        const std::string below = goal_decides ? first_below(one->name, file, goal) : next;
        if (place_of(file, below) == file.end()) {
            throw CannotFollow(fmt::format("there is nothing for `{}` to go above", one->name));
        }
        file.insert(place_of(file, below), *one);
    }
    const Words order = names_of(file);
    if (std::ranges::search(order, names_of(printed)).empty()) {
        throw CannotFollow(in_a_list(names_of(printed)) +
                           " are not next to each other, in this order, in the reader's file");
    }
    return file;
}

// Blank lines do not count.
static std::size_t lines_added(const Words& diff) {
    return static_cast<std::size_t>(std::ranges::count_if(
        diff, [](const std::string& line) { return line.starts_with('+') && line != "+"; }));
}

// Makes the marker's change to the reader's file, and adds to the count of lines typed.
static Printing print(const GrowMarker& marker, Definitions& file, const Definitions& goal,
                      std::size_t& typed) {
    Definitions old;
    for (const Definition& one : marker.definitions) {
        if (const Definition* had = definition_named(file, one.name)) old.push_back(*had);
    }
    const Words code = lines_in(marker.definitions);
    if (lines_in(old) == code) {
        throw CannotFollow("the reader already has " + in_a_list(names_of(old)) + " like this");
    }
    file = with_printed(file, marker.definitions, goal);
    const Words diff = diff_of(lines_in(old), code);
    typed += lines_added(diff);

    if (old.empty()) {
        const Definition& below = *(place_of(file, marker.definitions.back().name) + 1);
        return {marker, fmt::format("add above `{}`:", below.name), "cpp", code};
    }
    const bool may_abridge = marker.kind == GrowMarker::Kind::Print &&
                             marker.definitions.size() == 1 &&
                             code.size() > most_lines_always_printed_whole;
    if (may_abridge && 3 * abridged(diff).size() <= 2 * code.size()) {
        return {marker, fmt::format("change `{}`:", old[0].name), "diff", abridged(diff)};
    }
    return {marker, fmt::format("replace {}:", in_a_list(names_of(old))), "cpp", code};
}

static Printing take_out(const GrowMarker& marker, Definitions& file) {
    for (const std::string& name : marker.names) {
        const auto place = place_of(file, name);
        if (place == file.end()) throw CannotFollow("the reader has no `" + name + "` to remove");
        file.erase(place);
    }
    return {marker, fmt::format("delete {}.", in_a_list(marker.names)), "", {}};
}

static Printing change_include(const GrowMarker& marker, Version& file, const Version& goal) {
    const auto is_include = [](const std::string& line) { return line.starts_with("#include"); };
    const auto old = std::ranges::find_if(file.opening, is_include);
    const auto wanted = std::ranges::find_if(goal.opening, is_include);
    if (old == file.opening.end() || wanted == goal.opening.end() || *old == *wanted) {
        throw CannotFollow("the reader has no #include to change");
    }
    *old = *wanted;
    return {marker, "replace the `#include` line:", "cpp", {*wanted}};
}

// Every way in which the reader's file differs from the book's.
static Words differences(const Version& file, const Version& goal) {
    Words unprinted, outdated, left_over, misplaced;
    for (const std::string& line :
         diff_of(names_of(file.definitions), names_of(goal.definitions))) {
        const std::string name = line.substr(1);
        const Definition* has = definition_named(file.definitions, name);
        const Definition* wanted = definition_named(goal.definitions, name);
        if (has == nullptr) {
            unprinted.push_back(name);
        } else if (wanted == nullptr) {
            left_over.push_back(name);
        } else if (!line.starts_with('-')) {
            if (line.starts_with('+')) misplaced.push_back(name);
            if (has->lines != wanted->lines) outdated.push_back(name);
        }
    }
    Words all;
    const auto add = [&](const char* what, const Words& names) {
        if (!names.empty()) all.push_back(what + in_a_list(names));
    };
    add("never printed: ", unprinted);
    add("changed, but not printed in final form: ", outdated);
    add("never removed: ", left_over);
    add("out of place: ", misplaced);
    if (file.opening != goal.opening || file.closing != goal.closing) {
        all.emplace_back("the lines outside the definitions differ from the previous file's");
    }
    return all;
}

static Replay replay_from(Version file, const Growth& growth, const Page& page,
                          const std::vector<GrowMarker>& markers, Problems& problems) {
    using Kind = GrowMarker::Kind;
    const Version goal = read_version(growth.after);
    Replay replay;
    replay.file = growth.file;
    const auto shortfall = [&](const GrowMarker& marker, const std::string& what) {
        replay.shortfalls.push_back(page.problem(marker.comment.start, what));
    };
    std::size_t typed = 0;
    for (const GrowMarker& marker : markers) {
        if (marker.kind == Kind::Sitting) {
            replay.sittings.push_back({marker.names, text_of(file)});
            if (typed > most_lines_in_a_sitting) {
                shortfall(marker,
                          fmt::format("sitting {} adds {} lines; the limit is {}",
                                      replay.sittings.size(), typed, most_lines_in_a_sitting));
            }
            typed = 0;
            continue;
        }
        try {
            Printing printing = marker.kind == Kind::Remove ? take_out(marker, file.definitions)
                                : marker.kind == Kind::Include
                                    ? change_include(marker, file, goal)
                                    : print(marker, file.definitions, goal.definitions, typed);
            printing.instruction = fmt::format("In `{}`, {}", growth.file, printing.instruction);
            replay.printings.push_back(printing);
        } catch (const CannotFollow& error) {
            problems.push_back(page.problem(marker.comment.start, error.what()));
        }
    }
    if (!markers.empty() && markers.back().kind != Kind::Sitting) {
        shortfall(markers.back(), "expected a <!-- sitting: TRIAL --> after the last change");
    }
    for (const std::string& difference : differences(file, goal)) {
        replay.shortfalls.push_back(fmt::format("{}: does not arrive at {}; {}", page.file.string(),
                                                growth.after.string(), difference));
    }
    return replay;
}

Replay replay_of(const Page& page, Problems& problems) {
    const std::vector<GrowMarker> markers = grow_markers_in(page, problems);
    const std::optional<Growth> growth = growth_of(page);
    if (!growth) return {};
    try {
        return replay_from(read_version(growth->before), *growth, page, markers, problems);
    } catch (const InputError& error) {
        problems.emplace_back(error.what());
        return {};
    }
}

}  // namespace seamless::press
