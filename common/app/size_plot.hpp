#pragma once

#include <cstddef>
#include <vector>

namespace seamless {

// A plot of the time that a step takes against the size of the level, with and without the index.
// It times the book's controller on this computer, on landscapes of its own.
class SizePlot {
public:
    // Draws it in the panel. It first measures any powers of ten up to `boxes` that it lacks.
    void show(std::size_t boxes);

private:
    std::vector<double> sizes_;
    std::vector<double> with_index_;  // microseconds, as is the next
    std::vector<double> without_;
};

}  // namespace seamless
