#include "app/map_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "seamless/flat/outline.hpp"

namespace seamless {

namespace {

// Which of a sprite's copies along one axis are in sight.
struct CopiesInSight {
    double first = 0;  // in lengths of the sprite, from its own place
    int count = 0;
};

CopiesInSight copies_in_sight(double low, double high, double shown_low, double shown_high,
                              bool repeats) {
    if (!repeats || high <= low) return {0, low < shown_high && shown_low < high ? 1 : 0};
    constexpr double most = 256;  // so that a picture of one pixel cannot stall the frame
    const double first = std::floor((shown_low - low) / (high - low));
    const double end = std::ceil((shown_high - low) / (high - low));
    return {first, static_cast<int>(std::min(end - first, most))};
}

// Draws it as often as it repeats in the view, which is not at all if it is out of sight.
void draw_copies(const MapView& view, const Sprite& sprite, Vec2 corner) {
    const Vec2 low = corner + min(sprite.across, 0.0) + min(sprite.down, 0.0);
    const Vec2 high = corner + max(sprite.across, 0.0) + max(sprite.down, 0.0);
    const RealRect shown = view.shown;
    const auto columns = copies_in_sight(low.x, high.x, shown.left, shown.right, sprite.repeats_x);
    if (columns.count == 0) return;
    const auto rows = copies_in_sight(low.y, high.y, shown.top, shown.bottom, sprite.repeats_y);
    for (int index = 0; index < columns.count * rows.count; ++index) {
        const int row = index / columns.count;
        Sprite copy = sprite;
        copy.corner =
            corner + (high - low) * Vec2{columns.first + index % columns.count, rows.first + row};
        view.draw_sprite(copy, frame_at(*sprite.frames, view.time));
    }
}

}  // namespace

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

std::string solid_layers_of(const FlatStage& stage) {
    if (stage.tile_size == Vec2{0}) return "";
    if (stage.solid_layers.empty()) return "none";
    return fmt::to_string(fmt::join(stage.solid_layers, ", "));
}

bool MapView::draw_background(const Viewport& viewport) const {
    if (!stage.background) return false;
    const Vec2 low = viewport.corner;
    const Vec2 high = low + viewport.size;
    pen.fill({low, {high.x, low.y}, high, {low.x, high.y}}, from_hex(*stage.background));
    return true;
}

void MapView::draw_plain_pieces() const {
    for (const FlatPiece& piece : stage.plain) {
        const Vec2 offset = offset_at(piece.motion, time);
        if (!penetrates(moved_by(rect_round(piece.corners), offset), shown)) continue;
        const bool moves = piece.motion.velocity != Vec2{0};
        const Colour colour = from_hex(piece.one_way ? 0xC58B4B : moves ? 0x4F76A8 : 0x4B5B63);
        ConvexPolygon corners = piece.corners;
        for (Vec2& corner : corners) corner = to_window(corner + offset);
        if (corners.size() > 2) pen.fill(corners, colour);
        pen.outline(corners, colour, corners.size() > 2 ? 1 : 3);
    }
}

void MapView::draw_sprites(const std::function<void(Sprite&)>& change) const {
    const Vec2 middle = Vec2{shown.left + shown.right, shown.top + shown.bottom} / 2.0;
    for (const Sprite& sprite : stage.sprites) {
        const Vec2 corner =
            sprite.corner + offset_at(sprite.motion, time) + (1.0 - sprite.parallax) * middle;
        if (!sprite.thing || !change) {
            draw_copies(*this, sprite, corner);
            continue;
        }
        Sprite changed = sprite;
        changed.corner = corner;
        change(changed);
        if (changed.opacity > 0) draw_copies(*this, changed, changed.corner);
    }
}

void MapView::draw_sprite(const Sprite& sprite, const Cutout& frame) const {
    const Vec2 corner = to_window(sprite.corner);
    const Vec2 across = to_window(sprite.corner + sprite.across) - corner;
    const Vec2 down = to_window(sprite.corner + sprite.down) - corner;
    if (back_end::picture(frame, corner, across, down, sprite.opacity)) return;
    pen.outline({corner, corner + across, corner + across + down, corner + down}, palette::night);
}

}  // namespace seamless
