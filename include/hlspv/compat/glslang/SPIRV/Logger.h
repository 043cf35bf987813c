#pragma once

#include "GlslangToSpv.h"
