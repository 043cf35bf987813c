#pragma once

#include <iostream>  // Programs rely on glslang's header to include this.

#include "GlslangToSpv.h"
