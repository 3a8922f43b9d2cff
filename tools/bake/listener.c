#include "tools/bake/listener.h"

#include <stdarg.h>
#include <uv.h>

static const uint64_t QUIET_NS = 1000000000, PROGRESS_INTERVAL_NS = 500000000;

static void print_note(void *context, const char *text)
{
    (void)context;
    print_line(stderr, "camber: %s", text);
}

static void print_progress(void *context, const char *step, float share)
{
    (void)context;
    print_line(stderr, "camber: %s, %.0f%%", step, 100 * share);
}

const ModelListener model_stderr_listener = {print_note, print_progress, NULL};

Report report_start(ModelListener listener, const char *path)
{
    return (Report){listener, path, uv_hrtime() + QUIET_NS};
}

void report_note(const Report *report, const char *format, ...)
{
    if (!report->listener.note)
        return;
    Problem line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    problem_set(&line, "%s: %s", report->path, line.text);
    report->listener.note(report->listener.context, line.text);
}

void report_progress(Report *report, const char *step, size_t done, size_t total)
{
    if (!report->listener.progress || uv_hrtime() < report->next_progress_ns)
        return;
    report->next_progress_ns = uv_hrtime() + PROGRESS_INTERVAL_NS;
    report->listener.progress(report->listener.context, step,
                              done < total ? (float)done / (float)total : 1);
}
