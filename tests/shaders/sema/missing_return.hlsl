// RUN(dxc): dxc -T ps_6_0
// RUN(no_warnings): dxc -T ps_6_0 -no-warnings
// RUN(demoted): dxc -T ps_6_0 -Wno-error=return-type -WX
// RUN(disabled): dxc -T ps_6_0 -Wno-return-type
// RUN(glslang): -S frag -Werror
enum Side { Left, Right };
static const bool kEnabled = true;

float uncalled(int x) {  // ERROR(dxc,no_warnings): return-type "'uncalled'" // WARNING(demoted,glslang): return-type
  for (int i = 0; i < x; ++i) return 1;
}
float discards(int x) {  // ERROR(dxc,no_warnings): return-type // WARNING(demoted): return-type
  if (x > 0) return 1;
  discard;
}
#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wswitch"
float someEnumerators(Side side) {  // ERROR(dxc,no_warnings): return-type // WARNING(demoted,glslang): return-type
  switch (side) {
    case Left: return 1;
  }
}
#pragma dxc diagnostic ignored "-Wreturn-type"
float ignored(int x) {
  if (x > 0) return 1;
}
#pragma dxc diagnostic pop

float allEnumerators(Side side) {
  switch (side) {
    case Left: return 1;
    case Right: return 2;
  }
}
float constantCondition(bool b) {
  if (!kEnabled) {
  } else if (b || kEnabled) {
    return 1;
  }
}
float constantSelector() {
  switch (2) {
    case 1: break;
    case 2: return 1;
  }
}
float infiniteLoop(int x) {
  do {
    if (++x > 4) return 1;
  } while (kEnabled);
}

float4 main(float x : X) : SV_Target { return ignored(x) + allEnumerators((Side)x); }
