/* What a host would conclude, under conditions that are hard to arrange on the built image. */
#include <stdio.h>
#include <string.h>

#include "serial/terminal.h"
#include "testing/dice.h"
#include "tests/check.h"

static Kit kit;
static Terminal terminal;

static const char *next_packet(void)
{
    static char text[TERMINAL_MAX_PACKET + 1];
    /* Exactly the promised size, so that the sanitizer sees any overrun. */
    char packet[TERMINAL_MAX_PACKET];
    uint8_t length = terminal_fill_packet(&terminal, &kit, packet);
    CHECK(length == 0 || packet[length - 1] == '\n');
    memcpy(text, packet, length);
    text[length] = '\0';
    return text;
}

/* Everything that is due, but for the LEDs. */
static const char *drain(void)
{
    static char text[4096];
    text[0] = '\0';
    for (const char *packet; *(packet = next_packet());) {
        if (strncmp(packet, "leds", 4) != 0) strcat(text, packet);
    }
    return text;
}

static void type(const char *text)
{
    for (; *text; text++) {
        if (!terminal_can_hear(&terminal)) drain();
        terminal_hear(&terminal, &kit, *text);
    }
}

static void start_against_app(void)
{
    kit_init(&kit, 1);
    type("hello\nnew app\nfleet A1H A2H A3H\nstart me\n");
    drain();
}

TEST(a_rewritten_history_is_reported_from_its_first_change)
{
    start_against_app();
    type("restore 1 A1 hit\nrestore 2 E7 miss\nrestore 3 B1 hit\nrestore 4 D7 miss\n");
    drain();
    game_rewind(&kit.game, 1);
    game_take_shot(&kit.game, 0);
    CHECK_TEXT(drain(), "shot 2 them A1 hit\ngame 2 aiming app me 2\n");
}

TEST(a_game_that_changes_in_mid_report_is_closed_only_as_it_stands)
{
    start_against_app();
    type("restore 1 A1 hit\nrestore 2 E7 miss\nrestore 3 B1 hit\nsync\n");
    next_packet();
    CHECK_TEXT(next_packet(), "fleet A1H A2H A3H\nshot 1 me A1 hit\n");
    game_set_first(&kit.game, PARTY_THEM);
    game_take_shot(&kit.game, 0);
    CHECK_TEXT(drain(), "shot 1 them A1 hit\ngame 2 aiming app them 1\nok\n");
}

TEST(an_animation_cannot_starve_a_slow_host_of_its_reply)
{
    start_against_app();
    type("sync\n");
    bool replied = false;
    for (int packets = 0; packets < 6; packets++) {
        kit.picture_revision++;
        replied |= strstr(next_packet(), "ok\n") != NULL;
    }
    CHECK(replied);
}

TEST(the_heartbeat_counts_to_32_bits_and_wraps)
{
    start_against_app();
    terminal.uptime_ms = UINT32_MAX - 501;
    const char *expected[] = {"beat 4294967294\n", "beat 498\n"};
    for (int beat = 0; beat < 2; beat++) {
        for (int tick = 0; tick < TICKS(500); tick++) {
            terminal_tick(&terminal);
        }
        CHECK_TEXT(drain(), expected[beat]);
    }
}

static const char *const TEMPLATES[] = {
    "fire %d %c%d",
    "restore %d %c%d hit",
    "restore %d %c%d miss",
    "answer %d hit",
    "press push",
    "press north",
    "press east",
    "down button",
    "up button",
    "sync",
    "start them",
    "start me",
    "fleet A1V B1V C6H",
    "opponent app",
    "ping",
};

static uint8_t invent_line(Dice *dice, char line[100])
{
    if (game_is_over(&kit.game)) return sprintf(line, "new app");
    int move = game_answered_count(&kit.game) + 1;
    uint8_t length = sprintf(line, TEMPLATES[dice_below(dice, COUNT_OF(TEMPLATES))], move,
                             'A' + dice_below(dice, 6), dice_below(dice, 9));
    if (dice_percent(dice, 80)) return length;

    for (uint8_t longer = dice_between(dice, 1, 90); length < longer; length++) {
        line[length] = ' ';
    }
    line[dice_below(dice, length)] = dice_percent(dice, 10) ? 0 : dice_between(dice, 14, 255);
    return length;
}

TEST(any_line_gets_one_reply_and_a_refused_one_changes_nothing)
{
    start_against_app();
    Dice dice = {1};
    for (int round = 0; round < 50000; round++) {
        uint16_t revision = kit.game.revision;
        char line[100];
        uint8_t length = invent_line(&dice, line);
        for (uint8_t i = 0; i < length; i++) {
            terminal_hear(&terminal, &kit, line[i]);
        }
        terminal_hear(&terminal, &kit, '\n');

        const char *text = drain();
        const char *reply = strstr(text, "error ") ?: strstr(text, "ok\n");
        CHECK(reply != NULL && strchr(reply, '\n')[1] == '\0');
        CHECK(*reply == 'o' || kit.game.revision == revision);
    }
    CHECK(kit.game.number > 20);
}
