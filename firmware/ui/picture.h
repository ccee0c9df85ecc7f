/* What the LEDs show. Level L, from 0 to 15, is lit for L * L * 0.08% of the time. */
#pragma once

#include <stdbool.h>

#include "game/grid.h"

#define LEVEL_FAINT 2   /* 0.32% */
#define LEVEL_DIM 3     /* 0.72% */
#define LEVEL_GLOW 6    /* 2.88% */
#define LEVEL_BRIGHT 15 /* 18% */

typedef struct {
    uint8_t levels[GRID_CELLS];
    bool blue;
} Picture;
