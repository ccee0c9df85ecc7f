#include "serial/report.h"

#include "serial/words.h"

bool report_is_due(const Report *report, const Game *game)
{
    return !report->is_closed || report->revision != game->revision;
}

static char *write_fleet(const Game *game, char *out)
{
    out = words_write(out, FLASH_TEXT("fleet"));
    for (uint8_t i = 0; i < FLEET_SHIPS; i++) {
        out = i < game->ship_count ? words_write_ship(out, game->ships[i])
                                   : words_write(out, FLASH_TEXT("-"));
    }
    return words_end_line(out);
}

static char *write_shot(const Game *game, uint8_t index, char *out)
{
    Move move = game->moves[index];
    out = words_write(out, FLASH_TEXT("shot"));
    out = words_write_number(out, index + 1);
    out = words_write_choice(out, WORDS_PARTY, game_mover(game, index));
    out = words_write_cell(out, move.cell);
    out = move.answered ? words_write_choice(out, WORDS_ANSWER, move.hit)
                        : words_write(out, FLASH_TEXT("?"));
    return words_end_line(out);
}

static char *write_game(const Game *game, char *out)
{
    out = words_write(out, FLASH_TEXT("game"));
    out = words_write_number(out, game->number);
    out = words_write_choice(out, WORDS_PHASE, game->phase);
    out = words_write_choice(out, WORDS_OPPONENT, game->opponent);
    out = words_write_choice(out, WORDS_PARTY, game->first);
    out = words_write_number(out, game->move_count);
    return words_end_line(out);
}

/* Forgets whatever the host was told that no longer holds. */
static void revise(Report *report, const Game *game)
{
    bool same_game = report->game_number == game->number;
    if (!same_game || report->ship_count != game->ship_count) report->has_fleet = false;
    if (!same_game || report->first != game->first) report->move_count = 0;

    uint8_t standing = 0;
    while (standing < report->move_count && standing < game->move_count &&
           game_same_move(report->moves[standing], game->moves[standing])) {
        standing++;
    }
    report->move_count = standing;
    report->game_number = game->number;
    report->first = game->first;
    report->ship_count = game->ship_count;
    report->revision = game->revision;
    report->is_closed = false;
}

char *report_write_line(Report *report, const Game *game, char *out)
{
    if (report->revision != game->revision) revise(report, game);

    if (!report->has_fleet) {
        report->has_fleet = true;
        return write_fleet(game, out);
    }
    if (report->move_count < game->move_count) {
        uint8_t index = report->move_count++;
        report->moves[index] = game->moves[index];
        return write_shot(game, index, out);
    }
    report->is_closed = true;
    return write_game(game, out);
}
