groupshared float cache;

float4 main(float4 position : POSITION) : SV_Position {
  if (position.w < 0) discard;      // ERROR: not-in-this-stage "a vertex shader cannot use 'discard'"
  position.x = ddx(position.y);     // ERROR: not-in-this-stage "derivatives"
  GroupMemoryBarrierWithGroupSync();  // ERROR: not-in-this-stage "group barriers"
  return position * cache;          // ERROR: not-in-this-stage "groupshared"
}
