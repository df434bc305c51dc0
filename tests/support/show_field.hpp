#pragma once

#include "support/show.hpp"
#include "world/field.hpp"

SHOW_AS(seamless::Character, "{{rect {}, speed {}}}", show(value.rect), value.speed);
SHOW_AS(seamless::Field, "{{width {}, characters {}}}", value.width, show(value.characters));
