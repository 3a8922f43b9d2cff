/* One closed, fine surface round all that shows of a model, ready to be simplified. */
#pragma once

#include "tools/bake/skin/collapse.h"
#include "tools/bake/skin/survey.h"

Collapser *wrap_model(const Survey *survey);
