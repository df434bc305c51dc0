#include "magnifier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/platformer_chapter.hpp"
#include "lessons/rectangles/push_out.hpp"
#include "seamless/flat/real_rect.hpp"

namespace seamless {

static RealRect around(Vec2 point, Vec2 reach) {
    return {point.x - reach.x, point.y - reach.y, point.x + reach.x, point.y + reach.y};
}

std::string push_in_words(Vec2 push) {
    return fmt::format("{} {:.2f}", direction_name(push), length(push));
}

Viewport magnifier_inset(const Viewport& viewport, const Canvas& canvas, RealRect keep_in_sight) {
    Viewport inset = viewport;
    inset.corner += Vec2{0.37 * viewport.size.x, 64 * viewport.ui_scale};
    inset.size = min(Vec2{400, 230} * viewport.ui_scale, 0.45 * viewport.size);

    const Vec2 low = canvas.to_window({keep_in_sight.left, keep_in_sight.top});
    const Vec2 high = canvas.to_window({keep_in_sight.right, keep_in_sight.bottom});
    const RealRect usual = around(inset.corner + inset.size / 2.0, inset.size / 2.0);
    if (penetrates(usual, {low.x, low.y, high.x, high.y})) {
        const bool is_on_the_left = (low.x + high.x) / 2 < viewport.corner.x + viewport.size.x / 2;
        const double margin = 10 * viewport.ui_scale;
        inset.corner.x =
            viewport.corner.x + (is_on_the_left ? viewport.size.x - inset.size.x - margin : margin);
    }
    return inset;
}

void draw_magnifier(const Viewport& inset, Vec2 focus, const Blocks& blocks,
                    const BlockPushes& pushes, RealRect end) {
    constexpr Vec2 reach{3.1, 1.2};
    Canvas canvas(inset, around(focus, reach));
    const RealRect seen = around(focus, inset.size / 2.0 / canvas.zoom());

    canvas.fill(seen, palette::night);
    for (const RealRect& block : blocks) {
        if (penetrates(block, seen)) canvas.box(block, palette::stone);
    }
    canvas.box(end, palette::orange);
    if (!pushes.empty()) canvas.dashed_outline(pushes.front().from, palette::text);

    // The arrows follow the corner in focus, head to tail.
    const std::size_t most_arrows = std::min<std::size_t>(pushes.size(), 4);
    for (std::size_t index = 0; index < most_arrows; ++index) {
        const auto& [block, from, push] = pushes[index];
        const Vec2 tail = focus + middle_of(from) - middle_of(end);
        const Colour colour = is_catch(push, end, blocks) ? palette::pink : palette::yellow;
        canvas.arrow(tail, tail + push, colour);
        // The middle of a long arrow is out of sight.
        canvas.label(clamp(tail + push / 2.0, focus - 0.7 * reach, focus + 0.7 * reach),
                     push_in_words(push), colour, push.x != 0 ? Side::Below : Side::Right);
    }
    canvas.label({focus.x, seen.top}, "The leading corner, magnified", palette::muted, Side::Below);
    canvas.outline(seen, palette::muted, 3);
}

}  // namespace seamless
