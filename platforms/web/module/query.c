#include "platforms/web/module/query.h"

#include <string.h>

#include "base/maths.h"
#include "platforms/web/module/page.h"

enum { MAX_OPTIONS = 32, VALUE_SIZE = 64, WORD_SIZE = 2 * VALUE_SIZE };

static bool says_no(const char *value)
{
    return strcmp(value, "0") == 0 || strcmp(value, "no") == 0 || strcmp(value, "false") == 0;
}

/* "?seed=7" becomes "--seed=7". False if the option is not asked for. */
static bool as_argument(const Option *option, char word[WORD_SIZE])
{
    char value[VALUE_SIZE];
    if (!page_parameter(option->name + strlen("--"), value, sizeof value))
        return false;
    if (option->flag)
        snprintf(word, WORD_SIZE, "%s", option->name);
    else
        snprintf(word, WORD_SIZE, "%s=%s", option->name, value);
    return !option->flag || !says_no(value);
}

/* Other names are passed over, since sites add their own to the links that they show. */
bool query_read(Query *query, const WebProgram *program)
{
    *query = (Query){0};
    Option options[MAX_OPTIONS] = {
        {"--seed", .whole = &query->seed, .max = UINT32_MAX, .given = &query->seed_given},
        {"--frames", .whole = &query->frames, .min = 1, .max = UINT32_MAX},
        {"--panel", .flag = &query->panel},
    };
    Command command = {"The address", .options = options};
    while (options[command.option_count].name)
        command.option_count++;
    for (int i = 0; i < program->option_count && command.option_count < MAX_OPTIONS; i++)
        options[command.option_count++] = program->options[i];

    static char words[MAX_OPTIONS][WORD_SIZE]; /* Options that are texts point into them. */
    char *argv[1 + MAX_OPTIONS] = {0};
    int argc = 1, status;
    for (size_t i = 0; i < command.option_count; i++) {
        if (as_argument(&options[i], words[i]))
            argv[argc++] = words[i];
    }
    if (!options_parse(&command, argc, argv, &status))
        return false;
    Problem problem;
    if (!program->check || program->check(&problem))
        return true;
    print_line(stderr, "%s: %s", command.name, problem.text);
    return false;
}
