/* A minimal test harness. Each TEST registers itself; a failed CHECK ends the process. */
#pragma once

#include <stdbool.h>

void check_register(const char *file, const char *name, void (*run)(void));
void check_that(bool holds, const char *claim, const char *file, int line);
void check_text(const char *actual, const char *expected, const char *file, int line);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        check_register(__FILE__, #name, name);                                                     \
    }                                                                                              \
    static void name(void)

#define CHECK(claim) check_that(claim, #claim, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, __FILE__, __LINE__)
