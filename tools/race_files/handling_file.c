#include "tools/race_files/handling_file.h"

#include <SDL3/SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "platforms/desktop/files/ini_text.h"

static const struct {
    const char *name, *effect;
    size_t offset;
    float value, least, most;
} constants[] = {
#define HANDLING_ROW(name, value, least, most, effect)                                             \
    {#name, effect, offsetof(Handling, name), value, least, most},
    HANDLING_CONSTANTS(HANDLING_ROW)
#undef HANDLING_ROW
};

typedef struct {
    Handling handling;
    int lines[COUNT_OF(constants)];
} HandlingReading;

void handling_file_print_defaults(FILE *stream)
{
    fputs("# The car's handling. Run camber race --handling FILE, and save this while you drive.\n"
          "version = 1\n",
          stream);
    for (int i = 0; i < COUNT_OF(constants); i++)
        fprintf(stream, "\n# %s (%g to %g)\n%s = %g\n", constants[i].effect, constants[i].least,
                constants[i].most, constants[i].name, constants[i].value);
}

static bool take(void *context, const IniEntry *entry, Problem *problem)
{
    HandlingReading *reading = context;
    for (int i = 0; i < COUNT_OF(constants); i++) {
        if (strcmp(entry->key, constants[i].name) != 0)
            continue;
        return ini_once(entry, &reading->lines[i], problem) &&
               ini_number(entry, constants[i].least, constants[i].most,
                          (float *)((char *)&reading->handling + constants[i].offset), problem);
    }
    return problem_set(problem, "unknown constant '%s'; camber handling lists them", entry->key);
}

static bool parse(HandlingFile *file, const char *text, Problem *problem)
{
    HandlingReading reading = {.handling = handling_default};
    if (!ini_text_parse(file->path, text, take, &reading, problem))
        return false;
    file->handling = reading.handling;
    return true;
}

/* By content, since two saves can share a time stamp and a size. */
static bool differs_from_last(HandlingFile *file, const char *text)
{
    uint32_t before = file->seen;
    file->seen = SDL_murmur3_32(text, strlen(text), 0);
    return file->seen != before;
}

bool handling_file_open(HandlingFile *file, const char *path, Problem *problem)
{
    *file = (HandlingFile){.path = path, .handling = handling_default};
    Contents text;
    if (!text_read(path, INI_FILE_LIMIT, &text, problem))
        return false;
    differs_from_last(file, text.bytes);
    bool good = parse(file, text.bytes, problem);
    free(text.bytes);
    return good;
}

HandlingChange handling_file_poll(HandlingFile *file, Problem *problem)
{
    Contents text;
    if (!text_read(file->path, INI_FILE_LIMIT, &text, problem))
        return differs_from_last(file, problem->text) ? HANDLING_FAULTY : HANDLING_UNCHANGED;
    HandlingChange change = HANDLING_UNCHANGED;
    if (text.size && differs_from_last(file, text.bytes)) /* Editors empty a file as they save. */
        change = parse(file, text.bytes, problem) ? HANDLING_RELOADED : HANDLING_FAULTY;
    free(text.bytes);
    return change;
}
