// RUN(empty): dxc -T lib_6_6
// RUN(exports): dxc -T lib_6_6 -DEXPORTS
// RUN(universal): dxc -T lib_6_6 -DEXPORTS -fspv-target-env=universal1.5
// RUN(resource): dxc -T lib_6_6 -DRESOURCE -fspv-target-env=universal1.5
// RUN(static): dxc -T lib_6_6 -DSTATIC -fspv-target-env=universal1.5
// ERROR(empty) @any: empty-library
#ifdef EXPORTS
export float twice(float x) {  // ERROR(exports): export-needs-universal-target
  return 2 * x;
}
#endif
#ifdef STATIC
static const float kWeights[] = {1, 2, 3};
static float scale = 3;
export float weight(uint i) { return kWeights[i]; }
export float scaled(float x) { return scale * x; }  // ERROR(static): export-uses-static "'scale'"
#endif
#ifdef RESOURCE
SamplerState linearClamp;
export SamplerState choose() { return linearClamp; }  // ERROR(resource): export-returns-resource
#endif
// CHECK(universal): LinkageAttributes "twice" Export
