#pragma once

#include "../../glslang_api/aliases.h"
#include "../../glslang_api/built_in_resource.h"
