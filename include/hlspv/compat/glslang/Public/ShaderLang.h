#pragma once

#include <cstring>  // Programs rely on glslang's header to include this.

#include "../../glslang_api/aliases.h"
#include "../../glslang_api/program.h"
