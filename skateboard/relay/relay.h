/* The relay: one loop that reads tilt messages from a broker and serves them to games. */
#pragma once

#include "link/login.h"
#include "link/secret.h"

/* The name under which a relay's secret stands in the broker's list. No board can have it. */
#define RELAY_IDENTITY "@relay"

typedef struct {
    Address broker, listen;
    Login *broker_login;
    Secret game_secret;
    uint32_t max_games;
    const char *user; /* Or NULL */
} RelayConfig;

/* Runs until SIGTERM or SIGINT, and returns the exit status. */
int relay_run(const RelayConfig *config);
