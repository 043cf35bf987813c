// RUN: -S frag
Texture2d image;                // ERROR: undeclared // NOTE: did-you-mean "'Texture2D'"
cbuffer Light : regsiter(b0) {  // ERROR: expected "'regsiter('"
  vec3 direction;               // ERROR: undeclared // NOTE: did-you-mean "'float3'"
  float power;
}
Texture2D<float> shadow;

float4 main() : SV_Target {
  float sum = 0;
  for (i = 0; i < 4; ++i) sum += power;  // ERROR: undeclared
  sum = saturat(sum);                    // ERROR: undeclared // NOTE: did-you-mean "'saturate'"
  sum += shadow.load(0);                 // ERROR: no-such-method // NOTE: did-you-mean "'Load'"
  retrun sum;                            // ERROR: undeclared // NOTE: did-you-mean "'return'"
}
