#include "host/outputs.h"

#include <errno.h>
#include <string.h>

#include "host/file.h"

/* The first of `count` outputs that is this file. A device such as /dev/null can be shared. */
static const char *find(const Outputs *outputs, int count, FileIdentity file)
{
    for (int i = 0; i < count && file.kind != FILE_DEVICE; i++) {
        if (outputs->paths[i] && file_is_same(file, file_identity(outputs->paths[i])))
            return outputs->paths[i];
    }
    return NULL;
}

void outputs_spare(Outputs *outputs, const char *input)
{
    if (outputs && input && !outputs->clash)
        outputs->clash = find(outputs, OUTPUTS_MAX, file_identity(input));
}

bool outputs_include(const Outputs *outputs, FILE *stream)
{
    return find(outputs, OUTPUTS_MAX, stream_identity(stream));
}

/* Makes the file if it is not there. Pipes and devices are left alone: a reader would take their
 * closing for the end. */
static bool try_writing(const char *path, Problem *problem)
{
    FileKind kind = file_identity(path).kind;
    if (kind == FILE_DEVICE || kind == FILE_PIPE)
        return true;
    FILE *file = fopen(path, "ab");
    return (file && fclose(file) == 0) ||
           problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

bool outputs_check(const Outputs *outputs, Problem *problem)
{
    if (outputs->clash)
        return problem_set(problem, "will not write over %s, which is one of the inputs",
                           outputs->clash);
    const char *made[OUTPUTS_MAX] = {0};
    bool ok = true;
    for (int i = 0; ok && i < OUTPUTS_MAX; i++) {
        const char *path = outputs->paths[i];
        if (!path)
            continue;
        made[i] = file_exists(path) ? NULL : path;
        ok = try_writing(path, problem);
        const char *twin = ok ? find(outputs, i, file_identity(path)) : NULL;
        if (twin)
            ok = problem_set(problem, "two outputs, %s and %s, are the same file", twin, path);
    }
    for (int i = 0; i < OUTPUTS_MAX; i++) {
        if (made[i])
            remove(made[i]);
    }
    return ok;
}
