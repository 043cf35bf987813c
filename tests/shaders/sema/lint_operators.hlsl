// RUN(dxc): dxc -T cs_6_0
// RUN(glslang): -S comp
RWStructuredBuffer<uint> Data;
#define EITHER(a, b, c) a && b || c
#define EQUALS(a, b) (a == b)

float2 makePair(float x) {
  float2 pair = (x, 2);  // WARNING: comma-in-init
  return (pair.x, 1);    // WARNING: comma-in-init
}

[numthreads(1, 1, 1)]
void main() {
  uint a = Data[0], b = Data[1];
  bool flag = Data[2];
  if (a = b) ++a;      // WARNING: assignment-as-condition "use '=='"
  while (a |= b) break;  // WARNING: assignment-as-condition "use '!='"
  if ((a = b)) ++a;
  if ((a == b)) ++a;  // WARNING(dxc): parentheses-equality
  if (EQUALS(a, b)) ++a;
  if (a & 4 == 0) ++a;  // WARNING: parentheses "'==' is evaluated before '&'"
  if (a != b ^ flag) ++a;  // WARNING: parentheses "'!=' is evaluated before '^'"
  if (a < 1 | b < 2 | a > 9) ++a;
  if ((a & 4) == 0 && (a & (b == 0))) ++a;
  a = a + flag ? 1 : 2;  // WARNING: parentheses "'+' is evaluated before '?:'"
  a = (a + flag) ? 1 : 2;
  a = a << b + 1;  // WARNING: shift-op-parentheses
  a = a & 1 | b;   // WARNING(dxc): bitwise-op-parentheses
  flag = a && b || flag;  // WARNING(dxc): logical-op-parentheses
  flag = a && true || flag;
  flag = EITHER(a, b, flag);
  a = a++;        // WARNING(dxc): unsequenced "'a'"
  Data[b] = b++;  // WARNING(dxc): unsequenced "'b'"
  a = a++ ? a : b;
  Data[a++] = b++ + flag + makePair(1).x;
}
