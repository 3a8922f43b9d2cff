#include "tools/bake/lookup.h"

#include <ctype.h>
#include <string.h>
#include <uv.h>

#include "base/maths.h"
#include "host/text.h"

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && text_same_letters(dot, extension);
}

/* Corrects the letter case of the path's last part, which starts at `last`. */
static bool match_last_part(char *path, size_t last)
{
    if (file_exists(path))
        return true;
    char parent[MODEL_MAX_PATH + 1];
    snprintf(parent, sizeof parent, "%.*s.", (int)last, path);
    uv_fs_t request;
    uv_dirent_t entry;
    bool found = false;
    if (uv_fs_scandir(NULL, &request, parent, 0, NULL) >= 0) {
        while (uv_fs_scandir_next(&request, &entry) == 0) {
            if (text_same_letters(entry.name, path + last)) {
                memcpy(path + last, entry.name, strlen(entry.name));
                found = true;
            }
        }
    }
    uv_fs_req_cleanup(&request);
    return found;
}

/* Adds the name's parts, one by one, to the first `length` bytes of the path. */
static bool descend(char path[MODEL_MAX_PATH], size_t length, const char *name)
{
    for (;;) {
        size_t part = strcspn(name, "/\\");
        if (length + part + 2 > MODEL_MAX_PATH)
            return false;
        memcpy(path + length, name, part);
        path[length + part] = '\0';
        if (part > 0 && !match_last_part(path, length))
            return false;
        if (!name[part])
            return part > 0;
        path[length + part] = '/';
        length += part + 1;
        name += part + 1;
    }
}

/* With its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

void lookup_file(const char *model, const char *name, char path[MODEL_MAX_PATH])
{
    int length = folder_length(model);
    snprintf(path, MODEL_MAX_PATH, "%s", model);
    for (const char *rest = name; *rest; rest += strspn(rest, "/\\")) {
        if (descend(path, (size_t)length, rest))
            return;
        rest += strcspn(rest, "/\\");
    }
    snprintf(path, MODEL_MAX_PATH, "%.*s%s", *name == '/' ? 0 : length, model, name);
}

static bool parts_words(char letter)
{
    return letter && strchr("_-. ", letter);
}

/* `model` and `picture` are names without a folder. */
static bool is_texture_of(const char *model, const char *picture)
{
    static const char *const roles[] = {"texture", "diffuse", "albedo", "basecolor"};
    static const char *const types[] = {"png", "jpg", "jpeg", "tga", "bmp"};
    for (size_t i = 0; picture[i]; i++) {
        bool shares_words = i > 0 && parts_words(picture[i]) && parts_words(model[i]);
        for (int k = 0; shares_words && k < COUNT_OF(roles) * COUNT_OF(types); k++) {
            char ending[32];
            snprintf(ending, sizeof ending, "%s.%s", roles[k / COUNT_OF(types)],
                     types[k % COUNT_OF(types)]);
            if (text_same_letters(picture + i + 1, ending))
                return true;
        }
        if (tolower((unsigned char)picture[i]) != tolower((unsigned char)model[i]))
            break;
    }
    return false;
}

bool lookup_texture(const char *model, char path[MODEL_MAX_PATH])
{
    int length = folder_length(model), found = 0;
    snprintf(path, MODEL_MAX_PATH, "%.*s.", length, model);
    uv_fs_t request;
    uv_dirent_t entry;
    if (uv_fs_scandir(NULL, &request, path, 0, NULL) >= 0) {
        while (uv_fs_scandir_next(&request, &entry) == 0) {
            if (is_texture_of(model + length, entry.name)) {
                snprintf(path, MODEL_MAX_PATH, "%.*s%s", length, model, entry.name);
                found++;
            }
        }
    }
    uv_fs_req_cleanup(&request);
    return found == 1;
}
