#pragma once

#include "draw/viewport.hpp"
#include "seamless/stage/game_stage.hpp"

// The picture of the course in the text. It is too long for one row, so it is shown in three.
void draw_course_map(const seamless::Viewport& viewport, const seamless::GameStage& stage,
                     double time);
