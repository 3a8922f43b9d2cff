/* Pre-shared keys and passwords, kept in files so that they never stand on a command line. */
#pragma once

#include "link/client.h"

enum { SECRET_DIGITS_MIN = 32, SECRET_DIGITS_MAX = 64 };

typedef struct {
    char hex[SECRET_DIGITS_MAX + 1]; /* Empty for no secret */
} Secret;

/* A NULL or empty path gives no secret. The error never quotes what the file holds. */
bool secret_load(Secret *secret, const char *path, char error[LINK_TEXT_SIZE]);

/* The file's one line, without the space around it, for the caller to free; or NULL. */
char *password_load(const char *path, char error[LINK_TEXT_SIZE]);

/* A board's name and a secret, as a user gives them. NULL gives an empty name. */
bool credentials_read(const char *board, const char *secret_file, BoardName *name, Secret *secret,
                      char error[LINK_TEXT_SIZE]);
