#include "seamless/world/tree.hpp"

#include <algorithm>
#include <utility>

#include "seamless/world/search.hpp"

namespace seamless {

namespace {

// Bounds as floats, with x, y and z in the first three lanes. These hold nothing yet.
struct Extent {
    Lanes low = Lanes::each(1e30F);
    Lanes high = Lanes::each(-1e30F);

    void include(const Extent& other) {
        low = min(low, other.low);
        high = max(high, other.high);
    }

    // The chance that a ray meets bounds goes with their area.
    float area() const {
        float size[4];
        max(high - low, Lanes::each(0)).store(size);
        return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
    }
};

struct TreeItem {
    Extent extent;
    std::int32_t number = 0;
};

struct Group {
    std::span<TreeItem> items;
    Extent extent{};
};

Group group_of(std::span<TreeItem> items) {
    Group group{items};
    for (const TreeItem& item : items) group.extent.include(item.extent);
    return group;
}

std::pair<Group, Group> halves_of(const Group& group) {
    const std::size_t half = group.items.size() / 2;
    return {group_of(group.items.first(half)), group_of(group.items.subspan(half))};
}

// Cuts a group into equal slices along each axis, and says which of them an item's middle is in.
class Slicer {
public:
    static constexpr int most_slices = 16;

    explicit Slicer(const Group& group)
        : count(static_cast<int>(std::min<std::size_t>(group.items.size() / 4 + 3, most_slices))) {
        Extent middles;
        for (const auto& [extent, number] : group.items) {
            middles.include({extent.low + extent.high, extent.low + extent.high});
        }
        float scale[4];
        (middles.high - middles.low).store(scale);
        for (float& size : scale)
            size = (static_cast<float>(count) - 0.01F) / std::max(size, 1e-9F);
        start_ = middles.low;
        scale_ = Lanes::from(scale);
    }

    std::array<int, 3> slices_holding(const TreeItem& item) const {
        float place[4];
        ((item.extent.low + item.extent.high - start_) * scale_).store(place);
        return {static_cast<int>(place[0]), static_cast<int>(place[1]), static_cast<int>(place[2])};
    }

    int count;

private:
    Lanes start_;
    Lanes scale_;
};

// A few items are split at a multiple of four, along their longest side. Half-empty nodes at the
// bottom would double the tree's size, and a search waits longer for memory than it does for sums.
std::pair<Group, Group> split_in_fours(const Group& group) {
    float size[4];
    (group.extent.high - group.extent.low).store(size);
    const auto axis = std::max_element(size, size + 3) - size;
    std::ranges::sort(group.items, {}, [axis](const TreeItem& item) {
        float middle[4];
        (item.extent.low + item.extent.high).store(middle);
        return middle[axis];
    });
    const std::size_t cut = group.items.size() > 10 ? 8 : 4;
    return {group_of(group.items.first(cut)), group_of(group.items.subspan(cut))};
}

// The surface area heuristic: of all the cuts between slices, take the one that gives the least
// area times items on its two sides.
std::pair<Group, Group> best_split(const Group& group) {
    struct Pile {
        Extent extent;
        float items = 0;

        void include(const Extent& more, float count) {
            extent.include(more);
            items += count;
        }
    };
    const Slicer slicer(group);
    Pile piles[Slicer::most_slices][3];
    for (const TreeItem& item : group.items) {
        const auto slices = slicer.slices_holding(item);
        for (int axis = 0; axis < 3; ++axis) piles[slices[axis]][axis].include(item.extent, 1);
    }

    struct {
        float cost = 1e38F;
        int axis = -1;
        int cut = 0;
        Extent before, after;
    } best;
    Pile from[Slicer::most_slices + 1];
    for (int axis = 0; axis < 3; ++axis) {
        for (int cut = slicer.count - 1; cut > 0; --cut) {
            from[cut] = from[cut + 1];
            from[cut].include(piles[cut][axis].extent, piles[cut][axis].items);
        }
        Pile before;
        for (int cut = 1; cut < slicer.count && from[cut].items > 0; ++cut) {
            before.include(piles[cut - 1][axis].extent, piles[cut - 1][axis].items);
            const float cost =
                before.extent.area() * before.items + from[cut].extent.area() * from[cut].items;
            if (cost < best.cost) best = {cost, axis, cut, before.extent, from[cut].extent};
        }
    }
    if (best.axis < 0) return halves_of(group);  // they all have the same middle

    const auto rest = std::ranges::partition(group.items, [&](const TreeItem& item) {
        return slicer.slices_holding(item)[best.axis] < best.cut;
    });
    return {{group.items.first(group.items.size() - rest.size()), best.before}, {rest, best.after}};
}

void set_child(Tree::Node& node, int lane, const Extent& extent, std::int32_t child) {
    float low[4];
    float high[4];
    extent.low.store(low);
    extent.high.store(high);
    for (int axis = 0; axis < 3; ++axis) {
        node.sides[axis][lane] = low[axis];
        node.sides[axis + 3][lane] = high[axis];
    }
    node.children[lane] = child;
}

Tree::Node empty_node() {
    Tree::Node node;
    for (int lane = 0; lane < 4; ++lane) set_child(node, lane, {}, 0);
    return node;
}

// Adds a node for the group, and all below it, and returns its number.
std::int32_t add_node(std::vector<Tree::Node>& nodes, const Group& whole, int level) {
    std::array<Group, 4> groups{whole};
    int count = 1;
    if (whole.items.size() <= 4) {
        count = static_cast<int>(whole.items.size());
        for (int i = 0; i < count; ++i) groups[i] = group_of(whole.items.subspan(i, 1));
    }
    // Lopsided splits could go on without end, so the last levels split by count alone.
    const bool is_deep = level >= most_tree_levels - 16;
    const std::size_t total = whole.items.size();
    const std::size_t fits_below = total <= 16 ? 4 : total <= 64 ? 16 : 1;
    const auto need_to_split = [&](const Group& group) {
        const auto items = static_cast<float>(group.items.size());
        return group.items.size() <= fits_below ? -1
               : is_deep                        ? items
                                                : items * group.extent.area();
    };
    for (; count < 4; ++count) {
        Group& worst = *std::ranges::max_element(groups, {}, need_to_split);
        if (need_to_split(worst) < 0) break;
        std::tie(worst, groups[count]) = is_deep       ? halves_of(worst)
                                         : total <= 16 ? split_in_fours(worst)
                                                       : best_split(worst);
    }

    const auto number = static_cast<std::int32_t>(nodes.size());
    nodes.push_back(empty_node());
    for (int lane = 0; lane < count; ++lane) {
        const Group& group = groups[lane];
        const std::int32_t child =
            group.items.size() == 1 ? ~group.items[0].number : add_node(nodes, group, level + 1);
        set_child(nodes[number], lane, group.extent, child);
    }
    return number;
}

}  // namespace

Tree::Tree(std::span<const Bounds> items) {
    for (const Bounds& item : items) origin_ += item.low;
    origin_ /= std::max(static_cast<double>(items.size()), 1.0);

    std::vector<TreeItem> list;
    list.reserve(items.size());
    for (const Bounds& item : items) {
        const Vec3 low = item.low - origin_;
        const Vec3 high = item.high - origin_;
        const double error = float_error(max(abs(low), abs(high)));
        list.push_back({{lanes_of(low - error), lanes_of(high + error)},
                        static_cast<std::int32_t>(list.size())});
    }
    nodes_.reserve(items.size() / 2 + 1);
    add_node(nodes_, group_of(list), 0);
}

void Tree::for_each_in(const Bounds& region, const std::function<void(std::size_t)>& visit) const {
    search_tree(*this, 0, NearProbe(*this, region), visit);
}

void Tree::list_branches(const Bounds& region, std::vector<Node>& list) const {
    constexpr std::size_t ring_size = 64;

    struct Branch {
        const Node* node;
        int lane;
    };
    Branch waiting[ring_size];
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t listed = 0;
    const NearProbe probe(*this, region);
    const auto open = [&](const Node& node) {
        Lanes keys;
        for (unsigned found = probe.test(node, keys); found != 0; found &= found - 1) {
            waiting[last++ % ring_size] = {&node, std::countr_zero(found)};
        }
    };
    static const Node blank = empty_node();
    for (open(nodes_[0]); first < last; ++first) {
        const auto [node, lane] = waiting[first % ring_size];
        if (node->children[lane] >= 0 && listed + last - first + 3 <= most_branches) {
            open(nodes_[node->children[lane]]);
            continue;
        }
        const std::size_t place = listed++ % 4;
        if (place == 0) list.push_back(blank);
        for (int side = 0; side < 6; ++side)
            list.back().sides[side][place] = node->sides[side][lane];
        list.back().children[place] = node->children[lane];
    }
}

// The larger this is, the more searches have to look inside the bounds.
static double girth_of(const Bounds& bounds) {
    const Vec3 size = bounds.high - bounds.low;
    return size.x + size.y + size.z;
}

ChangingTree::Leaf ChangingTree::insert(const Bounds& bounds, std::uint64_t id) {
    const Index leaf = make_node({bounds, id});
    if (root_ == none) return root_ = leaf;

    const Index neighbour = best_neighbour(bounds);
    const Index pair = make_node({.bounds = bounds, .children = {neighbour, leaf}});
    replace_child(nodes_[neighbour].parent, neighbour, pair);
    nodes_[neighbour].parent = nodes_[leaf].parent = pair;
    mend_upwards(pair);
    return leaf;
}

void ChangingTree::erase(Leaf leaf) {
    spare_.push_back(leaf);
    const Index pair = nodes_[leaf].parent;
    if (pair == none) {
        root_ = none;
        return;
    }
    spare_.push_back(pair);
    const auto [first, second] = nodes_[pair].children;
    replace_child(nodes_[pair].parent, pair, first == leaf ? second : first);
    mend_upwards(nodes_[pair].parent);
}

ChangingTree::Index ChangingTree::make_node(const Node& node) {
    if (spare_.empty()) {
        nodes_.push_back(node);
        return static_cast<Index>(nodes_.size() - 1);
    }
    const Index index = spare_.back();
    spare_.pop_back();
    nodes_[index] = node;
    return index;
}

ChangingTree::Index ChangingTree::best_neighbour(const Bounds& bounds) const {
    // How much a node would grow. Of two that would not, the smaller is the better fit.
    const auto cost = [&](Index index) {
        const Bounds& now = nodes_[index].bounds;
        return std::pair{girth_of(union_of(now, bounds)) - girth_of(now), girth_of(now)};
    };
    Index index = root_;
    while (nodes_[index].height > 0) {
        const auto [first, second] = nodes_[index].children;
        index = cost(first) <= cost(second) ? first : second;
    }
    return index;
}

void ChangingTree::replace_child(Index parent, Index old_child, Index new_child) {
    nodes_[new_child].parent = parent;
    if (parent == none) {
        root_ = new_child;
    } else {
        std::ranges::replace(nodes_[parent].children, old_child, new_child);
    }
}

void ChangingTree::refit(Index index) {
    const Node& first = nodes_[nodes_[index].children[0]];
    const Node& second = nodes_[nodes_[index].children[1]];
    nodes_[index].bounds = union_of(first.bounds, second.bounds);
    nodes_[index].height = 1 + std::max(first.height, second.height);
}

// If one child is much the shorter, it changes places with the other's taller child.
void ChangingTree::balance(Index index) {
    const auto height = [&](Index node) { return nodes_[node].height; };
    auto [low, tall] = nodes_[index].children;
    if (height(low) > height(tall)) std::swap(low, tall);
    if (height(tall) - height(low) <= 1) return;

    const Index tallest = std::ranges::max(nodes_[tall].children, {}, height);
    replace_child(tall, tallest, low);
    replace_child(index, low, tallest);
    refit(tall);
}

void ChangingTree::mend_upwards(Index index) {
    for (; index != none; index = nodes_[index].parent) {
        balance(index);
        refit(index);
    }
}

}  // namespace seamless
