#include "absent.hlsli"  // ERROR: include-not-found "absent.hlsli"
Absent value;
