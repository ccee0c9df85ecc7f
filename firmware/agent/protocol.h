/* The mirror protocol, for C and assembly. See docs/reference/protocols.md. */
#pragma once

/* A packet is up to this many records of four bytes, then a trailer of four. That is short of 64
 * bytes, so the host passes each one on at once. */
#define PACKET_RECORDS 14

/* A record's first byte. For the pins, these bits go where port C has no LED. */
#define RECORD_PINS 0x00
#define RECORD_FRAME 0x01
#define RECORD_INFRARED 0x02
#define RECORD_GREETING 0x03
#define RECORD_TRAILER 0xfa

#define GREETING_BYTES 32
/* A byte that the program has read goes as a byte of the greeting, at this place. Readers that
 * know of no such bytes then skip it. */
#define PLACE_OF_READ_BYTE 0xff

/* A command is this byte, its kind, a value, and the complement of the kind plus the value. */
#define COMMAND_START 0xf5
#define COMMAND_HELLO 0x81
#define COMMAND_KEYS 0x82
#define COMMAND_INFRARED 0x83
#define COMMAND_RESET 0x84

/* The values of COMMAND_RESET. */
#define RESET_TO_BOOTLOADER 0xb0
#define RESET_TO_PROGRAM 0xb1

/* The value of COMMAND_KEYS. The four keys on port C have the bits of their pins. */
#define KEY_WEST 0
#define KEY_BUTTON 1
#define KEYS_ON_PORT_C 0xf0
