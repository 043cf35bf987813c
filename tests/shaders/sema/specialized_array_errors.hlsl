// RUN(glslang): -S comp
[[vk::constant_id(0)]] const uint kCount = 2;
[[vk::constant_id(1)]] const float kScale = 2;
Texture2D grid[2][kCount];            // ERROR: specialized-resource-array
static uint listed[kCount] = {1, 2};  // ERROR: specialized-array-elements
static uint called[max(kCount, 3u)];  // ERROR: not-constant
static uint scaled[(uint)kScale];     // ERROR: not-constant
static uint empty[kCount - 2];        // ERROR: bad-array-size

[numthreads(1, 1, 1)]
void main() {
  uint source[kCount];
  uint fixed[2] = source;  // ERROR: specialized-array-elements
}
