#include "seamless/stage/flat_stage.hpp"

#include <algorithm>
#include <utility>

#include "seamless/stage/flat_draft.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

bool CustomProperties::ByName::operator()(std::string_view a, std::string_view b) const {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::lexicographical_compare(a, b, {}, lower, lower);
}

std::string CustomProperties::text(const std::string& name, const std::string& fallback) const {
    const auto found = values.find(name);
    return found == values.end() ? fallback : found->second;
}

double CustomProperties::number(const std::string& name, double fallback) const {
    return parse_number(text(name)).value_or(fallback);
}

bool CustomProperties::flag(const std::string& name, bool fallback) const {
    return parse_bool(text(name)).value_or(fallback);
}

namespace {

// Takes "x,y" off the front of the text. Spaces may stand round the comma.
std::optional<Vec2> take_point(std::string_view& text) {
    const std::size_t comma = text.find(',');
    if (comma == text.npos) return std::nullopt;
    const std::string_view rest = trimmed(text.substr(comma + 1));
    const std::size_t end = std::min(rest.find_first_of(" \t\n"), rest.size());
    const auto x = parse_number(text.substr(0, comma));
    const auto y = parse_number(rest.substr(0, end));
    if (!x || !y || !pixel_range.holds(*x) || !pixel_range.holds(*y)) return std::nullopt;
    text = rest.substr(end);
    return Vec2{*x, *y};
}

}  // namespace

RealRect read_real_rect(Properties& properties) {
    const auto edge = [&](const char* name) { return properties.number(name, pixel_range); };
    const RealRect rect{edge("Left"), edge("Top"), edge("Right"), edge("Bottom")};
    if (rect.right <= rect.left) properties.refuse("Right", "a number greater than Left");
    if (rect.bottom <= rect.top) properties.refuse("Bottom", "a number greater than Top");
    return rect;
}

std::vector<Vec2> read_points(Properties& properties, std::string_view name) {
    std::vector<Vec2> points;
    for (std::string_view text = properties.text(name); !text.empty();) {
        const std::optional<Vec2> point = take_point(text);
        if (!point) {
            properties.refuse(name, std::string("pairs such as 40,-2.5, with each number ") +
                                        pixel_range.in_words);
        }
        points.push_back(*point);
    }
    return points;
}

FlatMotion read_flat_motion(Properties& properties) {
    constexpr Range period_range{0, 1e6, "of seconds from 0 to 1,000,000"};
    FlatMotion motion{.period = properties.number("Period", period_range, 0)};
    if (!properties.has("Velocity")) return {};
    const std::vector<Vec2> velocities = read_points(properties, "Velocity");
    if (velocities.size() != 1) properties.refuse("Velocity", "two numbers, such as 60,0");
    motion.velocity = velocities.front();
    return motion;
}

FlatPlayer read_flat_player(Properties& properties, FlatPlayer player) {
    constexpr Range seconds{0, 10, "of seconds from 0 to 10"};
    const auto read = [&](const char* name, Range range, double& value) {
        value = properties.number(name, range, value);
    };
    read("MaxSpeed", pixel_rate_range, player.max_speed);
    read("JumpSpeed", pixel_rate_range, player.jump_speed);
    read("Gravity", pixel_rate_range, player.gravity);
    read("Inertia", seconds, player.inertia);
    player.slope_limit =
        properties.degrees("SlopeLimit", {0, 89, "of degrees from 0 to 89"}, player.slope_limit);
    read("CoyoteTime", seconds, player.coyote_time);
    read("JumpBuffer", seconds, player.jump_buffer);
    read("JumpCut", {0, 1, "from 0 to 1"}, player.jump_cut);
    read("CornerReach", {0, 100, "of pixels from 0 to 100"}, player.corner_reach);
    return player;
}

namespace {

std::vector<ConvexPolygon> convex_parts_of(const DrawnShape& shape) {
    if (!shape.is_open) return slices_of(shape.corners);
    std::vector<ConvexPolygon> lines;
    for (std::size_t i = 1; i < shape.corners.size(); ++i) {
        lines.push_back({shape.corners[i - 1], shape.corners[i]});
    }
    return lines;
}

}  // namespace

const std::string* FlatDraft::kind_named(std::string_view type) const {
    const auto found =
        std::ranges::find_if(kinds_, [&](const auto& kind) { return same_name(kind, type); });
    return found == kinds_.end() ? nullptr : &*found;
}

void FlatDraft::add_solid(const DrawnShape& shape, Properties& properties, bool is_plain) {
    // The time to slice an outline grows with the square of its corners.
    if (!shape.is_open && shape.corners.size() > 1000) {
        properties.refuse_object("a polygon has too many corners; expected at most 1,000");
    }
    for (const Vec2 corner : shape.corners) {
        if (pixel_range.holds(corner.x) && pixel_range.holds(corner.y)) continue;
        properties.refuse_object("a shape is too far out; expected it within 1,000,000 pixels");
    }
    const std::vector<ConvexPolygon> parts = convex_parts_of(shape);
    corners_read_ += shape.corners.size();
    if (pieces_.size() + parts.size() > most_flat_pieces || corners_read_ > 4 * most_flat_pieces) {
        properties.refuse_object(
            "too many solid shapes; expected at most 1,000,000, with 4,000,000 corners");
    }

    const bool one_way = properties.flag("OneWay", false);
    const FlatMotion motion = read_flat_motion(properties);
    for (const ConvexPolygon& part : parts) {
        pieces_.push_back({part, one_way, motion});
        if (is_plain) stage.plain.push_back(pieces_.back());
    }
}

FlatStage FlatDraft::finish(const FlatPlayer& player) {
    const RealRect area = stage.area;
    double lowest = area.bottom;
    for (const FlatPiece& piece : pieces_) {
        const double descent = offset_at(piece.motion, piece.motion.period / 2).y;
        lowest = std::max(lowest, rect_round(piece.corners).bottom + std::max(descent, 0.0));
    }
    constexpr double furthest = 1e8;  // much further out, rounding is coarser than the tolerance
    stage.area_of_play = {-furthest, -furthest, furthest,
                          std::min(lowest + (area.bottom - area.top), furthest)};

    constexpr double huge = 10 * furthest;
    pieces_.push_back({polygon_of({-huge, -huge, area.left, huge})});
    pieces_.push_back({polygon_of({area.right, -huge, huge, huge})});
    stage.level = FlatLevel(std::move(pieces_));

    stage.player = player;
    if (RealRect& start = stage.player.start; start.right - start.left > area.right - area.left) {
        start = {area.left, start.top, area.right, start.bottom};
    }
    return std::move(stage);
}

static void read_flat_element(XmlFile& file, const tinyxml2::XMLElement& element, FlatDraft& draft,
                              std::optional<FlatPlayer>& player) {
    const std::string_view name = element.Name();
    Properties properties = Properties::of_object(file, element);
    if (same_name(name, "Block")) {
        draft.add_solid({polygon_of(read_real_rect(properties))}, properties, true);
    } else if (same_name(name, "Polygon")) {
        const Outline corners = read_points(properties, "Points");
        if (corners.size() < 3) properties.refuse("Points", "three corners or more");
        draft.add_solid({corners}, properties, true);
    } else if (same_name(name, "Player")) {
        if (player) properties.refuse_object("a second Player; expected at most one");
        player = read_flat_player(properties, {read_real_rect(properties)});
    } else if (const std::string* kind = draft.kind_named(name)) {
        const std::string own_name(properties.has("Name") ? properties.text("Name") : "");
        draft.stage.things.push_back(
            {*kind, read_real_rect(properties), read_flat_motion(properties), own_name});
    } else {
        properties.skip_object(same_name(name, "Character")
                                   ? "a Character, which belongs to chapters 1 to 3"
                                   : "unknown element " + quote(name));
    }
    properties.skip_the_rest();
}

FlatStage load_flat_stage(const std::string& path, const Kinds& kinds) {
    XmlFile file(path, "Field");
    FlatDraft draft(kinds);
    Properties size = Properties::of_attributes(file, file.root());
    const double width = size.whole_number("Width", field_size_range);
    draft.stage.area = {0, 0, width, 1.0 * size.whole_number("Height", field_size_range)};
    size.skip_the_rest();

    std::optional<FlatPlayer> player;
    for (const auto* element : file.objects(file.root())) {
        read_flat_element(file, *element, draft, player);
    }
    draft.stage.warnings = file.warnings();
    if (!player) {
        draft.stage.warnings.push_back(path +
                                       ": no Player, so one starts at the top, in the middle");
    }
    return draft.finish(player.value_or(FlatPlayer{{width / 2 - 6, 0, width / 2 + 6, 16}}));
}

}  // namespace seamless
