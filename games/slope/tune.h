#pragma once

#include "sound/tune.h"

extern const Tune slope_tune;
