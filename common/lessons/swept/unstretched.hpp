#pragma once

#include <utility>

#include "lessons/namespace.hpp"
#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

// While one of these lasts, the level is seen as it really is.
class Unstretched {
public:
    explicit Unstretched(Nearby& nearby)
        : nearby_(nearby), stretch_(std::exchange(nearby.stretch, 0)) {}
    Unstretched(const Unstretched&) = delete;
    Unstretched& operator=(const Unstretched&) = delete;
    ~Unstretched() { nearby_.stretch = stretch_; }

private:
    Nearby& nearby_;
    double stretch_;
};

}  // namespace seamless::lessons
