#include "tests/chain/server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char script[] = CAMBER_SOURCE_DIR "/deploy/camber-server";

void server_launch(Server *server, Process *process, const char *programs, const char *const *parts)
{
    if (!server->folder[0]) {
        snprintf(server->folder, sizeof server->folder, "/tmp/camber server XXXXXX");
        rig_require(mkdtemp(server->folder), "mkdtemp");
        server->broker = rig_port();
        server->relay = rig_port();
        server->phones = rig_port();
    }
    char program[4096];
    snprintf(program, sizeof program, "CAMBER_RELAY=%s/camber-relay", programs);
    /* LeakSanitizer cannot run in a relay that has given up root. */
    const char *argv[20] = {"env",
                            program,
                            "ASAN_OPTIONS=detect_leaks=0",
                            script,
                            "start",
                            "--dir",
                            server->folder,
                            "--bind",
                            "127.0.0.1",
                            "--broker-port",
                            strchr(server->broker.text, ':') + 1,
                            "--relay-port",
                            strchr(server->relay.text, ':') + 1,
                            "--phone-port",
                            strchr(server->phones.text, ':') + 1};
    for (int i = 15; parts && *parts; i++)
        argv[i] = *parts++;
    process_start(process, argv);
}

void server_start(Server *server, const char *programs)
{
    server_launch(server, &server->script, programs, NULL);
    RIG_AWAIT(strstr(process_output(&server->script), "Games need"));
}

int server_command(const Server *server, Process *process, const char *command, const char *board)
{
    return process_run(process,
                       (const char *[]){script, command, board, "--dir", server->folder, NULL});
}

void server_free(Server *server)
{
    process_run(&server->script, (const char *[]){"rm", "-r", server->folder, NULL});
    process_free(&server->script);
}

const char *server_file(const Server *server, const char *name)
{
    static char path[256];
    snprintf(path, sizeof path, "%s/%s", server->folder, name);
    return path;
}
