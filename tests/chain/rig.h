/* Real brokers, relays and other programs on loopback, for tests and benchmarks. A failure of the
 * rig itself ends the program with a message. Children die with their parent. */
#pragma once

#include <signal.h>
#include <sys/types.h>

#include "host/options.h"

/* Generous, since the machine may be busy. */
enum { RIG_PATIENCE_MS = 30000 };

void rig_require(bool holds, const char *what);

double rig_now_ms(void);
void rig_sleep_ms(double ms);

/* Waits until the condition holds. */
#define RIG_AWAIT(condition)                                                                       \
    for (double rig_start_ms = rig_now_ms(); !(condition);)                                        \
    rig_wait_on(rig_start_ms, #condition, __FILE__, __LINE__)
void rig_wait_on(double start_ms, const char *condition, const char *file, int line);

typedef struct {
    Address address;
    char text[24]; /* "127.0.0.1:PORT" */
} Port;

/* A free port. It stays reserved, so nothing else takes it while a server restarts. */
Port rig_port(void);

/* A listening socket, for playing a server. */
int rig_listen(const Port *port);

/* A blocking socket whose reads give up after RIG_PATIENCE_MS, or -1 if nothing listens. */
int rig_connect(const Port *port);

/* Starts as all zeroes, and may be started again once it has ended. */
typedef struct {
    pid_t pid;      /* 0 when not running */
    int streams[2]; /* Files that collect its standard output and standard error */
    char *text[2];
} Process;

/* `argv` ends with NULL. The program is looked for in PATH, which has the sbin folders added. */
void process_start(Process *process, const char *const *argv);

/* All that it has written so far; valid until the next such call. */
const char *process_output(Process *process);
const char *process_errors(Process *process);

/* Starts it and waits for it. */
int process_run(Process *process, const char *const *argv);

/* Its exit status, or 128 plus the signal that ended it. */
int process_wait(Process *process);
int process_stop(Process *process, int signal);

/* Stops it if it still runs, and forgets its output. */
void process_free(Process *process);

int process_open_files(const Process *process);
long process_resident_kb(const Process *process);
double process_cpu_ms(const Process *process);

/* An anonymous Mosquitto with set_tcp_nodelay; returns when it listens. */
void rig_start_broker(Process *broker, const Port *port);

/* The same, but these lines of mosquitto.conf say whom it admits. */
void rig_start_broker_with(Process *broker, const Port *port, const char *more_settings);

/* `programs` is the folder of camber-relay. `options` is NULL or ends with NULL. Returns when the
 * relay listens. */
void rig_start_relay(Process *relay, const char *programs, const Port *broker, const Port *listen,
                     const char *const *options);

/* Returns when the relay has first subscribed to its broker. */
void rig_await_subscribed(Process *relay);
