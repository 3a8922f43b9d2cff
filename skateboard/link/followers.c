#include "link/followers.h"

#include <string.h>

#include "link/loop.h"

typedef struct {
    Followers *followers;
    BoardName name;
    Session *session;
    WireSample sample;
    uint64_t live_until_ms;
} Follower;

struct Followers {
    uv_loop_t *loop;
    Address relay;
    Secret secret;

    uv_mutex_t mutex; /* Guards the rest, and each one's sample and its time. */
    int count;
    Follower *all[WIRE_PAGE_MAX];
};

static void on_sample(void *user, const WireSample *sample, uint32_t late_ms)
{
    (void)late_ms;
    Follower *follower = user;
    uv_mutex_lock(&follower->followers->mutex);
    follower->sample = *sample;
    follower->live_until_ms = session_health(follower->session).live_until_ms;
    uv_mutex_unlock(&follower->followers->mutex);
}

static Follower *follow(Followers *followers, const BoardName *name)
{
    static const SessionEvents events = {.sample = on_sample};
    Follower *follower = allocate_zeroed(sizeof *follower);
    follower->followers = followers;
    follower->name = *name;
    follower->session = session_open(followers->loop, &followers->relay, name, &followers->secret,
                                     &events, follower);
    return follower;
}

/* Takes the one of that name out of `old`. NULL if there is none. */
static Follower *take(Follower *old[WIRE_PAGE_MAX], const BoardName *name)
{
    for (int i = 0; i < WIRE_PAGE_MAX; i++) {
        Follower *follower = old[i];
        if (follower && strcmp(follower->name.text, name->text) == 0) {
            old[i] = NULL;
            return follower;
        }
    }
    return NULL;
}

Followers *followers_open(uv_loop_t *loop, const Address *relay, const Secret *secret)
{
    Followers *followers = allocate_zeroed(sizeof *followers);
    *followers = (Followers){.loop = loop, .relay = *relay, .secret = *secret};
    must_succeed(uv_mutex_init(&followers->mutex));
    return followers;
}

void followers_update(Followers *followers, const WirePage *listed)
{
    Follower *old[WIRE_PAGE_MAX], *next[WIRE_PAGE_MAX] = {0};
    memcpy(old, followers->all, sizeof old);
    for (int i = 0; i < listed->count; i++) {
        next[i] = take(old, &listed->names[i]);
        if (!next[i])
            next[i] = follow(followers, &listed->names[i]);
    }
    uv_mutex_lock(&followers->mutex);
    memcpy(followers->all, next, sizeof next);
    followers->count = listed->count;
    uv_mutex_unlock(&followers->mutex);
    for (int i = 0; i < WIRE_PAGE_MAX; i++) {
        if (old[i])
            session_close(old[i]->session);
        free(old[i]);
    }
}

int followers_read(Followers *followers, LinkBoard boards[LINK_BOARDS_MAX])
{
    uint64_t now_ms = clock_ms();
    uv_mutex_lock(&followers->mutex);
    int count = followers->count;
    for (int i = 0; i < count; i++) {
        const Follower *follower = followers->all[i];
        bool is_live = now_ms < follower->live_until_ms;
        WireSample sample = is_live ? follower->sample : (WireSample){0};
        boards[i] = (LinkBoard){follower->name, is_live, wire_degrees(sample.rotation),
                                wire_degrees(sample.pitch), sample.sequence};
    }
    uv_mutex_unlock(&followers->mutex);
    return count;
}

void followers_close(Followers *followers)
{
    followers_update(followers, &(WirePage){0});
    uv_mutex_destroy(&followers->mutex);
    free(followers);
}
