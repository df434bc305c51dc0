#include "level_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "seamless/flat/axes_to_test.hpp"
#include "seamless/flat/flat_actor.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/penetration.hpp"

namespace game {

namespace {

const Cutout& frame_at(const std::vector<Cutout>& frames, double time) {
    double length = 0;
    for (const Cutout& frame : frames) length += frame.seconds;
    double left = length > 0 ? std::fmod(time, length) : -1;
    for (const Cutout& frame : frames) {
        left -= frame.seconds;
        if (left < 0) return frame;
    }
    return frames.back();
}

// The hero's animation has a frame for standing, then those for running, and last one for the air.
const Cutout& hero_frame(const std::vector<Cutout>& frames, const FlatActor& hero, double time) {
    if (!hero.grounded) return frames.back();
    if (hero.velocity.x == 0 || frames.size() < 3) return frames.front();
    return frames[1 + static_cast<std::size_t>(12 * time) % (frames.size() - 2)];
}

Vec2 middle(RealRect rect) {
    return Vec2{rect.left + rect.right, rect.top + rect.bottom} / 2.0;
}

// On a slope a rectangle stands on one corner, and its picture would seem to float by this much.
double gap_under(RealRect rect, const FlatStage& stage, double time) {
    const double most = 0.6 * (rect.right - rect.left);
    const RealRect spine{middle(rect).x - 0.5, rect.top, middle(rect).x + 0.5, rect.bottom};
    const double gap = FlatView{stage.level, time}.time_to_hit(spine, {0, 1}, most);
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

void LevelView::draw_level() const {
    for (const FlatPiece& piece : stage.plain) draw_plain(piece);
    for (std::size_t id = 0; id < stage.things.size(); ++id) {
        if (stage.things[id].is_plain && !game.used_at.contains(id)) draw_plain(stage.things[id]);
    }
    for (const Sprite& each : stage.sprites) {
        const Vec2 corner = each.corner + offset_at(each.motion, time);
        const Vec2 reach = abs(each.across) + abs(each.down);
        const RealRect room{corner.x - reach.x, corner.y - reach.y, corner.x + reach.x,
                            corner.y + reach.y};
        if (!penetrates(room, scroll.shown())) continue;

        Sprite sprite = each;
        sprite.corner = corner;
        // What has been used floats up and fades.
        if (sprite.thing && game.used_at.contains(*sprite.thing)) {
            const double age = std::max(time - game.used_at.at(*sprite.thing), 0.0);
            sprite.corner.y -= 5 * age * reach.y;
            sprite.opacity *= 1 - age / 0.35;
        }
        if (sprite.opacity > 0) draw_sprite(sprite, frame_at(*sprite.frames, time));
    }
}

void LevelView::draw_hero(RealRect rect, bool faces_left) const {
    const double height = rect.bottom - rect.top;
    if (game.hurt_at) {
        const double age = std::max(time - *game.hurt_at, 0.0);
        for (int spark = 0; spark < 8; ++spark) {
            const double angle = spark * std::numbers::pi / 4;
            const Vec2 out = height * (0.3 + 3 * age) * Vec2{std::cos(angle), std::sin(angle)};
            pen.disc(scroll.to_window(middle(rect) + out),
                     scroll.zoom() * height * std::max(0.2 - 0.3 * age, 0.0), palette::orange);
        }
    } else if (stage.player_sprite) {
        Sprite sprite = *stage.player_sprite;
        sprite.corner += middle(rect) - middle(stage.player.start);
        if (game.hero.grounded) sprite.corner.y += gap_under(rect, stage, time);
        if (faces_left) {
            sprite.corner.x = 2 * middle(rect).x - sprite.corner.x;
            sprite.across.x = -sprite.across.x;
        }
        draw_sprite(sprite, hero_frame(*sprite.frames, game.hero, time));
    } else {
        pen.fill(in_window(polygon_of(rect)), palette::orange);
        outline(polygon_of(rect), from_hex(0x5A3500));
        for (const double eye : {0.0, faces_left ? -0.22 : 0.22}) {
            pen.disc(scroll.to_window(middle(rect) + height * Vec2{eye, -0.17}),
                     0.07 * height * scroll.zoom(), palette::night);
        }
    }
}

void LevelView::draw_signs() const {
    const RealRect hero = game.hero.rect;
    for (const FlatThing& thing : stage.things) {
        if ((thing.kind != "Sign" && thing.kind != "Checkpoint") || thing.name.empty()) continue;
        const RealRect sign = place_of(thing, time);
        const double height = hero.bottom - hero.top;
        const Vec2 foot{middle(sign).x, sign.bottom};
        if (distance(foot, middle(hero)) > 3.5 * height) continue;
        pen.label(scroll.to_window(foot), thing.name, palette::text, Side::Below);
    }
}

void LevelView::draw_pieces() const {
    stage.level.for_each_near(scroll.shown(), [&](const FlatPiece& piece) {
        const RealRect rect = rect_round(piece.corners);
        if (rect.right <= stage.area.left || rect.left >= stage.area.right) return;  // a side wall
        pen.outline(in_window(piece.corners, offset_at(piece.motion, time)),
                    piece.one_way ? palette::yellow : palette::text, 1);
    });
}

void LevelView::draw_touches(bool shows_pieces, bool shows_normals) const {
    const FlatView view{stage.level, game.time};
    view.for_each(game.hero.rect, game.hero.rect, [&](const FlatPiece& piece, RealRect hero) {
        for (const Vec2 normal : normals_of_touch(hero, piece.corners)) {
            if (shows_normals) draw_arrow(normal, palette::pink);
            if (!shows_pieces) continue;
            pen.outline(in_window(piece.corners, offset_at(piece.motion, time)), palette::pink, 3);
        }
    });
}

void LevelView::draw_free_ways() const {
    for (const Vec2 way : free_ways(game.hero.rect, {stage.level, game.time})) {
        draw_arrow(way, palette::night);
    }
}

void LevelView::draw_arrow(Vec2 direction, Colour colour) const {
    const RealRect hero = game.hero.rect;
    const Vec2 reach = (hero.bottom - hero.top) * direction;
    pen.arrow(scroll.to_window(middle(hero) + 0.8 * reach),
              scroll.to_window(middle(hero) + 2.0 * reach), colour);
}

void LevelView::outline(const ConvexPolygon& corners, Colour colour) const {
    pen.outline(in_window(corners), colour, 1.5);
}

ConvexPolygon LevelView::in_window(ConvexPolygon corners, Vec2 offset) const {
    for (Vec2& corner : corners) corner = scroll.to_window(corner + offset);
    return corners;
}

void LevelView::draw_plain(const FlatPiece& piece) const {
    const Vec2 offset = offset_at(piece.motion, time);
    if (!penetrates(moved_by(rect_round(piece.corners), offset), scroll.shown())) return;
    const bool moves = piece.motion.velocity != Vec2{0};
    const Colour colour = from_hex(piece.one_way ? 0xC58B4B : moves ? 0x4F76A8 : 0x4B5B63);
    const ConvexPolygon corners = in_window(piece.corners, offset);
    if (corners.size() > 2) pen.fill(corners, colour);
    pen.outline(corners, colour, corners.size() > 2 ? 1 : 3);
}

void LevelView::draw_plain(const FlatThing& thing) const {
    const RealRect rect = place_of(thing, time);
    if (thing.kind == "Coin") {
        const double radius = (rect.right - rect.left) / 2 * scroll.zoom();
        pen.disc(scroll.to_window(middle(rect)), radius, palette::yellow);
        pen.ring(scroll.to_window(middle(rect)), radius, from_hex(0x9A6A00));
    } else if (penetrates(rect, scroll.shown())) {
        const Colour colour = thing.kind == "Hazard" ? from_hex(0xD6336C) : palette::green;
        pen.fill(in_window(polygon_of(rect)), faded(colour, 0.8));
        pen.text(scroll.to_window({middle(rect).x, rect.top}), thing.kind, palette::night,
                 Side::Above);
    }
}

void LevelView::draw_sprite(const Sprite& sprite, const Cutout& cutout) const {
    const Vec2 from = sprite.corner;
    const Vec2 corner = scroll.to_window(from);
    const Vec2 across = scroll.to_window(from + sprite.across) - corner;
    const Vec2 down = scroll.to_window(from + sprite.down) - corner;
    if (back_end::picture(cutout, corner, across, down, sprite.opacity)) return;
    pen.outline({corner, corner + across, corner + across + down, corner + down}, palette::night);
}

}  // namespace game
