#include "ui/screens.h"

#define MIDDLE_ROW (GRID_ROWS / 2)

/* Rises from 0 to `peak` and falls back. */
static uint8_t triangle(uint8_t position, uint8_t peak)
{
    position %= 2 * peak;
    return position <= peak ? position : 2 * peak - position;
}

static bool blink(uint8_t step)
{
    return step % 8 < 6;
}

static void draw_ship(Picture *picture, Ship ship, uint8_t level)
{
    for (uint8_t i = 0; i < ship.length; i++) {
        picture->levels[ship_cell(ship, i)] = level;
    }
}

static void draw_fleet(Picture *picture, const Game *game, uint8_t level)
{
    for (uint8_t i = 0; i < game->ship_count; i++) {
        draw_ship(picture, game->ships[i], level);
    }
}

void screens_placing(Picture *picture, const Game *game, Ship in_hand)
{
    draw_fleet(picture, game, LEVEL_DIM);
    draw_ship(picture, in_hand, LEVEL_BRIGHT);
    picture->blue = !game_overlaps_fleet(game, in_hand);
}

static uint8_t pulse(uint8_t step)
{
    uint8_t position = step / 4 % 8;
    return LEVEL_DIM + (position < 4 ? position : 7 - position);
}

void screens_shooting(Picture *picture, const Game *game, Cell cursor, uint8_t step)
{
    uint8_t hit_level = pulse(step);
    for (uint8_t i = game_first_index(game, PARTY_ME); i < game->move_count; i += 2) {
        Move shot = game->moves[i];
        picture->levels[shot.cell] = shot.hit ? hit_level : LEVEL_FAINT;
    }
    picture->blue = picture->levels[cursor] == 0;
    if (game->phase == PHASE_AIMING || blink(step)) picture->levels[cursor] = LEVEL_BRIGHT;
}

void screens_fleet(Picture *picture, const Game *game)
{
    draw_fleet(picture, game, LEVEL_BRIGHT);
    for (uint8_t i = game_first_index(game, PARTY_THEM); i < game->move_count; i += 2) {
        Move shot = game->moves[i];
        if (shot.hit) picture->levels[shot.cell] = LEVEL_DIM;
    }
}

/* Cross hairs mark the cell, and flash if a ship was hit. */
void screens_impact(Picture *picture, Move shot, uint8_t step)
{
    uint8_t level = shot.hit && step % 4 < 2 ? LEVEL_GLOW : LEVEL_FAINT;
    Ship row = {grid_cell(grid_row(shot.cell), 0), GRID_COLUMNS, .vertical = false};
    Ship column = {grid_cell(0, grid_column(shot.cell)), GRID_ROWS, .vertical = true};
    draw_ship(picture, row, level);
    draw_ship(picture, column, level);
    picture->levels[shot.cell] = LEVEL_BRIGHT;
    picture->blue = shot.hit;
}

/* One dot searches from side to side. */
void screens_ready(Picture *picture, uint8_t step)
{
    picture->levels[grid_cell(MIDDLE_ROW, triangle(step / 4, GRID_COLUMNS - 1))] = LEVEL_GLOW;
}

/* Three dots light in turn. */
void screens_waiting(Picture *picture, uint8_t step)
{
    uint8_t lit = step / 8 % 4;
    for (uint8_t dot = 0; dot < 3; dot++) {
        picture->levels[grid_cell(MIDDLE_ROW, 2 * dot)] = dot == lit ? LEVEL_GLOW : LEVEL_FAINT;
    }
}
