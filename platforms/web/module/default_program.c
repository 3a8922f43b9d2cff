/* Linked only for a game that defines no web_program(). */
#include "platforms/web/module/program.h"

WebProgram web_program(void)
{
    return (WebProgram){.app = &camber_app};
}
