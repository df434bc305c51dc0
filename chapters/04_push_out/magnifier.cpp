#include "magnifier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/platformer_chapter.hpp"
#include "geometry/penetration.hpp"
#include "motion/snag.hpp"

namespace seamless {

static RealRect around(Vec2 point, Vec2 reach) {
    return {point.x - reach.x, point.y - reach.y, point.x + reach.x, point.y + reach.y};
}

std::string push_in_words(Vec2 push) {
    return fmt::format("{} {:.2f}", direction_name(push), length(push));
}

void draw_magnifier(const Viewport& viewport, Vec2 focus, const Blocks& blocks,
                    const BlockPushes& pushes, RealRect end) {
    Viewport inset = viewport;
    inset.corner += Vec2{0.37 * viewport.size.x, 64 * viewport.ui_scale};
    inset.size = min(Vec2{400, 230} * viewport.ui_scale, 0.45 * viewport.size);
    Canvas canvas(inset, around(focus, {3.1, 1.2}));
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
        const Colour colour = is_snag(push, end, blocks) ? palette::pink : palette::yellow;
        canvas.arrow(tail, tail + push, colour);
        canvas.label(tail + push / 2.0, push_in_words(push), colour,
                     push.x != 0 ? Side::Below : Side::Right);
    }
    canvas.label({focus.x, seen.top}, "The leading corner, magnified", palette::muted, Side::Below);
    canvas.outline(seen, palette::muted, 3);
}

}  // namespace seamless
