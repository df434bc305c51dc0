#pragma once

#include <cstddef>
#include <new>  // not <memory>, which is slow enough to be felt in each check of an exercise

#include "lessons/namespace.hpp"

namespace seamless::lessons {

// A list with room for a fixed number of items, so that using one never allocates memory.
template <class Item, std::size_t Capacity>
class Few {
public:
    Few() {}

    // Does nothing if the list is full.
    void add(const Item& item) {
        if (!full()) new (static_cast<void*>(items_ + size_++)) Item(item);
    }

    void clear() { size_ = 0; }

    bool full() const { return size_ == Capacity; }
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    const Item& operator[](std::size_t i) const { return items_[i]; }
    const Item* begin() const { return items_; }
    const Item* end() const { return items_ + size_; }

private:
    // In a union, the unused places are not filled with zeros each time a list is made.
    union {
        Item items_[Capacity];
    };
    std::size_t size_ = 0;
};

}  // namespace seamless::lessons
