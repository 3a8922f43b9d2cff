/* Follows every board on a relay's list. The protocol carries one board a connection, so each has
 * a session of its own. */
#pragma once

#include "link/session.h"

typedef struct Followers Followers;

/* Only followers_read() may be called from another thread than the loop's. */
Followers *followers_open(uv_loop_t *loop, const Address *relay, const Secret *secret);

/* Starts on the boards that are new, and stops on those that are gone. */
void followers_update(Followers *followers, const WirePage *listed);

/* In order of name. Returns how many there are. */
int followers_read(Followers *followers, LinkBoard boards[LINK_BOARDS_MAX]);

void followers_close(Followers *followers);
