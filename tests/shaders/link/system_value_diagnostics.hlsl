// RUN(misspelled): dxc -T vs_6_0 -E misspell
// RUN(glslang): -S vert -e misspell -Werror
// RUN(input): dxc -T ps_6_0 -E readVertexId
// RUN(output): dxc -T ps_6_0 -E writeColor
// RUN(forwarded): dxc -T ps_6_0 -E readForwarded
// RUN(indexed): dxc -T vs_6_0 -E writeIndexed

// ERROR(misspelled) @+2: unknown-system-value "SV_Postion"
// WARNING(glslang) @+1: reserved-semantic-prefix "SV_Postion"
void misspell(out float4 position : SV_Postion) {
  position = 1;
}

float4 readVertexId(uint id : SV_VertexID) : SV_Target {  // ERROR(input): semantic-not-in-stage "SV_VertexID"
  return id;
}

float4 writeColor() : COLOR {  // ERROR(output): semantic-not-in-stage "COLOR"
  return 1;
}

// SV_CullPrimitive is false in a pixel shader and occupies no location.
// CHECK-ANY(forwarded): %in_var_SV_InstanceID Location 0 // CHECK-COUNT(forwarded) 0: Cull
float4 readForwarded(bool culled : SV_CullPrimitive, uint id : SV_InstanceID) : SV_Target {
  return culled ? 1 : id;
}

float4 writeIndexed() : SV_Position1 {  // CHECK(indexed): BuiltIn Position
  return 1;
}
