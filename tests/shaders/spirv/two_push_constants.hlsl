struct Value { uint value; };
[[vk::push_constant]] ConstantBuffer<Value> first;
[[vk::push_constant]] ConstantBuffer<Value> second;  // ERROR: push-constants-used-twice
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = first.value + second.value;
}
