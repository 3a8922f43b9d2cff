/* Memory and time for code that runs on a libuv loop. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

static inline _Noreturn void exit_with_error(int error)
{
    fprintf(stderr, "camber: %s\n", uv_strerror(error));
    exit(EXIT_FAILURE);
}

/* For libuv calls that fail only when the system has run out of something. */
static inline void must_succeed(int status)
{
    if (status < 0)
        exit_with_error(status);
}

/* What the network code allocates is small and bounded, so a failure ends the program. */
static inline void *must_have(void *memory)
{
    if (!memory)
        exit_with_error(UV_ENOMEM);
    return memory;
}

static inline void *allocate_zeroed(size_t size)
{
    return must_have(calloc(1, size));
}

static inline void free_handle(uv_handle_t *handle)
{
    free(handle);
}

/* For an allocation that starts with a handle. It stays readable until the callback returns. */
static inline void close_and_free(void *handle)
{
    uv_close(handle, free_handle);
}

/* Lets the closed handles go, then the loop. */
static inline void loop_finish(uv_loop_t *loop)
{
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
}

static inline void close_if_open(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

/* The same, after closing those that are still open. */
static inline void loop_close_all(uv_loop_t *loop)
{
    uv_walk(loop, close_if_open, NULL);
    loop_finish(loop);
}

/* A monotonic clock that, unlike uv_now(), also runs while a callback does. */
static inline uint64_t clock_ms(void)
{
    return uv_hrtime() / 1000000;
}
