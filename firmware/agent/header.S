/* What the splicer reads and fills in (main/funkit/splice/agent.ts), and the way in from a reset. */
#include <avr/io.h>

#include "agent/protocol.h"

#define BOOTLOADER 0x7000

    .section .header, "ax"
    .global agent_header, agent_options, agent_greeting
agent_header:
    .ascii "agent"
agent_options:
    .byte 0
agent_greeting:
    .fill GREETING_BYTES
program_reset:
    .word 0, 0                  ; becomes the JMP that was the program's reset vector

    .word agent_reset
    .word agent_start
    .word agent_on_pin_change
    .word agent_on_sample
    .word agent_on_usb
    .word agent_read
    .word agent_note_sent
    .word agent_flags
    .word agent_ram
    .word agent_keys

/* The reset command ends in a watchdog reset, and is then still in RAM. */
agent_reset:
    clr r1
    sts agent_flags, r1         ; for stubs that run before main
    in r24, _SFR_IO_ADDR(MCUSR)
    sbrs r24, WDRF
    rjmp program_reset
    lds r24, agent_command + 1
    cpi r24, COMMAND_RESET
    brne program_reset

    sts agent_command + 1, r1
    out _SFR_IO_ADDR(MCUSR), r1 ; the watchdog cannot be stopped while its reset flag stands
    ldi r24, _BV(WDCE) | _BV(WDE)
    sts WDTCSR, r24
    sts WDTCSR, r1
    lds r24, agent_command + 2
    cpi r24, RESET_TO_BOOTLOADER
    brne program_reset
    jmp BOOTLOADER
