#include "tutor/migration.hpp"

#include <algorithm>
#include <regex>

namespace seamless::tutor {

// Each of these headers has taken in those that are named after it. The rest kept their names.
constexpr std::pair<const char*, const char*> joined_headers[]{
    {"bounds_tree", "index_parts"},
    {"box_frame", "faces inside"},
    {"capsule_part", "capsule_side"},
    {"circle_rect", "directions"},
    {"convex", "box_shadow disc gap polygon"},
    {"flat_actor", "flat_ground free_ways"},
    {"flat_stage", "cutout"},
    {"flat_view", "flat_way_out sweep_polygon"},
    {"game_stage", "named_pieces vector_text"},
    {"gjk", "support_point"},
    {"input_error", "warnings"},
    {"map_files", "unpack"},
    {"merge", "merge_bounds texture_repeats"},
    {"nearby",
     "advance clock_only deepest_contact distance_to_leave drive escape expected_bounds fast "
     "feature first_hit flight ground headroom is_kerb kerb ledge margins move_capsule "
     "move_character mover outranks platform_parts platforms push_clear push_in_turn ride "
     "seamless searched_level set_off shape_contact slices slope_parts slopes standing "
     "step_capsule step_clock_only step_fast step_platforms step_report step_seamless step_slopes "
     "step_worlds stride substeps tread unstretched walk_or_fly walker without_launch"},
    {"nearest_allowed", "clearance plane"},
    {"outline", "axes_to_test span_of_travel"},
    {"piece", "filter level pose"},
    {"plain_ray", "entered_and_left"},
    {"platformer", "blocks jump_speed platformer_settings"},
    {"real_rect", "overlap_times penetration snap"},
    {"probe", "pea"},
    {"push_out", "smallest_push snag"},
    {"race", "route"},
    {"reversal", "field_query"},
    {"seams", "seam_tally seam_targets"},
    {"shapes", "capsule segment triangle"},
    {"side_on", "nudge"},
    {"sphere_sweep", "time_to_reach"},
    {"sweep", "nearest_way_out slide time_of_impact"},
    {"text", "angle number text_file"},
    {"tree", "changing_tree"},
    {"tripping_player", "player touches"},
    {"vector", "tolerance"},
};

static std::string path_today(const std::string& former, const Words& headers) {
    if (std::ranges::count(headers, former) > 0) return former;
    std::string name = fs::path(former).stem().string();
    const auto* joined = std::ranges::find_if(joined_headers, [&](const auto& row) {
        return contains(" " + std::string(row.second) + " ", " " + name + " ");
    });
    if (joined != std::end(joined_headers)) name = joined->first;
    const auto found = std::ranges::find_if(
        headers, [&](const std::string& header) { return header.ends_with("/" + name + ".hpp"); });
    return found == headers.end() ? former : *found;
}

static Words book_includes_in(const std::string& source) {
    const std::regex path(
        R"([<"]((geometry|world|stage|motion|seamless|lessons)/[a-z_/]{1,60}\.hpp)[>"])");
    return {std::sregex_token_iterator(source.begin(), source.end(), path, 1), {}};
}

static std::string between_marks(const std::string& path, char open, char close) {
    return open + path + close;
}

std::string migrated(std::string source, const Words& headers) {
    for (const std::string& former : book_includes_in(source)) {
        const std::string today = path_today(former, headers);
        if (today == former) continue;
        const std::string quoted = between_marks(today, '"', '"');
        source = replaced(source, between_marks(former, '"', '"'), quoted);
        source = replaced(source, between_marks(former, '<', '>'), quoted);
    }
    return source;
}

std::string migrated(const Checkout& checkout, const std::string& source, const fs::path& folder) {
    const fs::path common = checkout.root / "common";
    Words headers;
    for (const char* layer : {"seamless", "lessons"}) {
        for (const fs::path& header : files_under(common / layer)) {
            headers.push_back(header.lexically_relative(common).generic_string());
        }
    }
    for (const std::string& path : book_includes_in(source)) {
        if (fs::exists(folder / path)) headers.push_back(path);  // the reader's own
    }
    return migrated(source, headers);
}

}  // namespace seamless::tutor
