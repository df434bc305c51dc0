// A right platformer that has little in common with the book's. It has no sweeps, times or free
// ways. It tests only for overlap, in short strides, first along x and then along y.

#include "seamless/flat/side_on.hpp"

namespace seamless::platformer {

constexpr double graze = 1e-4;  // pixels of overlap that do not count
constexpr double feeler = 0.02;
constexpr double stride = 0.5;

bool overlaps(RealRect rect, const SolidPiece& piece) {
    for (const Extent& extent : piece.extents) {
        const Shadow mine = rect_shadow(rect, extent.axis);
        if (mine.high < extent.low + graze || mine.low > extent.high - graze) return false;
    }
    return true;
}

bool is_over(RealRect rect, const SolidPiece& plank) {
    for (const Extent& extent : plank.extents) {
        if (extent.is_top && rect_shadow(rect, extent.axis).low > extent.high - graze) return true;
    }
    return false;
}

bool fits(RealRect from, Vec2 move, const FlatSolid& solid) {
    for (const SolidPiece& piece : solid.pieces) {
        if (piece.one_way && !is_over(from, piece)) continue;
        if (overlaps(moved_by(from, move), piece)) return false;
    }
    return true;
}

// Goes as far as it can, and says whether that was all the way.
bool go(RealRect& rect, Vec2 move, const FlatSolid& solid) {
    const int strides = 1 + static_cast<int>(length(move) / stride);
    Vec2 part = move / static_cast<double>(strides);
    int taken = 0;
    for (; taken < strides && fits(rect, part, solid); ++taken) rect = moved_by(rect, part);
    if (taken == strides) return true;
    while (length(part) > graze) {
        part /= 2;
        if (fits(rect, part, solid)) rect = moved_by(rect, part);
    }
    return false;
}

// -1 or 1 on a face that is too steep to stand on, and otherwise 0.
double downhill_side(RealRect rect, double steepest, const FlatSolid& solid) {
    for (const double side : {-1.0, 1.0}) {
        if (fits(rect, feeler * Vec2{side, 1.05 * steepest}, solid)) return side;
    }
    return 0;
}

bool stands(RealRect rect, double steepest, const FlatSolid& solid) {
    return !fits(rect, {0, feeler / 4}, solid) && downhill_side(rect, steepest, solid) == 0;
}

// Up, across and down again, in each stride.
void walk(PlatformerBody& player, double across, bool sticks, const FlatSolid& solid) {
    const int strides = 1 + static_cast<int>(std::abs(across) / stride);
    const Vec2 part{across / strides, 0};
    const double rise = std::abs(part.x) * player.steepest + 0.6;
    for (int i = 0; i < strides; ++i) {
        RealRect over = player.rect;
        go(over, {0, -rise}, solid);
        const double risen = player.rect.top - over.top;
        const bool lands = go(over, part, solid) &&
                           !go(over, {0, risen + (sticks ? rise : feeler)}, solid) &&
                           stands(over, player.steepest, solid);
        if (lands && (sticks || over.top < player.rect.top)) {
            player.rect = over;
        } else if (!go(player.rect, part, solid)) {
            player.velocity.x = 0;
        }
    }
}

void rise_or_fall(PlatformerBody& player, double down, const FlatSolid& solid) {
    const double goal = player.rect.top + down;
    while (!go(player.rect, {0, goal - player.rect.top}, solid)) {
        double aside = down > 0 ? feeler * downhill_side(player.rect, player.steepest, solid) : 0;
        for (int shift = 1; down < 0 && aside == 0 && shift <= player.corner_reach; ++shift) {
            if (fits(player.rect, {shift, -1}, solid)) aside = shift;
            if (fits(player.rect, {-shift, -1}, solid)) aside = -shift;
        }
        if (aside == 0) {
            player.velocity.y = 0;
            return;
        }
        player.rect = moved_by(player.rect, {aside, 0});
    }
}

// The least shove, along an axis or a diagonal, that frees the player from what has moved into it.
bool is_shoved_clear(RealRect& rect, const FlatSolid& solid) {
    for (int reach = 0; reach < 100; ++reach) {
        for (const Vec2 way : {Vec2{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}}) {
            if (!fits(rect, 0.01 * reach * way, solid)) continue;
            rect = moved_by(rect, 0.01 * reach * way);
            return true;
        }
    }
    return false;
}

void let_the_level_move(PlatformerBody& player, FlatSolid& solid, double dt) {
    solid.rewind(dt);
    double fastest = 0;
    for (const SolidPiece& piece : solid.pieces) {
        fastest = std::max(fastest, length(piece.velocity));
        const bool holds =
            !overlaps(player.rect, piece) && overlaps(moved_by(player.rect, {0, feeler}), piece);
        if (holds) player.carried = piece.velocity;
    }
    const int slices = 1 + static_cast<int>(fastest * dt / stride);
    for (int left = slices - 1; left >= 0 && !player.crushed; --left) {
        solid.rewind(dt * left / slices);
        player.rect = moved_by(player.rect, player.carried * dt / static_cast<double>(slices));
        player.crushed = !is_shoved_clear(player.rect, solid);
    }
    solid.rewind(0);
}

void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt) {
    let_the_level_move(player, solid, dt);
    if (player.crushed) return;

    const bool jumps = player.grounded && player.velocity.y < 0;
    const double height = player.rect.top;
    walk(player, player.velocity.x * dt, player.grounded && !jumps, solid);
    const double down = player.velocity.y * dt;
    if (jumps) player.velocity.y += (player.rect.top - height) / dt;
    rise_or_fall(player, down, solid);

    player.grounded = player.velocity.y >= 0 && stands(player.rect, player.steepest, solid);
    if (player.grounded) return;
    if (!jumps || player.carried.y < 0) player.velocity.y += player.carried.y;
    player.carried.y = 0;
}

}  // namespace seamless::platformer
