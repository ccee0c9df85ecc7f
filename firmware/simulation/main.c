/* Plays many seeded games, and prints their totals as JSON. Example:
 *   build/simulate games=10000 loss=20 flip=5 */
#include <stdio.h>
#include <string.h>

#include "core/flash.h"
#include "simulation/trial.h"

static uint32_t games = 1000;
static uint32_t seed = 1;
static Conditions conditions = {.echo = 50, .gap = 5000};

static const struct {
    const char *name;
    uint32_t *value;
} OPTIONS[] = {
    {"games", &games},
    {"seed", &seed},
    {"loss", &conditions.loss},
    {"flip", &conditions.flip},
    {"echo", &conditions.echo},
    {"gap", &conditions.gap},
    {"block", &conditions.block},
    {"stray", &conditions.stray},
    {"originals", &conditions.originals},
};

static bool set_option(const char *argument)
{
    char name[16];
    unsigned value;
    if (sscanf(argument, "%15[a-z]=%u", name, &value) != 2) return false;
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(OPTIONS[i].name, name) != 0) continue;
        *OPTIONS[i].value = value;
        return true;
    }
    return false;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (set_option(argv[i])) continue;
        fprintf(stderr, "Unknown option %s. See simulation/trial.h.\n", argv[i]);
        return 1;
    }

    unsigned finished = 0, flawless = 0, false_results = 0, called_again = 0, longest_ms = 0;
    double answers = 0, total_ms = 0;
    for (uint32_t game = 0; game < games; game++) {
        Trial trial = trial_play(&conditions, (uint64_t)seed + game);
        bool is_flawless = trial.right_first && trial.right_winner && !trial.false_result;
        if (!is_flawless && game - flawless < 5) fprintf(stderr, "Flawed: seed=%u\n", seed + game);
        finished += trial.finished;
        flawless += is_flawless;
        false_results += trial.false_result;
        called_again += trial.called_again;
        answers += trial.answers;
        total_ms += trial.total_answer_ms;
        if (trial.longest_answer_ms > longest_ms) longest_ms = trial.longest_answer_ms;
    }
    printf("{\"games\":%u,\"finished\":%u,\"flawless\":%u,\"falseResults\":%u,\"calledAgain\":%u,"
           "\"meanAnswerMs\":%.0f,\"longestAnswerMs\":%u}\n",
           games, finished, flawless, false_results, called_again, answers ? total_ms / answers : 0,
           longest_ms);
    return 0;
}
