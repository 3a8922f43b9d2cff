#include "link/secret.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"

enum { FILE_SIZE_MAX = 4096 };

static const char *skip_space(const char *text)
{
    return text + strspn(text, " \t\n");
}

static bool parse(const char *text, Secret *secret)
{
    static const char label[] = "secret "; /* People paste the whole line that they were given. */
    const char *hex = skip_space(text);
    if (strncmp(hex, label, strlen(label)) == 0)
        hex = skip_space(hex + strlen(label));
    size_t digits = strspn(hex, "0123456789abcdefABCDEF");
    if (digits < SECRET_DIGITS_MIN || digits > SECRET_DIGITS_MAX || digits % 2 != 0 ||
        *skip_space(hex + digits))
        return false;
    memcpy(secret->hex, hex, digits);
    return true;
}

bool secret_load(Secret *secret, const char *path, char error[LINK_TEXT_SIZE])
{
    *secret = (Secret){0};
    if (!path || !*path)
        return true;
    Contents text;
    Problem problem;
    if (!text_read(path, FILE_SIZE_MAX, &text, &problem)) {
        snprintf(error, LINK_TEXT_SIZE, "%.*s", LINK_TEXT_SIZE - 1, problem.text);
        return false;
    }
    bool parsed = parse(text.bytes, secret);
    free(text.bytes);
    if (!parsed)
        snprintf(
            error, LINK_TEXT_SIZE,
            "%s holds no secret: expected %d to %d hexadecimal digits, in pairs, and nothing else",
            path, SECRET_DIGITS_MIN, SECRET_DIGITS_MAX);
    return parsed;
}

bool credentials_read(const char *board, const char *secret_file, BoardName *name, Secret *secret,
                      char error[LINK_TEXT_SIZE])
{
    *name = (BoardName){0};
    if (board && !board_name_parse(board, strlen(board), name)) {
        snprintf(error, LINK_TEXT_SIZE, BOARD_NAME_RULE ", not '%s'", board);
        return false;
    }
    return secret_load(secret, secret_file, error);
}
