#pragma once

#include "../glslang/SPIRV/Logger.h"
