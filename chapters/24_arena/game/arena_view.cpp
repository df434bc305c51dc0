#include "arena_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "creature_view.hpp"
#include "effects.hpp"
#include "waves.hpp"

namespace game {

namespace {

constexpr Colour blood = from_hex(0xF0435F);

// The whole of a small map, or the part of a large one that is round the hero.
MapView camera_on(Vec2 hero, Pen& pen, const Viewport& viewport, const FlatStage& stage,
                  double time) {
    const Vec2 banner{0, viewport.banner_lines * pen.line_height()};
    const Vec2 room = max(viewport.size - banner, 1.0);
    const Vec2 size = max(size_of(stage.area), 1.0);
    const Vec2 fit = room / min(size, Vec2{960, 640});
    constexpr double least_zoom = 0.55;  // on a phone, it scrolls to keep the ants large enough
    const double zoom = std::max(std::min(fit.x, fit.y), least_zoom * viewport.ui_scale);
    const Vec2 half = room / (2 * zoom);
    const Vec2 slack = max(size / 2.0 - half, 0.0);
    const Vec2 middle = clamp(hero, centre_of(stage.area) - slack, centre_of(stage.area) + slack);
    const RealRect shown{middle.x - half.x, middle.y - half.y, middle.x + half.x,
                         middle.y + half.y};
    const Vec2 origin = round(viewport.corner + banner + room / 2.0 - zoom * middle);
    return {pen, stage, widened(shown, 48), zoom, origin, time};
}

void draw_heart(Pen& pen, Vec2 centre, double size, Colour colour) {
    for (const double side : {-1.0, 1.0}) {
        pen.disc(centre + size * Vec2{0.45 * side, -0.3}, 0.55 * size, colour);
    }
    pen.fill({centre + size * Vec2{-0.88, 0.05}, centre + size * Vec2{0, -0.3},
              centre + size * Vec2{0.88, 0.05}, centre + size * Vec2{0, 0.95}},
             colour);
}

const char* advice_for(int wave) {
    constexpr std::array advice{"Ants! Red barrels explode, so keep your distance",
                                "Wasps fly over water. Break the crates to reach the blue seed",
                                "A beetle stops before it charges. Step aside",
                                "Spitters need to see you. Use the hedges",
                                "The whole colony. Lead it past the barrels",
                                "A swarm. Keep moving",
                                "All of them at once. Kills without a bite multiply your score",
                                "The queen. A dash takes you through anything"};
    return wave >= 1 && wave <= std::ssize(advice) ? advice[static_cast<std::size_t>(wave - 1)]
                                                   : "Here they come";
}

}  // namespace

ArenaView::ArenaView(Pen& pen, const Viewport& viewport, const FlatStage& stage, const Game& game,
                     double share, bool shakes)
    : pen_(pen),
      viewport_(viewport),
      game_(game),
      share_(share),
      map_(camera_on(place_of(game.hero), pen, viewport, stage,
                     std::lerp(game.level.step_start(), game.time, share))) {
    if (shakes) map_.origin += round(map_.zoom * shake_at(game, map_.time));
}

Vec2 ArenaView::place_of(const Creature& creature) const {
    return mix(creature.was, creature.body.centre, game_.ended_at ? 1 : share_);
}

Vec2 ArenaView::from_hero_to(Vec2 point) const {
    return (point - map_.origin) / map_.zoom - place_of(game_.hero);
}

void ArenaView::draw() const {
    map_.draw_background(viewport_);
    draw_things();
    draw_stains(map_, game_);
    const auto draw_one = [&](const Creature& creature) {
        const Vec2 centre = map_.origin + map_.zoom * place_of(creature);
        draw_creature(pen_, creature, centre, map_.zoom, map_.time);
        const int full = traits_of(creature.species).health;
        if (creature.species == Species::Hero || full < 3 || creature.target.health == full) return;
        const double radius = map_.zoom * creature.body.radius;
        draw_bar(centre - Vec2{0, 1.2 * radius + 6}, {2.2 * radius, 3},
                 1.0 * creature.target.health / full, blood);
    };
    for (const bool flying : {false, true}) {
        for (const Creature& bug : game_.bugs) {
            if (traits_of(bug.species).flies == flying) draw_one(bug);
        }
    }
    if (!game_.ended_at) draw_bullets();
    if (game_.hero.target.health > 0) draw_one(game_.hero);
    draw_particles(map_, game_);
}

void ArenaView::draw_things() const {
    const std::vector<FlatThing>& things = map_.stage.things;
    map_.draw_sprites([&](Sprite& sprite) {
        const Placed& placed = game_.things[*sprite.thing];
        const std::string& kind = things[*sprite.thing].kind;
        if (!placed.piece) {
            sprite.opacity = 0;
        } else if (map_.time < placed.hit_at + 0.08) {
            sprite.corner.x += 2 * std::sin(90 * map_.time);
            sprite.opacity *= 0.65;
        } else if (kind == "Heart" || kind == "Seed") {
            sprite.corner.y += 3 * std::sin(5 * map_.time);
        }
    });
    map_.draw_plain_pieces();
    for (std::size_t id = 0; id < things.size(); ++id) {
        if (!things[id].is_plain || !game_.things[id].piece) continue;
        ConvexPolygon corners = piece_of({things[id].rect}).corners;
        for (Vec2& corner : corners) corner = map_.to_window(corner);
        pen_.fill(corners, faded(palette::green, 0.8));
        pen_.label(map_.to_window(centre_of(things[id].rect)), things[id].kind, palette::text);
    }
}

void ArenaView::draw_bullets() const {
    // A stick has no pointer, so dots show the aim.
    for (const double ahead : {32.0, 46.0, 60.0}) {
        const Vec2 spot =
            map_.origin + map_.zoom * (place_of(game_.hero) + ahead * game_.hero.facing);
        pen_.disc(spot, 1.6 * map_.zoom, faded(palette::night, 0.35));
    }
    for (const auto& [circle, attack] : game_.bullets) {
        const Vec2 motion = circle.velocity * game_.level.dt();
        const Vec2 head = map_.to_window(circle.centre - (1 - share_) * motion);
        if (attack.owner == game_.hero.target.id) {
            const double flown = distance(head, map_.to_window(place_of(game_.hero)));
            const double streak = std::min(2.5 * map_.zoom * length(motion), 0.8 * flown);
            const Vec2 tail = head - streak * normalize(circle.velocity);
            pen_.line(tail, head, faded(from_hex(0xFF7A1A), 0.45), 2);
            pen_.line(mix(tail, head, 0.55), head, from_hex(0xE85A00), 4);
            pen_.disc(head, 2.6 * map_.zoom, from_hex(0xFFFBE0));
        } else {
            pen_.disc(head, map_.zoom * (circle.radius + 2.5), from_hex(0x5B0F48));
            pen_.disc(head, map_.zoom * (circle.radius + 1), from_hex(0xFF4FD0));
            pen_.disc(head, map_.zoom * circle.radius / 2, from_hex(0xFFFFFF));
        }
    }
}

void ArenaView::draw_bar(Vec2 middle, Vec2 size, double share, Colour colour) const {
    const Vec2 corner = middle - size / 2.0;
    back_end::plate(corner - 1.0, size + 2.0, 2, palette::night);
    if (share > 0) back_end::plate(corner, {size.x * std::min(share, 1.0), size.y}, 1, colour);
}

void ArenaView::draw_hud() const {
    const double line = pen_.line_height();
    const Vec2 top = viewport_.corner + Vec2{0, line * std::max(viewport_.banner_lines, 0.1)};
    const int hearts = traits_of(Species::Hero).health;
    const Vec2 plate = line * Vec2{1.25 * hearts + 0.5, 1.9};
    const Vec2 corner = top + line * Vec2{0.4, 0.3};
    back_end::plate(corner, plate, 4, faded(palette::night, 0.85));
    for (int heart = 0; heart < hearts; ++heart) {
        draw_heart(pen_, corner + line * Vec2{0.88 + 1.25 * heart, 0.75}, 0.5 * line,
                   heart < game_.hero.target.health ? blood : palette::widget);
    }
    const double dash = 1 - (game_.dash_ready_at - map_.time) / dash_rest;
    draw_bar(corner + Vec2{plate.x / 2, 1.55 * line}, {plate.x - 0.7 * line, 0.2 * line}, dash,
             dash < 1 ? palette::stone : palette::sky);

    const bool is_narrow = viewport_.size.x < 30 * line;
    const std::string bugs = fmt::format("Bugs {}", game_.bugs.size());
    const std::string wave = fmt::format("Wave {} of {}     ", game_.wave, last_wave);
    pen_.title(top + Vec2{viewport_.size.x / 2, is_narrow ? 2 * line : 0},
               (game_.wave > 0 ? wave : "") + bugs, palette::text);
    pen_.title(top + Vec2{viewport_.size.x, 1.05 * line},
               fmt::format("{}  ×{}", game_.score, multiplier(game_)), palette::yellow, Side::Left);
    draw_news();
}

void ArenaView::draw_news() const {
    const Vec2 middle = viewport_.corner + viewport_.size * Vec2{0.5, 0.33};
    if (game_.ended_at) {
        const double age = map_.time - *game_.ended_at;
        back_end::plate(viewport_.corner, viewport_.size, 0,
                        faded(palette::night, std::clamp(0.5 * age, 0.0, 0.55)));
        const bool won = has_won(game_);
        pen_.title(middle, won ? "The garden is yours!" : "The bugs have had their orange",
                   won ? palette::yellow : blood, Side::Above);
        pen_.title(middle, fmt::format("{} points in {:.0f} seconds", game_.score, *game_.ended_at),
                   palette::text);
        if (age < 1.5) return;
        pen_.label(middle + Vec2{0, 2.2 * pen_.line_height()}, "Fire to play again", palette::text,
                   Side::Below);
    } else if (game_.wave > 0 && map_.time < game_.wave_at + 2) {
        pen_.title(middle, fmt::format("Wave {}", game_.wave), palette::yellow, Side::Above);
        pen_.label(middle, advice_for(game_.wave), palette::text, Side::Below);
    }
}

void ArenaView::draw_hitboxes() const {
    const auto ring = [&](Vec2 centre, double radius, Colour colour) {
        pen_.ring(map_.origin + map_.zoom * centre, map_.zoom * radius, colour, 1.5);
    };
    constexpr Colour hurtbox = from_hex(0x0050FF);
    for (const Creature& bug : game_.bugs) {
        ring(place_of(bug), bug.body.radius, blood);
        ring(place_of(bug), traits_of(bug.species).hurtbox, hurtbox);
    }
    for (const Bullet& bullet : game_.bullets) {
        ring(bullet.circle.centre, bullet.circle.radius, blood);
    }
    ring(place_of(game_.hero), traits_of(Species::Hero).hurtbox, hurtbox);
}

void ArenaView::draw_flow() const {
    if (!game_.flow) return;
    const FlowField::Cell low = FlowField::cell_of({map_.shown.left, map_.shown.top});
    const FlowField::Cell high = FlowField::cell_of({map_.shown.right, map_.shown.bottom});
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const Vec2 from = FlowField::middle_of({x, y});
            const std::optional<Vec2> next = game_.flow->next_from(from);
            if (!next || !game_.flow->reaches({x, y})) continue;
            const Vec2 half = 9.0 * normalize(*next - from);
            pen_.arrow(map_.to_window(from - half), map_.to_window(from + half),
                       faded(palette::night, 0.6), 1.2);
        }
    }
}

}  // namespace game
