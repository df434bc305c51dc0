#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "hunt/flat_hunt.hpp"
#include "seamless/flat/outline.hpp"
#include "support/dice.hpp"

namespace seamless {

namespace {

template <class T, std::size_t N>
T flat_choice(Dice& dice, const T (&choices)[N]) {
    return choices[dice.whole(0, static_cast<int>(N) - 1)];
}

Vec2 any_flat_direction(Dice& dice) {
    const double angle = dice.between(0, 2 * std::numbers::pi);
    return {std::cos(angle), std::sin(angle)};
}

// So many units of 8 pixels, which are whole on a grid.
double flat_length(Dice& dice, const FlatRoom& room, int low, int high) {
    return 8 * (room.on_grid ? dice.whole(low, high) : dice.between(low, high));
}

void add_flat_walls(Dice& dice, FlatRoom& room) {
    const double thick = flat_choice(dice, {0.0, 0.01, 16.0});
    const double x = flat_room_half_size.x;
    const double y = flat_room_half_size.y;
    for (const RealRect wall : {RealRect{-x - thick, -y, -x, y}, RealRect{x, -y, x + thick, y},
                                RealRect{-x, -y - thick, x, -y}, RealRect{-x, y, x, y + thick}}) {
        const ConvexPolygon line{{wall.left, wall.top}, {wall.right, wall.bottom}};
        room.props.push_back({{thick == 0 ? line : polygon_of(wall)}});
    }
    if (room.top_down) return;
    Outline land{{x, y}, {-x, y}, {-x, y - 24}};
    while (land.back().x < x) {
        const double next = std::min(x, land.back().x + flat_length(dice, room, 1, 5));
        land.emplace_back(next, y - flat_length(dice, room, 1, 5));
    }
    for (const ConvexPolygon& slice : slices_of(land)) room.props.push_back({{slice}});
}

FlatPiece random_flat_piece(Dice& dice, const FlatRoom& room) {
    const auto length = [&](int low, int high) { return flat_length(dice, room, low, high); };
    const Vec2 at{length(-16, 13), length(-12, 10)};
    const Vec2 size{length(1, 7), length(1, 3)};
    FlatPiece piece{polygon_of({0, 0, size.x, size.y})};
    const int kind = dice.whole(0, 9);
    if (kind == 0 || kind == 1) piece.corners.erase(piece.corners.begin() + dice.whole(0, 3));
    if (kind == 2) piece.corners = {{0, 0}, {size.x, length(-3, 3)}};
    if (kind == 3) piece = circle_piece({0, 0}, size.y);
    if (kind == 4 && !room.on_grid) piece.corners = polygon_of({0, 0, size.x, 0.05});
    if (kind == 5 && dice.whole(0, 1) == 0) piece.rounding = length(1, 2) / 4;
    if (kind >= 8 && !room.top_down) {
        const double slope = kind == 8 ? 0 : length(-2, 2);
        piece = {{{0, 0}, {size.x, slope}, {size.x, slope + 4}, {0, 4}}, true};
    }
    const bool is_rotated = !room.on_grid && !piece.one_way && dice.whole(0, 2) > 0;
    const Vec2 x = is_rotated ? any_flat_direction(dice) : Vec2{1, 0};
    for (Vec2& corner : piece.corners) corner = at + corner.x * x + corner.y * Vec2{-x.y, x.x};
    return piece;
}

void add_flat_props(Dice& dice, FlatRoom& room) {
    const auto length = [&](int low, int high) { return flat_length(dice, room, low, high); };
    for (int tiles = room.on_grid ? dice.whole(0, 30) : 0; tiles > 0; --tiles) {
        const Vec2 at{16 * dice.whole(-8, 7), 16 * dice.whole(-6, 5)};
        room.props.push_back({{polygon_of(moved_by(RealRect{0, 0, 16, 16}, at))}});
    }
    for (int count = dice.whole(4, 16); count > 0; --count) {
        FlatProp prop{random_flat_piece(dice, room)};
        const int life = room.is_still ? -1 : dice.whole(0, 6);
        if (life == 0 || life == 1) {
            prop.piece.motion = {{length(-10, 10), length(-8, 8)}, length(1, 4) / 8};
        } else if (life == 2) {
            prop.swing = {length(-5, 5), length(-5, 5)};
            prop.sway = {length(-3, 3), length(-3, 3)};
            prop.rate = dice.between(0.5, 4);
        } else if (life == 3) {
            prop.comes = dice.between(0, 2);
            prop.goes = prop.comes + dice.between(0.2, 3);
        }
        room.props.push_back(prop);
    }
    if (room.is_still || dice.whole(0, 2) > 0) return;
    // A press, which comes down through the room and goes back.
    const double left = length(-16, 0);
    FlatPiece press{polygon_of({left, -128, left + length(8, 16), -96})};
    press.corners[2].y += length(0, 2);
    press.motion = {{length(-1, 1), length(12, 24)}, length(2, 3) / 8};
    room.props.push_back({press});
}

FlatRunner random_flat_runner(Dice& dice, const FlatRoom& room) {
    const auto length = [&](int low, int high) { return flat_length(dice, room, low, high); };
    FlatRunner runner;
    FlatActor& actor = runner.actor;
    actor.top_down = room.top_down;
    actor.is_round = room.top_down && dice.whole(0, 2) > 0;
    const Vec2 at{length(-28, 22) / 2, length(-20, 8) / 2};
    const double width = length(1, 5) / 2;
    actor.rect = moved_by(RealRect{0, 0, width, actor.is_round ? width : length(1, 5) / 2}, at);
    if (!room.top_down && dice.whole(0, 2) == 0) actor.corner_reach = 4;

    const double speed = flat_choice(dice, {60.0, 120.0, 120.0, 240.0, 600.0, 6000.0});
    Vec2 way{0};
    for (int quarter = 0; quarter < 4 * flat_room_seconds; ++quarter) {
        if (quarter == 0 || dice.whole(0, 2) == 0) {
            way = room.has_ties ? Vec2{dice.whole(-1, 1), dice.whole(-1, 1)}
                                : any_flat_direction(dice) * (dice.whole(0, 6) > 0 ? 1.0 : 0.0);
        }
        runner.orders.push_back({speed * way, dice.whole(0, 2) == 0, dice.whole(0, 7) == 0});
    }
    return runner;
}

}  // namespace

ConvexPolygon part_behind(const ConvexPolygon& polygon, Vec2 point, Vec2 normal) {
    ConvexPolygon part;
    Vec2 a = polygon.back();
    for (const Vec2 b : polygon) {
        const double from = dot(a - point, normal);
        const double to = dot(b - point, normal);
        if (from * to < 0) part.push_back(a + (b - a) * (from / (from - to)));
        if (to <= 0) part.push_back(b);
        a = b;
    }
    return part;
}

FlatRoom random_flat_room(int seed) {
    Dice dice(seed);
    FlatRoom room;
    room.seed = seed;
    room.top_down = seed % 2 == 0;
    room.hz = flat_choice(dice, {20, 30, 60, 60, 144, 240});
    room.on_grid = dice.whole(0, 1) == 0;
    room.is_still = dice.whole(0, 1) == 0;
    room.has_ties = room.on_grid && dice.whole(0, 1) == 0;
    add_flat_walls(dice, room);
    add_flat_props(dice, room);
    const int runners = dice.whole(0, 1) == 0 ? 1 : dice.whole(2, 4);
    const double nudge_speed = runners > 1 && dice.whole(0, 1) == 0 ? 90 : 0;
    for (int i = 0; i < runners; ++i) {
        room.runners.push_back(random_flat_runner(dice, room));
        room.runners.back().actor.nudge_speed = nudge_speed;
    }

    if (dice.whole(0, 1) == 0) room.centre = {100'000, -70'000};
    for (FlatProp& prop : room.props) {
        for (Vec2& corner : prop.piece.corners) corner += room.centre;
    }
    for (FlatRunner& each : room.runners) each.actor.rect = moved_by(each.actor.rect, room.centre);
    return room;
}

// A plank is cut only from top to bottom, since a cut across it would make a second plank.
FlatRoom cut_flat_room(FlatRoom room) {
    Dice dice(room.seed + (1LL << 32));
    for (int round = 0; round < 2; ++round) {
        for (const FlatProp& prop : std::exchange(room.props, {})) {
            const RealRect rect = rect_round(prop.piece.corners);
            Vec2 point{dice.between(rect.left, rect.right), dice.between(rect.top, rect.bottom)};
            if (room.on_grid) point = 4.0 * glm::round(point / 4.0);
            Vec2 normal{dice.whole(-2, 2), dice.whole(0, 2)};
            if (prop.piece.one_way || normal == Vec2{0}) normal = {1, 0};
            std::array halves{prop, prop};
            halves[0].piece.corners = part_behind(prop.piece.corners, point, normal);
            halves[1].piece.corners = part_behind(prop.piece.corners, point, -normal);
            if (halves[0].piece.corners.size() < 3 || halves[1].piece.corners.size() < 3) {
                room.props.push_back(prop);
            } else {
                room.props.insert(room.props.end(), halves.begin(), halves.end());
            }
        }
    }
    for (std::size_t i = 1; i < room.props.size(); ++i) {
        std::swap(room.props[i], room.props[dice.whole(0, static_cast<int>(i))]);
    }
    return room;
}

FlatRoom mapped_flat_room(FlatRoom room, const std::function<Vec2(Vec2)>& map) {
    const auto place = [&](Vec2 point) { return room.centre + map(point - room.centre); };
    for (FlatProp& prop : room.props) {
        for (Vec2& corner : prop.piece.corners) corner = place(corner);
        for (Vec2* way : {&prop.piece.motion.velocity, &prop.swing, &prop.sway}) *way = map(*way);
    }
    for (auto& [actor, orders] : room.runners) {
        const Vec2 size = actor.is_round ? size_of(actor.rect) : abs(map(size_of(actor.rect)));
        const Vec2 corner = place(centre_of(actor.rect)) - size / 2.0;
        actor.rect = moved_by(RealRect{0, 0, size.x, size.y}, corner);
        for (FlatOrder& order : orders) order.velocity = map(order.velocity);
    }
    return room;
}

}  // namespace seamless
