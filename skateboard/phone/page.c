#include "phone/page.h"

#include <string.h>

/* Defines `name` and `name_end` around a file, which the assembler finds by its -I options. */
#define EMBED(name, file)                                                                          \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"" file "\"\n" #name "_end: .popsection");  \
    extern __attribute__((visibility("hidden"))) const char(name)[], name##_end[]

EMBED(index_html, "index.html");
EMBED(page_css, "page.css");
EMBED(page_js, "page.js");
EMBED(filter_js, "filter.js");
EMBED(sender_js, "sender.js");
EMBED(filter_wasm, "filter.wasm");

static const struct {
    const char *name, *type, *start, *end;
} files[] = {
    {"", "text/html; charset=utf-8", index_html, index_html_end},
    {"page.css", "text/css", page_css, page_css_end},
    {"page.js", "text/javascript", page_js, page_js_end},
    {"filter.js", "text/javascript", filter_js, filter_js_end},
    {"sender.js", "text/javascript", sender_js, sender_js_end},
    {"filter.wasm", "application/wasm", filter_wasm, filter_wasm_end},
};

PageFile page_file(const char *name)
{
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        if (strcmp(name, files[i].name) == 0)
            return (PageFile){files[i].type, files[i].start,
                              (size_t)(files[i].end - files[i].start)};
    }
    return (PageFile){0};
}
