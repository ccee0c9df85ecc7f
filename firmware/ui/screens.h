/* Each screen, drawn onto a blank picture. `step` counts animation steps, and may wrap. */
#pragma once

#include "game/game.h"
#include "ui/picture.h"

#define SCREENS_STEP_MS 40
#define SCREENS_IMPACT_STEPS 20

void screens_placing(Picture *picture, const Game *game, Ship in_hand);
void screens_shooting(Picture *picture, const Game *game, Cell cursor, uint8_t step);
void screens_fleet(Picture *picture, const Game *game);
void screens_impact(Picture *picture, Move shot, uint8_t step);
void screens_ready(Picture *picture, uint8_t step);
void screens_waiting(Picture *picture, uint8_t step);
