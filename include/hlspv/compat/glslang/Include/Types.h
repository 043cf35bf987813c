#pragma once

#include "../../glslang_api/aliases.h"
#include "../../glslang_api/types.h"
