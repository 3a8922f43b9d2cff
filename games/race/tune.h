#pragma once

#include "sound/tune.h"

extern const Tune race_tune;
