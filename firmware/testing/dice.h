/* Seeded randomness for tests: a 64-bit linear congruential generator's top half. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint32_t dice_below(Dice *dice, uint32_t limit)
{
    dice->state = dice->state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (dice->state >> 32) * limit >> 32;
}

static inline uint32_t dice_between(Dice *dice, uint32_t lowest, uint32_t highest)
{
    return lowest + dice_below(dice, highest - lowest + 1);
}

static inline bool dice_percent(Dice *dice, uint32_t chance)
{
    return dice_below(dice, 100) < chance;
}
