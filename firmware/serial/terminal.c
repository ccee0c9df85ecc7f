#include "serial/terminal.h"

#include <stddef.h>

#include "core/version.h"
#include "serial/words.h"

#define BEAT_PERIOD TICKS(500)

/* Time for the host to collect the reply. */
#define LEAVING_DELAY TICKS(100)

void terminal_tick(Terminal *terminal)
{
    terminal->uptime_ms += TICK_MS;
    if (++terminal->beat_ticks == BEAT_PERIOD) {
        terminal->beat_ticks = 0;
        terminal->beat_due = true;
    }
    if (terminal->leaving_ticks > 0) terminal->leaving_ticks++;
}

bool terminal_wants_bootloader(const Terminal *terminal)
{
    return terminal->leaving_ticks >= LEAVING_DELAY;
}

static void clear_line(Terminal *terminal)
{
    terminal->line_length = 0;
    terminal->overlong = false;
}

void terminal_hang_up(Terminal *terminal, Kit *kit)
{
    clear_line(terminal);
    terminal->greeted = false;
    terminal->reply_due = false;
    keys_release_remotely(&kit->keys, KEYS_ALL);
}

bool terminal_can_hear(const Terminal *terminal)
{
    return !terminal->reply_due && terminal->leaving_ticks == 0;
}

static void run_line(Terminal *terminal, Kit *kit)
{
    const char *line = terminal->line;
    uint8_t length = terminal->line_length;
    if (!terminal->overlong && commands_is_hello(line, length)) terminal->greeted = true;
    if (!terminal->greeted) return;

    Outcome outcome = terminal->overlong ? OUTCOME_OVERLONG : commands_run(kit, line, length);
    if (outcome == OUTCOME_HELLO || outcome == OUTCOME_SYNC) {
        terminal->report = (Report){0};
        terminal->leds_due = true;
    }
    if (outcome == OUTCOME_HELLO) terminal->beat_due = false;
    kit_refresh(kit);
    terminal->outcome = outcome;
    terminal->reply_due = true;
    terminal->leds_went_last = false;
}

void terminal_hear(Terminal *terminal, Kit *kit, char byte)
{
    if (byte == '\n' || byte == '\r') {
        if (terminal->line_length > 0) run_line(terminal, kit);
        clear_line(terminal);
    } else if (terminal->line_length < TERMINAL_MAX_LINE) {
        terminal->line[terminal->line_length++] = byte;
    } else {
        terminal->overlong = true;
    }
}

static char *write_reply(Terminal *terminal, char *out)
{
    Outcome outcome = terminal->outcome;
    terminal->reply_due = false;
    if (outcome == OUTCOME_BOOTLOADER) terminal->leaving_ticks = 1;

    if (outcome == OUTCOME_HELLO) {
        out = words_write(
            out, FLASH_TEXT("funkit-battleships " SERIAL_PROTOCOL_VERSION " " FIRMWARE_VERSION));
    } else if (outcome < OUTCOME_UNKNOWN) {
        out = words_write(out, FLASH_TEXT("ok"));
    } else {
        out = words_write(out, FLASH_TEXT("error"));
        out = words_write_choice(out, FLASH_TEXT("unknown argument state overlong"),
                                 outcome - OUTCOME_UNKNOWN);
    }
    return words_end_line(out);
}

static char *write_leds(const Picture *picture, char *out)
{
    out = words_write(out, FLASH_TEXT("leds"));
    for (Cell cell = 0; cell < GRID_CELLS; cell++) {
        uint8_t level = picture->levels[cell];
        *out++ = level < 10 ? '0' + level : 'a' + level - 10;
    }
    *out++ = ' ';
    return words_end_line(words_write_number(out, picture->blue));
}

/* Writes the most pressing line of at most REPORT_MAX_LINE, or returns NULL. */
static char *write_short_line(Terminal *terminal, const Game *game, char *out)
{
    if (terminal->beat_due) {
        terminal->beat_due = false;
        out = words_write(out, FLASH_TEXT("beat"));
        return words_end_line(words_write_number(out, terminal->uptime_ms));
    }
    if (report_is_due(&terminal->report, game)) {
        return report_write_line(&terminal->report, game, out);
    }
    return terminal->reply_due ? write_reply(terminal, out) : NULL;
}

static uint8_t fill_with_short_lines(Terminal *terminal, const Game *game, char *packet)
{
    uint8_t length = 0;
    while (length + REPORT_MAX_LINE <= TERMINAL_MAX_PACKET) {
        const char *end = write_short_line(terminal, game, packet + length);
        if (!end) break;
        length = end - packet;
    }
    return length;
}

uint8_t terminal_fill_packet(Terminal *terminal, const Kit *kit, char packet[TERMINAL_MAX_PACKET])
{
    if (!terminal->greeted) return 0;
    if (terminal->reply_due && terminal->outcome == OUTCOME_HELLO) {
        return write_reply(terminal, packet) - packet;
    }

    terminal->leds_due |= terminal->picture_revision != kit->picture_revision;
    terminal->picture_revision = kit->picture_revision;

    /* The LEDs go first, but take turns with the rest, or an animation could starve a slow host
     * of its replies. */
    if (!terminal->leds_due || terminal->leds_went_last) {
        terminal->leds_went_last = false;
        uint8_t length = fill_with_short_lines(terminal, &kit->game, packet);
        if (length > 0 || !terminal->leds_due) return length;
    }
    terminal->leds_due = false;
    terminal->leds_went_last = true;
    return write_leds(&kit->picture, packet) - packet;
}
