/* With no argument, lists the tests. With a test's name, runs it. Start it in firmware/. */
#include "tests/check.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/flash.h"

typedef struct {
    const char *file;
    const char *name;
    void (*run)(void);
} Test;

static Test tests[128];
static size_t test_count;

void check_register(const char *file, const char *name, void (*run)(void))
{
    assert(test_count < COUNT_OF(tests));
    tests[test_count++] = (Test){file, name, run};
}

void check_that(bool holds, const char *claim, const char *file, int line)
{
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, claim);
    exit(1);
}

void check_text(const char *actual, const char *expected, const char *file, int line)
{
    if (strcmp(actual, expected) == 0) return;
    fprintf(stderr, "%s:%d: expected\n%s\nbut found\n%s\n", file, line, expected, actual);
    exit(1);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; i < test_count; i++) {
        if (argc == 1) {
            printf("%s %s\n", tests[i].file, tests[i].name);
        } else if (strcmp(argv[1], tests[i].name) == 0) {
            tests[i].run();
            return 0;
        }
    }
    return argc == 1 ? 0 : 2;
}
