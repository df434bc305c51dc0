#include "level_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "seamless/flat/flat_actor.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/real_rect.hpp"

namespace game {

namespace {

// The hero's animation has a frame for standing, then those for running, and last one for the air.
const Cutout& hero_frame(const std::vector<Cutout>& frames, const FlatActor& hero, double time) {
    if (!hero.grounded) return frames.back();
    if (hero.velocity.x == 0 || frames.size() < 3) return frames.front();
    return frames[1 + static_cast<std::size_t>(12 * time) % (frames.size() - 2)];
}

// On a slope a rectangle stands on one corner, and its picture would seem to float by this much.
double gap_under(RealRect rect, const FlatLevel& level, double time) {
    const double most = 0.6 * (rect.right - rect.left);
    const RealRect spine{centre_of(rect).x - 0.5, rect.top, centre_of(rect).x + 0.5, rect.bottom};
    const double gap = FlatView{level, time}.time_to_hit(spine, {0, 1}, most);
    return gap <= most ? gap : 0;
}

// Each axis on which a piece's shadow just meets the rect's. None, unless they touch.
std::vector<Vec2> normals_of_touch(RealRect rect, const ConvexPolygon& corners) {
    std::vector<Vec2> normals;
    for (const Vec2 axis : axes_to_test(corners)) {
        for (const Vec2 out : {axis, -axis}) {
            const double gap =
                snapped(shadow_of(polygon_of(rect), out).low - shadow_of(corners, out).high);
            if (gap > 0) return {};
            if (gap == 0) normals.push_back(out);
        }
    }
    return normals;
}

}  // namespace

MapView LevelView::map() const {
    return {pen, stage, scroll.shown(), scroll.zoom(), scroll.to_window({0, 0}), time};
}

// Those that are left, found by their triggers.
std::vector<const FlatThing*> LevelView::things_in(RealRect region) const {
    std::vector<const FlatThing*> things;
    for (const FlatHit& hit : find_overlaps(game.level, region, {sensor_layer})) {
        things.push_back(&stage.things[static_cast<std::size_t>(game.level.piece(hit.piece).user)]);
    }
    return things;
}

void LevelView::draw_level() const {
    map().draw_plain_pieces();
    for (const FlatThing* thing : things_in(scroll.shown())) {
        if (thing->is_plain) draw_plain(*thing);
    }
    map().draw_sprites([&](Sprite& sprite) {
        const std::size_t number = *sprite.thing;
        if (stage.things[number].kind == "Checkpoint" && game.flag != number) sprite.opacity *= 0.5;
        // What has been used floats up and fades.
        if (!game.used_at.contains(number)) return;
        const double age = std::max(time - game.used_at.at(number), 0.0);
        sprite.corner.y -= 5 * age * (std::abs(sprite.across.y) + std::abs(sprite.down.y));
        sprite.opacity *= 1 - age / 0.35;
    });
    draw_taken_flag();
}

// Sparks circle the checkpoint that the hero would come back to.
void LevelView::draw_taken_flag() const {
    if (!game.flag) return;
    const double height = size_of(game.home).y;
    const RealRect flag = place_of(stage.things[*game.flag], time);
    const Vec2 centre{centre_of(flag).x, flag.bottom - std::min(1.5 * height, size_of(flag).y)};
    for (int spark = 0; spark < 6; ++spark) {
        const double angle = 2 * time + spark * std::numbers::pi / 3;
        const Vec2 at = centre + 0.75 * height * Vec2{std::cos(angle), std::sin(angle)};
        pen.disc(scroll.to_window(at), 0.09 * height * scroll.zoom(), palette::yellow);
        pen.ring(scroll.to_window(at), 0.09 * height * scroll.zoom(), from_hex(0x9A6A00), 1);
    }
}

void LevelView::draw_hero(RealRect rect, bool faces_left) const {
    const double height = rect.bottom - rect.top;
    if (game.hurt_at) {
        const double age = std::max(time - *game.hurt_at, 0.0);
        for (int spark = 0; spark < 8; ++spark) {
            const double angle = spark * std::numbers::pi / 4;
            const Vec2 out = height * (0.3 + 3 * age) * Vec2{std::cos(angle), std::sin(angle)};
            pen.disc(scroll.to_window(centre_of(rect) + out),
                     scroll.zoom() * height * std::max(0.2 - 0.3 * age, 0.0), palette::orange);
        }
    } else if (stage.player_sprite) {
        Sprite sprite = *stage.player_sprite;
        sprite.corner += centre_of(rect) - centre_of(stage.player.start);
        if (game.hero.grounded) sprite.corner.y += gap_under(rect, game.level, time);
        if (faces_left) {
            sprite.corner.x = 2 * centre_of(rect).x - sprite.corner.x;
            sprite.across.x = -sprite.across.x;
        }
        map().draw_sprite(sprite, hero_frame(*sprite.frames, game.hero, time));
    } else {
        pen.fill(in_window(polygon_of(rect)), palette::orange);
        outline(polygon_of(rect), from_hex(0x5A3500));
        for (const double eye : {0.0, faces_left ? -0.22 : 0.22}) {
            pen.disc(scroll.to_window(centre_of(rect) + height * Vec2{eye, -0.17}),
                     0.07 * height * scroll.zoom(), palette::night);
        }
    }
}

void LevelView::draw_ghost(RealRect ghost, RealRect hero) const {
    const ConvexPolygon corners = in_window(polygon_of(ghost));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        pen.dashed(corners[i], corners[(i + 1) % corners.size()], palette::night, 2);
    }
    if (penetrates(ghost, hero) || !penetrates(ghost, scroll.shown())) return;
    pen.label(scroll.to_window({centre_of(ghost).x, ghost.top}), "the book's", palette::sky);
}

// Only the nearest is read out, so that no label covers another.
void LevelView::draw_signs() const {
    const RealRect hero = game.hero.rect;
    double nearest = 3.5 * size_of(hero).y;
    const FlatThing* sign = nullptr;
    const auto foot_of = [&](const FlatThing& thing) {
        const RealRect rect = place_of(thing, time);
        return Vec2{centre_of(rect).x, rect.bottom};
    };
    for (const FlatThing* thing : things_in(widened(hero, nearest))) {
        if ((thing->kind != "Sign" && thing->kind != "Checkpoint") || thing->name.empty()) continue;
        if (distance(foot_of(*thing), centre_of(hero)) > nearest) continue;
        nearest = distance(foot_of(*thing), centre_of(hero));
        sign = thing;
    }
    if (sign != nullptr) {
        pen.label(scroll.to_window(foot_of(*sign)), sign->name, palette::text, Side::Below);
    }
}

void LevelView::draw_pieces() const {
    FlatView{game.level, time}.for_each(scroll.shown(), {}, [&](const FlatPiece& piece, RealRect) {
        const RealRect rect = piece.bounds;
        if (rect.right <= stage.area.left || rect.left >= stage.area.right) return;  // a side wall
        pen.outline(in_window(piece.corners, offset_at(piece.motion, time)),
                    piece.one_way ? palette::yellow : palette::text, 1);
    });
}

void LevelView::draw_touches(bool shows_pieces, bool shows_normals) const {
    const FlatView view{game.level, game.level.time()};
    view.for_each(game.hero.rect, game.hero.rect, [&](const FlatPiece& piece, RealRect hero) {
        for (const Vec2 normal : normals_of_touch(hero, piece.corners)) {
            if (shows_normals) draw_arrow(normal, palette::pink);
            if (!shows_pieces) continue;
            pen.outline(in_window(piece.corners, offset_at(piece.motion, time)), palette::pink, 3);
        }
    });
}

void LevelView::draw_free_ways() const {
    const FlatView view{game.level, game.level.time()};
    for (const Vec2 way : free_ways(game.hero.rect, view)) draw_arrow(way, palette::night);
}

void LevelView::draw_arrow(Vec2 direction, Colour colour) const {
    const RealRect hero = game.hero.rect;
    const Vec2 reach = (hero.bottom - hero.top) * direction;
    pen.arrow(scroll.to_window(centre_of(hero) + 0.8 * reach),
              scroll.to_window(centre_of(hero) + 2.0 * reach), colour);
}

void LevelView::outline(const ConvexPolygon& corners, Colour colour) const {
    pen.outline(in_window(corners), colour, 1.5);
}

ConvexPolygon LevelView::in_window(ConvexPolygon corners, Vec2 offset) const {
    for (Vec2& corner : corners) corner = scroll.to_window(corner + offset);
    return corners;
}

void LevelView::draw_plain(const FlatThing& thing) const {
    const RealRect rect = place_of(thing, time);
    if (thing.kind == "Coin") {
        const double radius = (rect.right - rect.left) / 2 * scroll.zoom();
        pen.disc(scroll.to_window(centre_of(rect)), radius, palette::yellow);
        pen.ring(scroll.to_window(centre_of(rect)), radius, from_hex(0x9A6A00));
    } else {
        const Colour colour = thing.kind == "Hazard" ? from_hex(0xD6336C) : palette::green;
        pen.fill(in_window(polygon_of(rect)), faded(colour, 0.8));
        pen.text(scroll.to_window({centre_of(rect).x, rect.top}), thing.kind, palette::night,
                 Side::Above);
    }
}

}  // namespace game
