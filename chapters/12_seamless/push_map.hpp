#pragma once

// The map of pushes: limits and a starting point to drag, and the moves that lead to the answer.

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "push_in_turn.hpp"

namespace seamless {

using PushClear = std::function<std::optional<Clearance>(Nearby&, const Sphere&)>;

// Its points are in millimetres, with y up and z always 0.
class PushMap {
public:
    void drag(const Viewport& viewport);
    bool is_held() const { return held_.has_value(); }

    // Builds a real wall behind each limit, and pushes a sphere clear of them from the start.
    void solve(const PushClear& solver, Method method);

    // "(-4.75, 3.00) mm", or "none"
    std::string push_in_words() const;

    void draw(const Viewport& viewport) const;
    void readouts() const;

private:
    struct Limit {
        const char* name;
        Vec3 point;  // on its line
        Vec3 normal;

        Vec3 tip() const { return point + 1.5 * normal; }
        double shortfall(Vec3 push) const { return dot(normal, point - push); }
    };
    struct Move {
        Vec3 from;
        Vec3 to;
    };

    Nearby walls() const;
    void retrace(const Planes& planes, Method method);
    bool is_allowed(Vec3 push) const;
    void draw_limit(Canvas& canvas, const Limit& limit) const;
    std::array<Vec3, 7> handles() const;  // each limit's point and tip, and then the start

    // The text's example, and a third limit that is out of the way.
    std::array<Limit, 3> limits_{{{"floor", {3, 3, 0}, {0, 1, 0}},
                                  {"wall", {0.2, -3.6, 0}, {-0.8, -0.6, 0}},
                                  {"far wall", {-9, -2, 0}, {1, 0, 0}}}};
    Vec3 start_{0};
    std::optional<std::size_t> held_;  // an index into handles()
    std::optional<Vec3> answer_;
    std::vector<Move> moves_;
};

}  // namespace seamless
