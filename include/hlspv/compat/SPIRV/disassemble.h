#pragma once

#include "../glslang/SPIRV/disassemble.h"
