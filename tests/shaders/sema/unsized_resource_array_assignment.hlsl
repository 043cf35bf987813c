Texture2D Textures[];
Texture2D Replacement;

void replace(Texture2D list[], uint index) {
  list[index] = Replacement;  // ERROR: not-writable "unsized array of resources"
}

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) { replace(Textures, index); }
