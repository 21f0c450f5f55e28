#pragma once

#include "race.h"

extern const Driver chipmunk_engine, chipmunk_sleeping, box2d_engine, lecture_engine;
