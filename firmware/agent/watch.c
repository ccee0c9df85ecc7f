#include "agent/watch.h"

#include <avr/io.h>

#include "agent/state.h"

/* For bursts. It adds 1% to any tenth of a second. */
#define FULL_CREDIT 112
/* So that changes are followed again after a quarter of a second. */
#define CREDIT_WHILE_SAMPLING 2

#define CLOCK_BITS (_BV(CS12) | _BV(CS11) | _BV(CS10))
enum { CLOCK_BY_8 = 2, CLOCK_BY_64, CLOCK_BY_256, CLOCK_BY_1024 };

INLINE bool has_option(uint8_t option)
{
    return agent_options & _BV(option);
}

/* It goes by the option, since the flag does not outlast a program's jump to its reset vector. */
static void stop_timed_samples(void)
{
    if (!has_option(OPTION_USE_CHANNEL_C)) return;
    TIMSK1 &= ~_BV(OCIE1C);
    clear_flag(FLAG_TIMED_SAMPLES);
}

/* The step varies from 128 to 255 microseconds, so that no scan keeps time with the samples. */
static void start_timed_samples(void)
{
    uint8_t clock = TCCR1B & CLOCK_BITS;
    bool drives_pin = TCCR1A & (_BV(COM1C1) | _BV(COM1C0));
    if (!has_option(OPTION_USE_CHANNEL_C) || drives_pin || clock < CLOCK_BY_8 ||
        clock > CLOCK_BY_1024) {
        return;
    }
    uint8_t step = __builtin_avr_swap(agent_frame) | 0x80;
    if (clock > CLOCK_BY_8) step /= 2;
    while (clock-- > CLOCK_BY_8) {
        step /= 4;
    }
    agent_sample_step = step;
    agent_schedule_sample();
    TIMSK1 |= _BV(OCIE1C);
    set_flag(FLAG_TIMED_SAMPLES);
}

/* Repeated, because a program that sets up an interrupt of its own may overwrite these. */
static void follow_changes(void)
{
    EICRB = (EICRB & ~_BV(ISC41)) | _BV(ISC40);
    EIMSK |= _BV(INT4);
    PCMSK1 = _BV(PCINT8) | _BV(PCINT9) | _BV(PCINT10) | _BV(PCINT11);
    PCICR = _BV(PCIE0) | _BV(PCIE1);
}

void watch_continue(void)
{
    agent_credit += has_flag(FLAG_SAMPLING) ? CREDIT_WHILE_SAMPLING : agent_options >> 1;
    if (agent_credit >= FULL_CREDIT) {
        agent_credit = FULL_CREDIT;
        clear_flag(FLAG_SAMPLING);
    }
    stop_timed_samples();
    if (has_flag(FLAG_SAMPLING)) {
        start_timed_samples();
    } else {
        follow_changes();
    }
}

void watch_start(void)
{
    agent_credit = FULL_CREDIT;
}

void watch_stop(void)
{
    EIMSK &= ~_BV(INT4);
    PCICR = 0;
    stop_timed_samples();
}
