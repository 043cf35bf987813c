#pragma once

// Marks the symbols that the shared library exports. Its build defines HLSPV_BUILDING_SHARED.
#if !defined(HLSPV_BUILDING_SHARED)
#define HLSPV_API
#elif defined(_WIN32)
#define HLSPV_API __declspec(dllexport)
#else
#define HLSPV_API __attribute__((visibility("default")))
#endif
