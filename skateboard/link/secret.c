#include "link/secret.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"

enum { FILE_SIZE_MAX = 16384 }; /* Some brokers take a long token as the password. */

#define SPACE " \t\n"

/* The file's text without the space around it, for the caller to free; or NULL. */
static char *read_trimmed(const char *path, char error[LINK_TEXT_SIZE])
{
    Contents text;
    Problem problem;
    if (!text_read(path, FILE_SIZE_MAX, &text, &problem)) {
        snprintf(error, LINK_TEXT_SIZE, "%.*s", LINK_TEXT_SIZE - 1, problem.text);
        return NULL;
    }
    while (text.size > 0 && strchr(SPACE, text.bytes[text.size - 1]))
        text.bytes[--text.size] = '\0';
    size_t start = strspn(text.bytes, SPACE);
    return memmove(text.bytes, text.bytes + start, text.size - start + 1);
}

static bool parse(const char *hex, Secret *secret)
{
    static const char label[] = "secret "; /* People paste the whole line that they were given. */
    if (text_starts_with(hex, label))
        hex += strlen(label) + strspn(hex + strlen(label), SPACE);
    size_t digits = strspn(hex, "0123456789abcdefABCDEF");
    if (digits < SECRET_DIGITS_MIN || digits > SECRET_DIGITS_MAX || digits % 2 != 0 || hex[digits])
        return false;
    memcpy(secret->hex, hex, digits);
    return true;
}

bool secret_load(Secret *secret, const char *path, char error[LINK_TEXT_SIZE])
{
    *secret = (Secret){0};
    if (!path || !*path)
        return true;
    char *text = read_trimmed(path, error);
    if (!text)
        return false;
    bool parsed = parse(text, secret);
    free(text);
    if (!parsed)
        snprintf(
            error, LINK_TEXT_SIZE,
            "%s holds no secret: expected %d to %d hexadecimal digits, in pairs, and nothing else",
            path, SECRET_DIGITS_MIN, SECRET_DIGITS_MAX);
    return parsed;
}

char *password_load(const char *path, char error[LINK_TEXT_SIZE])
{
    char *text = read_trimmed(path, error);
    if (!text || (*text && !strchr(text, '\n')))
        return text;
    snprintf(error, LINK_TEXT_SIZE, "%s must hold the password alone, on one line", path);
    free(text);
    return NULL;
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
