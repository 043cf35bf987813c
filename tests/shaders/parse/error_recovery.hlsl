// Each syntax error produces one diagnostic, and the code after it is still checked.
struct Light { float3 color float range; };  // ERROR: expected

float scale(float x) {
  float y = (x + ;                     // ERROR: expected "an expression"
  float z = y * 2                      // ERROR: missing-semicolon
  for (int i = 0 i < 4; ++i) { z += i; }  // ERROR: expected
  if (z > ) { z = 0; } else { z = 1; }    // ERROR: expected
  return z + unknown;                  // ERROR: undeclared
}

[numthreads(1, 1, 1)]
void main() {  // ERROR: unclosed
  scale(1);
