#pragma once

#include "seamless/shapes/convex.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

SHOW_AS(seamless::Gap2, "{{normal {}, width {:.9g}}}", show(value.normal), value.width + 0.0);
SHOW_AS(seamless::Gap3, "{{normal {}, width {:.9g}}}", show(value.normal), value.width + 0.0);
SHOW_AS(seamless::Disc, "{{velocity {}, inverse_mass {}}}", show(value.velocity),
        value.inverse_mass);

namespace seamless {

inline bool near(Gap2 a, Gap2 b, double tolerance = 1e-9) {
    return near(a.normal, b.normal, tolerance) && near(a.width, b.width, tolerance);
}

inline bool near(Gap3 a, Gap3 b, double tolerance = 1e-9) {
    return near(a.normal, b.normal, tolerance) && near(a.width, b.width, tolerance);
}

}  // namespace seamless
