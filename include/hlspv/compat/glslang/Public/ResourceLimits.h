#pragma once

#include "../../glslang_api/aliases.h"
#include "../../glslang_api/resource_limits.h"
