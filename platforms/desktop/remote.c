#include "platforms/desktop/remote.h"

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_timer.h>
#include <string.h>

enum { FIRST_SAMPLE_PATIENCE_MS = 500 };

/* So that the file is found again from any folder. */
static bool remember_path(const char *path, char *stored, size_t size, Problem *problem)
{
    bool absolute = path[0] == '/' || path[0] == '\\' || path[1] == ':';
    char *folder = absolute ? NULL : SDL_GetCurrentDirectory();
    int length = snprintf(stored, size, "%s%s", folder ? folder : "", path);
    SDL_free(folder);
    return (size_t)length < size || problem_set(problem, "the path of --secret-file is too long");
}

static bool remember(const Choices *choices, DesktopSettings *settings, Problem *problem)
{
    if (choices->no_relay)
        settings->board = (BoardName){0};
    if (choices->board &&
        !board_name_parse(choices->board, strlen(choices->board), &settings->board))
        return problem_set(problem, "--board: %s, not '%s'", BOARD_NAME_RULE, choices->board);
    bool moved = choices->relay.host[0] && (choices->relay.port != settings->relay.port ||
                                            strcmp(choices->relay.host, settings->relay.host) != 0);
    if (moved || choices->no_relay) {
        settings->relay = choices->relay;
        settings->secret_file[0] = '\0'; /* A secret belongs to one relay. */
    }
    if ((choices->board || choices->secret_file) && !settings->relay.host[0])
        return problem_set(problem, "%s needs --relay HOST:PORT",
                           choices->board ? "--board" : "--secret-file");
    return !choices->secret_file || remember_path(choices->secret_file, settings->secret_file,
                                                  sizeof settings->secret_file, problem);
}

bool remote_open(Remote *remote, const Choices *choices, DesktopSettings *remembered,
                 Problem *problem)
{
    if (!remember(choices, remembered, problem))
        return false;
    if (!remembered->relay.host[0])
        return true;
    char error[LINK_TEXT_SIZE];
    remote->chosen = remembered->board.text[0];
    remote->client = link_client_open(&remembered->relay, remembered->board.text,
                                      remembered->secret_file, error);
    if (remote->client)
        return true;
    if (choices->relay.host[0] || choices->board || choices->secret_file)
        return problem_set(problem, "%s", error);
    print_line(stderr, "camber: playing without the remembered relay (--no-relay forgets it): %s",
               error);
    return true;
}

static void choose(Remote *remote, const LinkView *view)
{
    if (view->board_count == 1) {
        link_client_choose(remote->client, &view->boards[0]);
        remote->chosen = true;
    } else if (view->board_count > remote->boards_listed) {
        remote->boards_listed = view->board_count;
        fputs("camber: name one of these with --board:", stderr);
        for (int i = 0; i < view->board_count; i++)
            fprintf(stderr, " %s", view->boards[i].text);
        fputc('\n', stderr);
    }
}

void remote_read(Remote *remote, Controls *controls)
{
    static const TiltSource sources[] = {
        [LINK_CONNECTING] = SOURCE_CONNECTING,
        [LINK_REFUSED] = SOURCE_REFUSED,
        [LINK_NO_BROKER] = SOURCE_NO_BROKER,
        [LINK_NO_BOARD] = SOURCE_NO_BOARD,
        [LINK_LIVE] = SOURCE_OPEN,
    };
    if (!remote->client)
        return;
    LinkView view;
    link_client_poll(remote->client, &view);
    if (!remote->chosen)
        choose(remote, &view);
    if (view.state == LINK_REFUSED && remote->state != LINK_REFUSED)
        print_line(stderr, "camber: the relay refuses this game: %s", view.problem);
    remote->state = view.state;
    remote->problem = view.problem;
    controls->source = sources[view.state];
    controls->tilt_is_new = view.state == LINK_LIVE; /* The link itself times the silence. */
    controls->tilt_degrees = view.rotation_deg;
}

void remote_await(Remote *remote)
{
    if (!remote->client)
        return;
    for (uint64_t end = SDL_GetTicks() + FIRST_SAMPLE_PATIENCE_MS;; SDL_Delay(1)) {
        remote_read(remote, &(Controls){0});
        if (remote->state == LINK_LIVE || remote->state == LINK_REFUSED)
            return;
        if (SDL_GetTicks() >= end)
            break;
    }
    print_line(stderr, "camber: starting without a skateboard: %s", remote->problem);
}

void remote_close(Remote *remote)
{
    link_client_close(remote->client);
}
