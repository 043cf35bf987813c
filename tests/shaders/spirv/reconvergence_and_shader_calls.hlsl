// A shader call may repack the invocations, so only the miss shader can have the execution mode.
// RUN: dxc -T lib_6_6 -fspv-target-env=vulkan1.2 -fspv-enable-maximal-reconvergence
// NEEDS: new-tools
RaytracingAccelerationStructure scene;
struct Data { float value; };

[shader("raygeneration")]
void generate() {  // WARNING: cannot-reconverge
  Data data = {0};
  TraceRay(scene, 0, 0xFF, 0, 0, 0, (RayDesc)0, data);
}

[shader("callable")]
void relay(inout Data data) { CallShader(1, data); }  // WARNING: cannot-reconverge

[shader("intersection")]
void intersect() { ReportHit(1, 0, (Data)0); }  // WARNING: cannot-reconverge

[shader("miss")]
void miss(inout Data data) { data.value = 1; }
// CHECK-COUNT 1: MaximallyReconvergesKHR
// CHECK: OpExecutionMode %miss MaximallyReconvergesKHR
