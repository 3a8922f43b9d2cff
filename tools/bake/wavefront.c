#include "tools/bake/wavefront.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "tools/bake/memory.h"

typedef struct {
    const char *from;
    char *to;
    size_t line, triangles;
    bool in_material;
} Copying;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* A backslash at the end of a line continues it. */
static void skip_blanks(Copying *copying)
{
    for (;; copying->from++) {
        if (copying->from[0] == '\\' && copying->from[1] == '\n')
            copying->from++, copying->line++;
        else if (!is_blank(*copying->from))
            return;
    }
}

static bool ends_word(const char *at)
{
    return !*at || *at == '\n' || is_blank(*at) || (at[0] == '\\' && at[1] == '\n');
}

static void copy_word(Copying *copying)
{
    for (; !ends_word(copying->from); copying->from++)
        *copying->to++ = (char)tolower((unsigned char)*copying->from);
    *copying->to = '\0';
    skip_blanks(copying);
}

/* Returns how many there were. In a name, # starts no comment: "Material #25" is common. */
static size_t copy_words(Copying *copying, bool is_name, size_t most)
{
    size_t count = 0;
    while (count < most && !ends_word(copying->from) && (is_name || *copying->from != '#')) {
        *copying->to++ = ' ';
        if (!is_name && *copying->from == '.')
            *copying->to++ = '0';
        copy_word(copying);
        count++;
    }
    return count;
}

static bool copy_numbers(Copying *copying, size_t count)
{
    const char *numbers = copying->to;
    return copy_words(copying, false, count) == count && !strstr(numbers, " e") &&
           !numbers[strspn(numbers, " 0123456789.,e+-")];
}

static void copy_file_name(Copying *copying)
{
    size_t length = strcspn(copying->from, "\n");
    while (length > 0 && is_blank(copying->from[length - 1]))
        length--;
    *copying->to++ = ' ';
    for (size_t i = 0; i < length; i++)
        if (copying->from[i] != '"')
            *copying->to++ = (char)(copying->from[i] == '\t' ? ' ' : copying->from[i]);
}

/* Copies the statements that matter here, and returns what is wrong with this one, or NULL. */
static const char *copy_statement(Copying *copying)
{
    char *word = copying->to;
    skip_blanks(copying);
    copy_word(copying);
    if (strcmp(word, "v") == 0) {
        if (!copy_numbers(copying, 3))
            return "a vertex needs three numbers";
        /* Assimp's colours fall out of step unless every vertex has one. White says nothing. */
        char *after = copying->to;
        if (!copy_numbers(copying, 3))
            copying->to = (char *)memcpy(after, " 1 1 1", sizeof " 1 1 1") + strlen(" 1 1 1");
    } else if (strcmp(word, "vt") == 0) {
        if (!copy_numbers(copying, 2))
            return "a texture coordinate needs two numbers";
    } else if (strcmp(word, "f") == 0) {
        size_t count = copy_words(copying, false, SIZE_MAX);
        if (count > MODEL_MAX_CORNERS)
            return "this face has more than 2000 corners";
        copying->triangles += count > 2 ? count - 2 : 0;
    } else if (strcmp(word, "usemtl") == 0 || strcmp(word, "newmtl") == 0) {
        copying->in_material |= word[0] == 'n';
        copy_words(copying, true, SIZE_MAX);
    } else if (strcmp(word, "vn") == 0 || strcmp(word, "kd") == 0 || strcmp(word, "ke") == 0) {
        copy_words(copying, false, 3);
    } else if (strcmp(word, "mtllib") == 0 ||
               (copying->in_material && strcmp(word, "map_kd") == 0)) {
        copy_file_name(copying);
    } else {
        copying->to = word;
    }
    return NULL;
}

bool wavefront_tidy(Contents *text, bool is_obj, const char *path, Problem *problem)
{
    /* Assimp turns down a file of under 16 bytes, and can lose the end of a last line. */
    static const char ending[] = "\n#                \n";
    bool empty = text->size == 0;
    char *tidied = allocate(3 * text->size + 2 + sizeof ending, 1);
    Copying copying = {.from = text->bytes, .to = tidied};
    const char *fault = NULL;
    while (*copying.from && !fault && copying.triangles <= MODEL_MAX_TRIANGLES) {
        char *start = copying.to;
        copying.line++;
        fault = copy_statement(&copying);
        if (copying.to != start)
            *copying.to++ = '\n';
        copying.from += strcspn(copying.from, "\n");
        copying.from += *copying.from == '\n';
    }
    memcpy(copying.to, ending, sizeof ending);
    free(text->bytes);
    *text = (Contents){tidied, (size_t)(copying.to - tidied) + sizeof ending - 1};
    if (fault)
        problem_set(problem, "%s, line %zu: %s", path, copying.line, fault);
    else if (empty)
        problem_set(problem, "%s is empty", path);
    else if (is_obj && copying.triangles == 0)
        problem_set(problem, "%s has no faces", path);
    else if (copying.triangles > MODEL_MAX_TRIANGLES)
        problem_set(problem, "%s has more than %d triangles", path, MODEL_MAX_TRIANGLES);
    else
        return true;
    free(tidied);
    *text = (Contents){0};
    return false;
}
