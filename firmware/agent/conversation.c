#include "agent/conversation.h"

#include <avr/wdt.h>

#include "agent/state.h"
#include "agent/watch.h"
#include "usb/endpoints.h"

static uint8_t greeting_left;

static void hold_keys(uint8_t keys)
{
    agent_keys = keys;
    clear_flag(FLAG_KEYS_HELD);
    if (keys) set_flag(FLAG_KEYS_HELD);
}

static void greet(void)
{
    hold_keys(0);
    greeting_left = GREETING_BYTES;
    if (has_flag(FLAG_LISTENING)) return;
    agent_noted.count = 0;
    set_flag(FLAG_LISTENING);
    watch_start();
}

/* As the USART does, it drops a byte when it is off or full. */
static void receive_infrared(uint8_t byte)
{
    if (bit_is_clear(UCSR1B, RXEN1) || agent_received_count == QUEUE_BYTES) return;
    agent_received[agent_received_count++] = byte;
    set_flag(FLAG_RECEIVED);
}

/* agent_reset takes it from here. The wait gives the host time to see that we have left the bus. */
static void reset_chip(void)
{
    UDCON = _BV(DETACH);
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = _BV(WDE) | WDTO_250MS;
    for (;;) {
    }
}

/* Returns whether the byte completes a command, which agent_command then holds. */
static bool take_byte(uint8_t byte)
{
    uint8_t check = ~(agent_command[1] + agent_command[2]);
    if (agent_command[0] == COMMAND_START && byte == check) {
        agent_command[0] = 0;
        return true;
    }
    agent_command[0] = agent_command[1];
    agent_command[1] = agent_command[2];
    agent_command[2] = byte;
    return false;
}

static void obey(uint8_t kind, uint8_t value)
{
    if (kind == COMMAND_HELLO) greet();
    if (kind == COMMAND_KEYS) hold_keys(value);
    if (kind == COMMAND_INFRARED) receive_infrared(value);
    if (kind == COMMAND_RESET && (value | 1) == RESET_TO_PROGRAM) reset_chip(); /* or bootloader */
}

/* One command at most, which spaces infrared bytes much as 2400 baud does. */
void conversation_listen(void)
{
    UENUM = ENDPOINT_RECEIVE;
    if (bit_is_clear(UEINTX, RXOUTI)) return;

    while (has_flag(FLAG_PORT_OPEN) && UEBCLX > 0) {
        if (!take_byte(UEDATX)) continue;
        obey(agent_command[1], agent_command[2]);
        agent_command[1] = 0;
        if (UEBCLX > 0) return;
    }
    endpoints_clear_flags(_BV(RXOUTI) | _BV(FIFOCON));
}

__attribute__((noinline)) static void put_record(uint8_t kind, uint8_t byte, uint8_t place)
{
    UEDATX = kind;
    UEDATX = byte;
    UEDATX = ~byte;
    UEDATX = place;
}

void conversation_speak(void)
{
    while (agent_noted.count > 0 && agent_claim_record()) {
        uint8_t oldest = --agent_noted.count;
        uint8_t was_read = agent_noted.were_read >> oldest & 1;
        put_record(RECORD_INFRARED + was_read, agent_noted.bytes[oldest],
                   was_read * PLACE_OF_READ_BYTE);
    }
    if (greeting_left > 0 && agent_claim_record()) {
        uint8_t place = --greeting_left;
        put_record(RECORD_GREETING, agent_greeting[place], place);
    }
    /* With both banks sent, the next change would find no room until the host took one. */
    if (!(UESTA0X & (_BV(NBUSYBK1) | _BV(NBUSYBK0)))) agent_send_packet();
}

void conversation_pause(void)
{
    watch_stop();
    hold_keys(0);
}

void conversation_forget_packet(void)
{
    agent_room = 0;
    clear_flag(FLAG_PACKET_OPEN);
}

void conversation_end(void)
{
    conversation_pause();
    /* The next program to open the port must not be given this one's last packets. */
    endpoints_flush(ENDPOINT_SEND);
    agent_room = 0;
    /* An infrared byte that has been delivered stays for the program to read. */
    agent_flags &= _BV(FLAG_RECEIVED);
}
