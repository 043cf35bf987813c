// A using directive makes names appear in the nearest namespace that encloses both it and the nominated namespace.
RWStructuredBuffer<uint> Out;

namespace integers { uint classify(uint) { return 1; } typedef uint Word; }
namespace floats { uint classify(float) { return 2; } typedef uint Word; }
namespace pairs { uint classify(uint, uint) { return 3; } }
namespace all { using namespace floats; using namespace pairs; using namespace all; }
uint classify(bool) { return 4; }
using namespace integers;
using namespace all;

namespace outer {
static const uint level = 10;
namespace library { static const uint width = 20; }
namespace client {
static const uint width = 21;
uint getWidth() { using namespace library; return width; }
}
}
namespace unrelated { static const uint level = 11; static const uint height = 30; }
namespace outer {
uint getLevel() { using namespace unrelated; return level + height; }
}

// A qualified lookup stops at the first namespace on each path that declares the name.
namespace version1 { uint getVersion(uint) { return 1; } }
namespace version2 { using namespace version1; uint getVersion(float) { return 2; } }
namespace latest { using namespace version2; }

// A template does not see a directive that follows it.
namespace exact { uint convert(uint) { return 51; } }
uint convert(float) { return 50; }
template <typename T> uint convertEarly(T value) { return convert(value); }
using namespace exact;

// The global namespace has an intrinsic of this name, which competes with the nominated function.
namespace fixed { uint abs(uint, uint) { return 0; } }

[numthreads(1, 1, 1)]
void main() {
  Word one = 1;
  Out[0] = classify(one);                // OUT: 1
  Out[1] = classify(1.0f);               // OUT: 2
  Out[2] = classify(one, one);           // OUT: 3
  Out[3] = classify(true);               // OUT: 4
  Out[4] = all::classify(one, one);      // OUT: 3
  Out[5] = outer::client::getWidth();    // OUT: 21
  Out[6] = outer::getLevel();            // OUT: 40
  Out[7] = latest::getVersion(one);      // OUT: 2
  Out[8] = convertEarly(one);            // OUT: 50
  Out[9] = convert(one);                 // OUT: 51
  using namespace fixed;
  Out[10] = abs(-7);                     // OUT: 7
}
