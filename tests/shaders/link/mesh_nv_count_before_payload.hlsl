// DispatchMesh reads the payload after it evaluates its other arguments.
// RUN: dxc -T as_6_5
struct Payload { uint size; };

uint fill(inout Payload payload) {
  payload.size = 7;
  return 2;
}

[numthreads(1, 1, 1)]
void main() {
  Payload payload = {5};
  DispatchMesh(fill(payload), 1, 1, payload);
}
// CHECK: OpStore %out_var_size %uint_7
