/* Skateboards at the far end of a relay, as devices. Only a program that asks for this addon links
 * the network's libraries. */
#pragma once

#include "link/client.h"
#include "platforms/desktop/desktop.h"
#include "platforms/desktop/relay/invitation_file.h"

enum { REMOTE_PATH_SIZE = 4096, REMOTE_OPTIONS = 5 };

/* Each is empty if there is none. */
typedef struct {
    char relay[sizeof(Address) + 8]; /* HOST:PORT */
    BoardName board;
    char secret_file[REMOTE_PATH_SIZE];
} RemoteSettings;

extern const SettingTable remote_settings_table;

/* Start from {0}. */
typedef struct {
    Address relay; /* These five are the command line's. */
    const char *board, *secret_file;
    bool no_relay;
    InvitationFile invitation;
    Option options[REMOTE_OPTIONS];

    RemoteSettings settings;
    LinkClient *client; /* NULL if there is no relay */
    LinkState state;
    const char *problem; /* As in LinkView */
} Remote;

/* --relay, --board, --secret-file and --no-relay, which are remembered unless
 * --invitation says that the relay is a party's. */
Addon remote_addon(Remote *remote);

/* Adds the named board; or every live one, if none was named or there are several players. It
 * never waits. */
void remote_read(Remote *remote, int players, Devices *devices);
