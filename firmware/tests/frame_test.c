#include <string.h>

#include "core/flash.h"
#include "link/frame.h"
#include "tests/check.h"

static const Frame SAMPLES[] = {
    {FRAME_PLAY, true, 59, .play = {5, true, 34}},
    {FRAME_PLAY, false, 1, .play = {0, false, FRAME_NO_CELL}},
    {FRAME_HELLO, false, 63, .hello = {STAGE_PLACING, PARTY_NOBODY, 0}},
    {FRAME_HELLO, true, FRAME_NO_TAG, .hello = {STAGE_READY, PARTY_ME, FRAME_MAX_AGE - 77}},
    {FRAME_HELLO, true, 17, .hello = {STAGE_SETTLED, PARTY_THEM, 0}},
};

TEST(a_frame_reads_back_as_written)
{
    for (const Frame *sent = SAMPLES; sent < SAMPLES + COUNT_OF(SAMPLES); sent++) {
        uint8_t bytes[FRAME_MAX_BYTES];
        Frame read;
        CHECK(frame_decode(&read, bytes, frame_encode(sent, bytes)));
        CHECK(read.kind == sent->kind && read.asks == sent->asks && read.tag == sent->tag);
        if (read.kind == FRAME_PLAY) {
            CHECK(memcmp(&read.play, &sent->play, sizeof read.play) == 0);
        } else {
            CHECK(read.hello.stage == sent->hello.stage && read.hello.first == sent->hello.first);
            CHECK(read.hello.age == sent->hello.age);
        }
    }
}

TEST(the_documented_example_has_its_documented_bytes)
{
    const Frame shot = {FRAME_PLAY, true, 59, .play = {0, false, GRID_SOUTH_WEST}};
    uint8_t bytes[FRAME_MAX_BYTES];
    CHECK(frame_encode(&shot, bytes) == 6);
    CHECK(memcmp(bytes, "\xd0\xfb\xde\xcb\xc1\xc3", 6) == 0);
}

TEST(no_single_flip_turns_a_symbol_into_a_byte_of_the_original)
{
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        for (int bit = 0; bit < 8 && frame_is_symbol(byte); bit++) {
            CHECK((byte ^ 1 << bit) >= GRID_CELLS);
        }
    }
}

/* Tries every way of flipping at most one of the six data bits in each byte from `index` on. */
static void check_flips(uint8_t *bytes, uint8_t length, uint8_t index, uint8_t flips_left,
                        bool damaged)
{
    if (index == length) {
        Frame frame;
        CHECK(frame_decode(&frame, bytes, length) == !damaged);
        return;
    }
    check_flips(bytes, length, index + 1, flips_left, damaged);
    for (int bit = 0; bit < 6 && flips_left > 0; bit++) {
        bytes[index] ^= 1 << bit;
        check_flips(bytes, length, index + 1, flips_left - 1, true);
        bytes[index] ^= 1 << bit;
    }
}

TEST(flips_in_up_to_six_bytes_are_always_caught)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        uint8_t bytes[FRAME_MAX_BYTES];
        check_flips(bytes, frame_encode(&SAMPLES[i], bytes), 0, 6, false);
    }
}

TEST(a_frame_with_bytes_missing_is_refused)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        uint8_t bytes[FRAME_MAX_BYTES], rest[FRAME_MAX_BYTES];
        uint8_t length = frame_encode(&SAMPLES[i], bytes);
        for (int kept = 1; kept < (1 << length) - 1; kept++) {
            uint8_t count = 0;
            for (uint8_t at = 0; at < length; at++) {
                if (kept >> at & 1) rest[count++] = bytes[at];
            }
            Frame frame;
            CHECK(!frame_decode(&frame, rest, count));
        }
    }
}
