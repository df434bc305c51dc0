#pragma once

// Chapter 12's map of pushes: planes and a wish to drag, and the moves that lead to the answer.

#include <array>
#include <optional>
#include <vector>

#include "draw/canvas.hpp"
#include "lessons/index/searched_level.hpp"
#include "lessons/swept/step_seamless.hpp"

namespace seamless {

// How the sphere is pushed clear, in the order of the panel's list.
enum class Method { Once, Repeated, Solver };

// Its points are in millimetres, with y up and z always 0.
class PushMap {
public:
    void drag(const Viewport& viewport);
    bool is_held() const { return held_.has_value(); }

    // Builds a real wall behind each plane, and asks `push` to clear a sphere that is at the wish.
    void solve(const Part<push_clear>& push, Method method);

    void draw(const Viewport& viewport) const;
    void readouts() const;

private:
    struct Limit {
        const char* name;
        Vec3 point;  // on the plane
        Vec3 normal;

        Vec3 tip() const { return point + 1.5 * normal; }
        double shortfall(Vec3 push) const { return dot(normal, point - push); }
    };
    struct Move {
        Vec3 from;
        Vec3 to;
    };

    SearchedLevel walls() const;
    void retrace(const Planes& planes, Method method);
    bool is_allowed(Vec3 push) const;
    void draw_limit(Canvas& canvas, const Limit& limit) const;
    std::array<Vec3, 7> handles() const;  // each limit's point and tip, and then the wish

    // The text's example, and a third plane that is out of the way.
    std::array<Limit, 3> limits_{{{"floor", {3, 3, 0}, {0, 1, 0}},
                                  {"wall", {0.2, -3.6, 0}, {-0.8, -0.6, 0}},
                                  {"far wall", {-9, -2, 0}, {1, 0, 0}}}};
    Vec3 wish_{0};
    std::optional<std::size_t> held_;  // an index into handles()
    std::optional<Vec3> answer_;
    std::vector<Move> moves_;
};

}  // namespace seamless
