#pragma once

#include <array>
#include <cstddef>

#include "lessons/namespace.hpp"

namespace seamless::lessons {

// A list with room for a fixed number of items.
template <class Item, std::size_t Capacity>
class Few {
public:
    // Does nothing if the list is full.
    void add(const Item& item) {
        if (!full()) items_[size_++] = item;
    }

    void clear() { size_ = 0; }

    bool full() const { return size_ == Capacity; }
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    const Item& operator[](std::size_t i) const { return items_[i]; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace seamless::lessons
