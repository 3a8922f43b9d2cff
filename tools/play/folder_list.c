#include "tools/play/folder_list.h"

#include <SDL3/SDL_filesystem.h>

static int by_name(const void *a, const void *b)
{
    return SDL_strcasecmp(*(char *const *)a, *(char *const *)b);
}

void folder_list(const char *parent, const char *folder,
                 void (*take)(void *context, const char *path), void *context)
{
    static const char *const patterns[] = {"*.*", "*/*.*"};
    char *root = NULL;
    if (SDL_asprintf(&root, "%s%s", parent, folder) < 0)
        return;
    for (size_t depth = 0; depth < SDL_arraysize(patterns); depth++) {
        int count = 0;
        char **names = SDL_GlobDirectory(root, patterns[depth], 0, &count);
        if (names)
            SDL_qsort(names, (size_t)count, sizeof *names, by_name);
        for (int i = 0; names && i < count; i++) {
            char *path = NULL;
            bool hidden =
                names[i][0] == '.' || SDL_strstr(names[i], "/.") || SDL_strstr(names[i], "\\.");
            if (!hidden && SDL_asprintf(&path, "%s/%s", root, names[i]) >= 0)
                take(context, path);
            SDL_free(path);
        }
        SDL_free(names);
    }
    SDL_free(root);
}
