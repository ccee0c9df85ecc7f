/* What the agent's C and its assembly share. All of it is used with interrupts off. */
#pragma once

/* Bits of agent_flags. The host reads the first two, and the splicer's stubs the next two. */
#define FLAG_SAMPLING 0  /* the budget is spent, so changes are not followed */
#define FLAG_BLOCKED 1   /* the host has left no room, so changes are being missed */
#define FLAG_KEYS_HELD 2 /* by the host */
#define FLAG_RECEIVED 3  /* an infrared byte from the host waits for the program */
#define FLAG_LISTENING 4 /* the host has said hello */
#define FLAG_PACKET_OPEN 5
#define FLAG_TIMED_SAMPLES 6 /* timer 1's channel C adds samples between the frames */
#define FLAG_PORT_OPEN 7     /* DTR is high */

/* The splicer sets agent_options. This bit says that the program leaves timer 1's channel C free,
 * and the bits above it are the budget: how many records to allow in FRAMES_PER_UPKEEP. */
#define OPTION_USE_CHANNEL_C 0

/* As many infrared bytes as the USART itself holds. */
#define QUEUE_BYTES 3

/* Where these fields lie in agent_noted. */
#define NOTED_WERE_READ QUEUE_BYTES
#define NOTED_COUNT (QUEUE_BYTES + 1)

/* A power of two. */
#define FRAMES_PER_UPKEEP 4

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

#include "agent/protocol.h"
#include "core/flash.h"

#define INLINE static inline __attribute__((always_inline))

extern uint8_t agent_flags;
extern uint8_t agent_frame;       /* the USB frame that the last RECORD_FRAME began */
extern uint8_t agent_room;        /* for more records in the open packet */
extern uint8_t agent_credit;      /* records that the budget still allows */
extern uint8_t agent_sample_step; /* in counts of timer 1 */
extern uint8_t agent_keys;

extern uint8_t agent_command[3]; /* the last bytes from the host */

extern uint8_t agent_received[QUEUE_BYTES]; /* oldest first */
extern uint8_t agent_received_count;

/* The infrared bytes that the program has sent or read, and that the host has yet to be told of. */
typedef struct {
    uint8_t bytes[QUEUE_BYTES]; /* newest first */
    uint8_t were_read;          /* a bit for each, the newest lowest */
    uint8_t count;
} Noted;
extern Noted agent_noted;

extern const FLASH uint8_t agent_options;
extern const FLASH uint8_t agent_greeting[GREETING_BYTES];

/* In packets.S and interrupts.S. */
uint8_t agent_claim_record(void);
void agent_send_packet(void);
void agent_schedule_sample(void);

INLINE bool has_flag(uint8_t flag)
{
    return agent_flags & 1 << flag;
}

INLINE void set_flag(uint8_t flag)
{
    agent_flags |= 1 << flag;
}

INLINE void clear_flag(uint8_t flag)
{
    agent_flags &= ~(1 << flag);
}

#endif
