/* For the few inner loops in which the compiler would otherwise rebuild a constant on every pass,
 * or turn one multiplication by it into several instructions. */
#pragma once

/* The variable keeps its value, but the compiler no longer knows it. */
#define OPAQUE(variable) __asm__("" : "+r"(variable))
