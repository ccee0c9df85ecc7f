/* The words of the serial protocol, read from commands and written into lines. */
#pragma once

#include "core/flash.h"
#include "game/game.h"
#include "ui/keys.h"

/* A vocabulary is a text of words in the order of an enum's values. */
extern const FLASH char WORDS_KEY[];
extern const FLASH char WORDS_OPPONENT[];
extern const FLASH char WORDS_PARTY[];
extern const FLASH char WORDS_PHASE[];
extern const FLASH char WORDS_ANSWER[]; /* false, then true */

/* A failure sticks, so a command reads all of its words and then checks once. */
typedef struct {
    const char *next;
    const char *end;
    bool failed;
} Reader;

uint8_t words_read_choice(Reader *reader, FlashText vocabulary);
uint8_t words_read_number(Reader *reader);
Cell words_read_cell(Reader *reader);
Ship words_read_ship(Reader *reader, uint8_t length);

/* Whether every word was good, and none is left over. */
bool words_read_end(Reader *reader);

/* Each writer adds its word and a space at `out`, and returns the new end. */
char *words_write(char *out, FlashText text);
char *words_write_choice(char *out, FlashText vocabulary, uint8_t choice);
char *words_write_number(char *out, uint32_t number);
char *words_write_cell(char *out, Cell cell);
char *words_write_ship(char *out, Ship ship);

/* Turns the last space into a line feed. */
char *words_end_line(char *out);
