#pragma once

#include "../../glslang_api/aliases.h"
