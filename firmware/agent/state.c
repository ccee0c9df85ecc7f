#include "agent/state.h"

uint8_t agent_flags;
uint8_t agent_frame;
uint8_t agent_room;
uint8_t agent_credit;
uint8_t agent_sample_step;
uint8_t agent_keys;
uint8_t agent_command[3];
uint8_t agent_received[QUEUE_BYTES];
uint8_t agent_received_count;
Noted agent_noted;
