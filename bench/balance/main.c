#include <stdio.h>
#include <stdlib.h>

#include "bench/balance/parts.h"
#include "bench/report.h"

int main(int argc, char **argv)
{
    char *end = NULL;
    unsigned long long seed = argc == 2 ? strtoull(argv[1], &end, 10) : 0;
    if (argc != 2 || end == argv[1] || *end || seed > UINT32_MAX) {
        fputs("bench_balance takes one seed, from 0 to 4294967295\n", stderr);
        return 2;
    }
    balance_race((uint32_t)seed);
    balance_slope((uint32_t)seed);
    return report_status();
}
