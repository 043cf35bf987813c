#pragma once

#include "../glslang/SPIRV/SpvTools.h"
