/* deploy/camber-server on loopback, with its secrets in a new temporary folder. */
#pragma once

#include "tests/chain/rig.h"

typedef struct {
    Process script;
    Port broker, relay, phones;
    char folder[64];
} Server;

/* Starts as all zeroes, and may be started again. Returns when it is ready. */
void server_start(Server *server, const char *programs);

/* Runs `start` as `process`, and does not wait. `parts` is NULL or ends with NULL. */
void server_launch(Server *server, Process *process, const char *programs,
                   const char *const *parts);

/* Runs add-board or remove-board, and returns its exit status. */
int server_command(const Server *server, Process *process, const char *command, const char *board);

/* Stops it, and removes the folder. */
void server_free(Server *server);

/* The path of a file in the folder; valid until the next call. */
const char *server_file(const Server *server, const char *name);
