#include "host/outputs.h"

#include <errno.h>
#include <string.h>
#include <uv.h>

#include "host/file.h"

/* All zeros where there is no such file. */
static uv_stat_t status_of(uv_fs_t *request, int error)
{
    uv_stat_t status = error ? (uv_stat_t){0} : request->statbuf;
    uv_fs_req_cleanup(request);
    return status;
}

static uv_stat_t status_of_path(const char *path)
{
    uv_fs_t request;
    return status_of(&request, uv_fs_stat(NULL, &request, path, NULL));
}

/* The first of `count` outputs that is this file. A device such as /dev/null can be shared. */
static const char *find(const Outputs *outputs, int count, uv_stat_t file)
{
    for (int i = 0; i < count && file.st_mode && (file.st_mode & S_IFMT) != S_IFCHR; i++) {
        uv_stat_t output = outputs->paths[i] ? status_of_path(outputs->paths[i]) : (uv_stat_t){0};
        if (output.st_mode && output.st_dev == file.st_dev && output.st_ino == file.st_ino)
            return outputs->paths[i];
    }
    return NULL;
}

void outputs_spare(Outputs *outputs, const char *input)
{
    if (outputs && input && !outputs->clash)
        outputs->clash = find(outputs, OUTPUTS_MAX, status_of_path(input));
}

bool outputs_include(const Outputs *outputs, FILE *stream)
{
    uv_fs_t request;
    return find(outputs, OUTPUTS_MAX,
                status_of(&request, uv_fs_fstat(NULL, &request, fileno(stream), NULL)));
}

/* Makes the file if it is not there. Pipes and devices are left alone: a reader would take their
 * closing for the end. */
static bool try_writing(const char *path, Problem *problem)
{
    uint64_t kind = status_of_path(path).st_mode & S_IFMT;
    if (kind && kind != S_IFREG && kind != S_IFDIR)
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
        const char *twin = ok ? find(outputs, i, status_of_path(path)) : NULL;
        if (twin)
            ok = problem_set(problem, "two outputs, %s and %s, are the same file", twin, path);
    }
    for (int i = 0; i < OUTPUTS_MAX; i++) {
        if (made[i])
            remove(made[i]);
    }
    return ok;
}
