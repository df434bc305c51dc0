#pragma once

// How a FlatLevel finds its pieces: by id in a table, and by place in a tree. A copy of either
// shares every node, and a change copies only the nodes on the way down to it.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "seamless/flat/real_rect.hpp"
#include "seamless/world/piece.hpp"

namespace seamless {

// What the pointer holds, to be changed. If another pointer shares it, it is copied first.
template <class Value, class Held>
Value& unshared(std::shared_ptr<Held>& pointer) {
    if (pointer.use_count() != 1) {
        pointer = pointer ? std::make_shared<Value>(*static_cast<const Value*>(pointer.get()))
                          : std::make_shared<Value>();
    }
    return *static_cast<Value*>(pointer.get());
}

// Pages of pages of values. Each level of pages is indexed by six bits of the id.
template <class Value>
class IdTable {
public:
    const Value* find(PieceId id) const {
        const auto number = static_cast<std::uint64_t>(id);
        if (number >> bits_ != 0) return nullptr;
        const void* at = root_.get();
        for (int shift = bits_ - page_bits; shift >= 0 && at != nullptr; shift -= page_bits) {
            at = (*static_cast<const Page*>(at))[(number >> shift) % page_size].get();
        }
        return static_cast<const Value*>(at);
    }

    // Makes the value, if there is none.
    Value& operator[](PieceId id) {
        const auto number = static_cast<std::uint64_t>(id);
        for (; number >> bits_ != 0; bits_ += page_bits) {
            if (root_) root_ = std::make_shared<Page>(Page{root_});
        }
        Link* at = &root_;
        for (int shift = bits_ - page_bits; shift >= 0; shift -= page_bits) {
            at = &unshared<Page>(*at)[(number >> shift) % page_size];
        }
        return unshared<Value>(*at);
    }

    // The id must be there. Pages that are left empty go too, except those that `next` will need.
    void erase(PieceId id, PieceId next = {}) {
        erase(root_, bits_, static_cast<std::uint64_t>(id), static_cast<std::uint64_t>(next));
    }

    // In order of id.
    template <class Visit>
    void for_each(const Visit& visit) const {
        for_each(root_, bits_, visit);
    }

private:
    static constexpr int page_bits = 6;
    static constexpr std::size_t page_size = 1 << page_bits;
    using Link = std::shared_ptr<void>;  // to a value from the lowest pages, and else to a page
    using Page = std::array<Link, page_size>;

    static void erase(Link& link, int bits, std::uint64_t number, std::uint64_t next) {
        if (bits > 0) {
            Page& page = unshared<Page>(link);
            Link& below = page[(number >> (bits - page_bits)) % page_size];
            erase(below, bits - page_bits, number, next);
            const auto is_used = [](const Link& each) { return each != nullptr; };
            if (below || (number ^ next) >> bits == 0 || std::ranges::any_of(page, is_used)) return;
        }
        link.reset();
    }

    template <class Visit>
    static void for_each(const Link& link, int bits, const Visit& visit) {
        if (!link) return;
        if (bits == 0) return visit(*static_cast<const Value*>(link.get()));
        for (const Link& below : *static_cast<const Page*>(link.get())) {
            for_each(below, bits - page_bits, visit);
        }
    }

    Link root_;
    int bits_ = page_bits;
};

// Says which way to go at each fork of a tree. Things that are near each other share high bits.
struct QuadKey {
    std::uint64_t x = 0;
    std::uint64_t y = 0;

    std::size_t quarter(int bit) const { return (x >> bit & 1) + 2 * (y >> bit & 1); }

    // The highest bit in which they differ, or -1.
    int parting_from(QuadKey other) const {
        return static_cast<int>(std::bit_width((x ^ other.x) | (y ^ other.y))) - 1;
    }
};

// In whole pixels, and in order even across 0.
inline std::uint64_t key_bits(double pixels) {
    constexpr double middle = 1U << 31;
    return static_cast<std::uint32_t>(std::clamp(pixels + middle, 0.0, 2 * middle - 1));
}

inline QuadKey key_of(RealRect room) {
    return {key_bits(centre_of(room).x), key_bits(centre_of(room).y)};
}

// A quadtree that files each piece once, by its key, and keeps the bounds of what is in each
// branch. So pieces may be any size, and there is nothing to balance. A Room is what bounds are
// made of: it needs union_of, key_of and ==.
template <class Room>
class QuadTree {
public:
    void insert(const Room& room, Layers layers, PieceId id) {
        insert(root_, {room, layers, id}, key_of(room));
    }

    // With the room that it was inserted with.
    void erase(const Room& room, PieceId id) { erase(root_, id, key_of(room)); }

    template <class Visit>
    void for_each(const Visit& visit) const {
        for_each(root_, visit);
    }

    // Calls visit(id) for each piece on those layers for which wants(room).
    template <class Wants, class Visit>
    void search(Layers layers, const Wants& wants, const Visit& visit) const {
        if ((root_.layers & layers) != 0) search(*root_.node, layers, wants, visit);
    }

    // The same for each whose distance_to(room) is within `reach`, going down near branches first.
    template <class Distance, class Visit>
    void search(Layers layers, const Distance& distance_to, const double& reach,
                const Visit& visit) const {
        if ((root_.layers & layers) != 0) search(*root_.node, layers, distance_to, reach, visit);
    }

private:
    // Too low, and the tree is deep and slow to change. Too high, and a search tests far pieces.
    static constexpr std::size_t leaf_size = 16;

    struct Node;

    // A piece, a branch, or nothing.
    struct Slot {
        Room room{};
        Layers layers = 0;  // of all that is in it
        PieceId id{};
        std::shared_ptr<Node> node{};
    };

    struct Node {
        std::vector<Slot> slots;  // a leaf's pieces, or a fork's four quarters
        int bit = -1;             // a fork's keys agree with `key` above this bit. A leaf has -1
        QuadKey key;
    };

    static void insert(Slot& branch, const Slot& piece, QuadKey key) {
        if (branch.node && branch.node->bit >= 0) {
            const int bit = key.parting_from(branch.node->key);
            if (bit > branch.node->bit) {
                Node fork{std::vector<Slot>(4), bit, key};
                fork.slots[branch.node->key.quarter(bit)] = branch;
                branch.node = std::make_shared<Node>(std::move(fork));
            }
        }
        branch.room = branch.node ? union_of(branch.room, piece.room) : piece.room;
        branch.layers |= piece.layers;
        Node& node = unshared<Node>(branch.node);
        if (node.bit < 0 && node.slots.size() % leaf_size == 0) split(node, key);
        if (node.bit < 0) return node.slots.push_back(piece);
        insert(node.slots[key.quarter(node.bit)], piece, key);
    }

    // Makes a full leaf a fork, unless all in it have the newcomer's key.
    static void split(Node& leaf, QuadKey key) {
        for (const Slot& each : leaf.slots) {
            leaf.bit = std::max(leaf.bit, key.parting_from(key_of(each.room)));
        }
        if (leaf.bit < 0) return;
        leaf.key = key;
        for (const Slot& each : std::exchange(leaf.slots, std::vector<Slot>(4))) {
            insert(leaf.slots[key_of(each.room).quarter(leaf.bit)], each, key_of(each.room));
        }
    }

    // Returns whether the branch now looks any different from above.
    static bool erase(Slot& branch, PieceId id, QuadKey key) {
        Node& node = unshared<Node>(branch.node);
        if (node.bit < 0) {
            *std::ranges::find(node.slots, id, &Slot::id) = node.slots.back();
            node.slots.pop_back();
        } else if (!erase(node.slots[key.quarter(node.bit)], id, key)) {
            return false;
        }
        Slot all;
        const Slot* last = nullptr;
        int count = 0;
        for (const Slot& each : node.slots) {
            if (!each.node && node.bit >= 0) continue;
            all.room = ++count == 1 ? each.room : union_of(all.room, each.room);
            all.layers |= each.layers;
            last = &each;
        }
        const bool has_changed =
            count == 0 || all.room != branch.room || all.layers != branch.layers;
        if (count > 0) all.node = count == 1 && last->node ? last->node : std::move(branch.node);
        branch = std::move(all);
        return has_changed;
    }

    template <class Visit>
    static void for_each(const Slot& slot, const Visit& visit) {
        if (slot.id != PieceId{}) visit(slot.id);
        if (!slot.node) return;
        for (const Slot& below : slot.node->slots) for_each(below, visit);
    }

    template <class Wants, class Visit>
    static void search(const Node& node, Layers layers, const Wants& wants, const Visit& visit) {
        for (const Slot& slot : node.slots) {
            if (!wants(slot.room) || (slot.layers & layers) == 0) continue;
            if (slot.node) {
                search(*slot.node, layers, wants, visit);
            } else {
                visit(slot.id);
            }
        }
    }

    template <class Distance, class Visit>
    static void search(const Node& node, Layers layers, const Distance& distance_to,
                       const double& reach, const Visit& visit) {
        struct Stop {
            double distance;
            const Slot* slot;
        };
        for (std::span rest(node.slots); !rest.empty();) {
            const auto batch = rest.first(std::min(rest.size(), leaf_size));
            rest = rest.subspan(batch.size());
            std::array<Stop, leaf_size> stops;
            std::size_t count = 0;
            for (const Slot& slot : batch) {
                const double distance = distance_to(slot.room);
                if (distance > reach || (slot.layers & layers) == 0) continue;
                std::size_t at = count++;
                for (; at > 0 && stops[at - 1].distance > distance; --at) stops[at] = stops[at - 1];
                stops[at] = {distance, &slot};
            }
            for (std::size_t i = 0; i < count && stops[i].distance <= reach; ++i) {
                if (const Slot& slot = *stops[i].slot; slot.node) {
                    search(*slot.node, layers, distance_to, reach, visit);
                } else {
                    visit(slot.id);
                }
            }
        }
    }

    Slot root_;
};

}  // namespace seamless
