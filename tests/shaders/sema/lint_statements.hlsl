// RUN(dxc): dxc -T cs_6_0 -HV 2018
// RUN(glslang): -S comp
RWStructuredBuffer<float> Data;
enum Mode { Off, On };
#define TRACE(x)
#define UNUSED(x) (x)

bool update() { return Data[3]++ > 0; }

[numthreads(1, 1, 1)]
void main() {
  float x = Data[0];
  int count = Data[1];
  x == 1;       // WARNING: unused-comparison "'=='"
  x + 1;        // WARNING: unused-value
  saturate(x);  // WARNING: unused-intrinsic-result "'saturate'"
  (void)x;
  UNUSED(x);
  update();
  x > 0 && update();
  modf(x, x);
  for (int i = 0; i < count; i + 1) break;  // WARNING: unused-value
  for (int i = 0; i < count; ++i) x += i;   // WARNING(dxc): for-redefinition "'i'"

  if (x > 0);  // WARNING: empty-body "'if'"
  if (x > 0) TRACE(x);
  if (x > 0)
    ;
  while (update());
  while (update());  // WARNING: empty-body "loop"
  {
    ++x;
  }
  if (count > 0) if (x > 0) ++x; else --x;  // WARNING(dxc): dangling-else
  if (count > 0) { if (x > 0) ++x; else --x; }

  switch ((Mode)count) { case Off: ++x; }  // WARNING(dxc): switch "'On'"
  switch ((Mode)count) { case Off: case On: ++x; }
  switch (3) { case 2: ++x; }      // WARNING(dxc): unmatched-selector "selector 3"
  switch (x > 0) { case 1: ++x; }  // WARNING(dxc): switch-bool
  Data[2] = x;
}
