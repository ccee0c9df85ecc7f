/* One whole simulated game between two players who shoot at random. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All plain numbers, so that the command line can set any of them. */
typedef struct {
    uint32_t loss;      /* percent of bytes */
    uint32_t flip;      /* percent of bytes that arrive with one bit wrong */
    uint32_t echo;      /* percent of kits that hear themselves */
    uint32_t gap;       /* most milliseconds between the two fleets being placed */
    uint32_t block;     /* longest blockage in milliseconds; the link is blocked half the time */
    uint32_t stray;     /* mean milliseconds between random bytes */
    uint32_t originals; /* how many of the two kits run the original protocol */
} Conditions;

typedef struct {
    bool finished;
    bool right_first;
    bool right_winner;
    bool false_result;
    bool called_again;
    uint32_t answers;
    uint32_t total_answer_ms;
    uint32_t longest_answer_ms;
} Trial;

Trial trial_play(const Conditions *conditions, uint64_t seed);
