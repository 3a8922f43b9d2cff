#include "platforms/desktop/relay/invitation_file.h"

#include <qrencode.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"

enum { TICKS_BETWEEN_READS = 12 };

/* A screen is not scuffed, so the least error correction will do, and gives the largest modules. */
static void encode(InvitationFile *file, const char *link)
{
    snprintf(file->link, sizeof file->link, "%s", link);
    QRcode *code = *link ? QRcode_encodeString(file->link, 0, QR_ECLEVEL_L, QR_MODE_8, 1) : NULL;
    file->side = code && code->width <= INVITATION_SIDE_MAX ? code->width : 0;
    if (file->side > 0)
        memcpy(file->modules, code->data, (size_t)file->side * (size_t)file->side);
    QRcode_free(code);
}

void invitation_file_tick(InvitationFile *file)
{
    bool is_due = file->path && file->ticks == 0;
    file->ticks = (file->ticks + 1) % TICKS_BETWEEN_READS;
    if (!is_due)
        return;
    Contents text;
    if (!text_read(file->path, INVITATION_LINK_MAX, &text, &(Problem){0})) {
        encode(file, "");
        return;
    }
    text.bytes[strcspn(text.bytes, " \t\n")] = '\0';
    if (strcmp(text.bytes, file->link) != 0)
        encode(file, text.bytes);
    free(text.bytes);
}
