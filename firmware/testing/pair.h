/* Two kits that face each other, without keys or displays. Either may be an original. */
#pragma once

#include "link/link.h"
#include "testing/original.h"

typedef struct {
    Game game;
    bool is_original;
    Link link;
    Original original;
    uint32_t tick_offset_us; /* the two kits' ticks are not in step */
} Station;

typedef struct {
    Dice dice;
    Air air;
    Station stations[2];
    uint32_t now_ms;
} Pair;

void pair_init(Pair *pair, uint64_t seed);

/* As the reset button does. */
void pair_reset(Pair *pair, int side);

void pair_tick(Pair *pair);
void pair_run(Pair *pair, uint32_t ms);
void pair_stray(Pair *pair, int to_side, uint8_t byte);

void pair_place_at_random(Pair *pair, int side);
void pair_fire_at_random(Pair *pair, int side);

/* Whether a side believes in an answer that is untrue, or in a shot that was never fired. */
bool pair_has_false_result(const Pair *pair, int side);
