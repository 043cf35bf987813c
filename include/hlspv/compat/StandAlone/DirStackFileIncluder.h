#pragma once

// Programs rely on glslang's header to include these.
#include <algorithm>
#include <fstream>

#include "../glslang/Public/ShaderLang.h"
#include "../glslang_api/file_includer.h"
