#include "tools/play/own_tracks.h"

#include <SDL3/SDL_filesystem.h>

#include "host/text.h"
#include "race/circuits.h"
#include "tools/play/folder_list.h"
#include "tools/race_files/track_file.h"

/* Changes when the file does. 0 for a pipe, which cannot be read twice, and for a file that is
 * missing, as one is for a moment while some editors save. */
static uint64_t version_of(const char *path)
{
    SDL_PathInfo info;
    if (!path || !SDL_GetPathInfo(path, &info) || info.type != SDL_PATHTYPE_FILE)
        return 0;
    return (uint64_t)info.modify_time + info.size;
}

static bool has_room(const OwnTracks *tracks, Problem *problem)
{
    return tracks->count < OWN_TRACKS_MAX ||
           problem_set(problem, "the menu holds at most %d tracks of your own", OWN_TRACKS_MAX);
}

const TrackPlan *own_tracks_add(OwnTracks *tracks, const char *path, Problem *problem)
{
    FileIdentity file = file_identity(path);
    int at = 0;
    while (at < tracks->count &&
           !(tracks->files[at].path && file_is_same(file, file_identity(tracks->files[at].path))))
        at++;
    uint64_t version = version_of(path);
    TrackPlan plan;
    if ((at == tracks->count && !has_room(tracks, problem)) ||
        !track_file_read(path, &plan, problem))
        return NULL;
    if (at == tracks->count)
        tracks->files[tracks->count++].path = SDL_strdup(path);
    tracks->files[at].version = version;
    tracks->plans[at] = plan;
    return &tracks->plans[at];
}

const TrackPlan *own_tracks_add_plan(OwnTracks *tracks, const TrackPlan *plan, Problem *problem)
{
    const Circuit *designed = circuit_find(plan);
    if (designed)
        return designed->plan;
    for (int i = 0; i < tracks->count; i++) {
        if (plan_hash(&tracks->plans[i]) == plan_hash(plan))
            return &tracks->plans[i];
    }
    if (!has_room(tracks, problem))
        return NULL;
    tracks->plans[tracks->count] = *plan;
    return &tracks->plans[tracks->count++];
}

typedef struct {
    OwnTracks *tracks;
    Desktop *desktop;
} TrackSearch;

static void take(void *context, const char *path)
{
    const TrackSearch *search = context;
    Problem problem;
    if (text_same_letters(SDL_strrchr(path, '.'), ".track") &&
        !own_tracks_add(search->tracks, path, &problem))
        desktop_report(search->desktop, &problem);
}

void own_tracks_find(OwnTracks *tracks, Desktop *desktop)
{
    folder_list(desktop->data_folder, "tracks", take, &(TrackSearch){tracks, desktop});
}

const TrackPlan *own_tracks_reload(OwnTracks *tracks, Desktop *desktop)
{
    for (int i = 0; i < tracks->count; i++) {
        const char *path = tracks->files[i].path;
        uint64_t version = version_of(path);
        if (!version || version == tracks->files[i].version)
            continue;
        tracks->files[i].version = version;
        Problem problem;
        const TrackPlan *plan = own_tracks_add(tracks, path, &problem);
        if (!plan) {
            desktop_report(desktop, &problem);
            continue;
        }
        print_line(stderr, "camber: reloaded %s", path);
        app_run_notify(&desktop->run, "Track reloaded");
        return plan;
    }
    return NULL;
}

void own_tracks_close(OwnTracks *tracks)
{
    for (int i = 0; i < tracks->count; i++)
        SDL_free(tracks->files[i].path);
}
