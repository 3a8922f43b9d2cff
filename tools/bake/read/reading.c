#include "tools/bake/read/reading.h"

#include "host/text.h"

bool reading_bytes(const ModelReading *reading, const char *path, Contents *bytes, Problem *problem)
{
    outputs_spare(reading->options->outputs, path);
    return file_read(path, MODEL_MAX_FILE_SIZE, bytes, problem);
}

bool reading_text(const ModelReading *reading, const char *path, Contents *text, Problem *problem)
{
    outputs_spare(reading->options->outputs, path);
    return text_read(path, MODEL_MAX_FILE_SIZE, text, problem);
}

bool reading_do_without(const ModelReading *reading, const Problem *missing)
{
    if (reading->options->strict)
        return problem_set(reading->problem, "%s (for %s)", missing->text, reading->path);
    report_note(reading->report, "%s; going on without it", missing->text);
    return true;
}
