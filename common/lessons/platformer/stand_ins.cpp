// Chapter 21 gives move_and_slide new arguments. Whichever of the two the reader's file lacks is
// made here from the other, so that one file runs in chapters 4, 5 and 21 at any stage.

#include "lessons/platformer/versions.hpp"
#include "seamless/flat/flat_actor.hpp"

namespace seamless::my_platformer {

static bool lacks_chapter_21 = false;  // known once its stand-in has been called

[[gnu::weak]] void move_and_slide(Platformer& player, const Blocks& blocks,
                                  const PlatformerSettings& settings, Input input, double dt) {
    if (lacks_chapter_21) return;  // it has neither
    std::vector<FlatPiece> pieces;
    pieces.reserve(blocks.size());
    for (const RealRect& block : blocks) pieces.push_back({polygon_of(block)});
    FlatActor actor{player.rect, platformer_after_04::next_velocity(player, settings, input, dt)};
    actor.grounded = player.grounded;
    move_flat(actor, FlatLevel(pieces), 0, dt, move_and_slide);
    player = {actor.rect, actor.velocity, actor.grounded};
}

// An older file takes each piece for the rectangle round it.
[[gnu::weak]] void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt) {
    lacks_chapter_21 = true;
    Blocks blocks;
    for (const SolidPiece& piece : solid.pieces) {
        const Extent& x = piece.extents[0];
        const Extent& upwards = piece.extents[1];
        blocks.push_back({x.low, -upwards.high, x.high, -upwards.low});
    }
    Platformer old{player.rect, player.velocity, player.grounded};
    move_and_slide(old, blocks, {.start = {}, .max_speed = player.velocity.x, .gravity = 0}, {1},
                   dt);
    player.rect = old.rect;
    player.velocity = old.velocity;
    player.grounded = old.grounded;
}

bool has_reached_chapter_21() {
    FlatActor actor{{0, 0, 12, 16}};
    move_flat(actor, {}, 0, 1, move_and_slide);
    return !lacks_chapter_21;
}

}  // namespace seamless::my_platformer
