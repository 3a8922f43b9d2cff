/* `camber watch`: shows what a relay delivers, and which link is broken when it delivers nothing.
 */
#pragma once

int command_watch(int argc, char **argv);
