// Argument-dependent lookup always adds the functions of the argument types' namespaces to the overload set.
RWStructuredBuffer<uint> Out;

namespace audio {
struct Sample { uint value; };
enum Channel { Left };
template <typename T> struct Clip { T first; };
uint mix(Sample, uint) { return 1; }
uint describe(Channel) { return 3; }
template <typename T> uint count(T) { return 4; }
uint length(Sample) { return 5; }
}
uint mix(audio::Sample, float) { return 2; }
struct Derived : audio::Sample {};
template <typename T> struct Box { uint unused; };
template <template <typename> class C> struct Holder { uint unused; };

// A member hides the functions of the argument's namespace.
struct Mixer {
  uint mix(audio::Sample, float) { return 6; }
  uint run(audio::Sample s) { return mix(s, 1u); }
};

// Only a call that depends on a template parameter finds functions that follow the template.
struct Tag { uint unused; };
uint select_overload(Tag, float) { return 7; }
uint measure(float3, float) { return 9; }
template <typename T> uint callDependent(T tag) { return select_overload(tag, 1u); }
template <typename T> uint callIndependent(Tag tag) { return select_overload(tag, 1u); }
template <typename T> uint measureLater(T v) { return measure(v, 1u); }
uint select_overload(Tag, uint) { return 8; }
uint measure(float3, uint) { return 10; }

[numthreads(1, 1, 1)]
void main() {
  audio::Sample s = {0};
  Derived derived = (Derived)0;
  Box<Box<const audio::Sample> > box = {0};
  Holder<audio::Clip> holder = {0};
  Mixer mixer;
  Tag tag = {0};
  Out[0] = mix(s, 1u);                      // OUT: 1
  Out[1] = mix(s, 1.0f);                    // OUT: 2
  Out[2] = describe(audio::Left);           // OUT: 3
  Out[3] = count(derived);                  // OUT: 4
  Out[4] = count(box);                      // OUT: 4
  Out[5] = count(holder);                   // OUT: 4
  Out[6] = length(s);                       // OUT: 5
  Out[7] = mixer.run(s);                    // OUT: 6
  Out[8] = callDependent(tag);              // OUT: 8
  Out[9] = callIndependent<int>(tag);       // OUT: 7
  Out[10] = measureLater(float3(1, 2, 3));  // OUT: 10
}
