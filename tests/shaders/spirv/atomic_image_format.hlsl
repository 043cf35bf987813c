[[vk::image_format("r8ui")]] RWTexture2D<uint> narrow;


[numthreads(1, 1, 1)]
void main() {
  
  InterlockedAdd(narrow[uint2(0, 0)], 1);  // ERROR: atomic-image-format "'narrow'"
}
