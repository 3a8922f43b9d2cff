/* An app's blobs and settings, kept by the page under the desktop's file names. */
#pragma once

#include "platforms/web/module/program.h"

/* For an app that is about to start. Blobs that could not be written yet are still there. */
Storage saves_open(const WebProgram *program);

/* Tries again to write those. */
void saves_retry(void);
