// Rows that take precedence over those from SPIRV-Headers. A `~` in a name represents a space.

// Where the specification has several names for one number, or glslang has its own, glslang's choice.
R"(
=Op
4450 SDotKHR Type Result Id Id Literal
4451 UDotKHR Type Result Id Id Literal
4452 SUDotKHR Type Result Id Id Literal
4453 SDotAccSatKHR Type Result Id Id Id Literal
4454 UDotAccSatKHR Type Result Id Id Id Literal
4455 SUDotAccSatKHR Type Result Id Id Id Literal
5334 ReportIntersectionKHR Type Result Id Id
5341 TypeAccelerationStructureKHR Result
5380 DemoteToHelperInvocationEXT
5632 DecorateStringGOOGLE Id Decoration
5633 MemberDecorateStringGOOGLE Id Literal Decoration
6142 ControlBarrierArriveEXT Id Id Id
6143 ControlBarrierWaitEXT Id Id Id
|ImageOperands
0x0100 MakeTexelAvailableKHR Id
0x0200 MakeTexelVisibleKHR Id
0x0400 NonPrivateTexelKHR
0x0800 VolatileTexelKHR
|MemoryAccess
0x0008 MakePointerAvailableKHR Id
0x0010 MakePointerVisibleKHR Id
0x0020 NonPrivatePointerKHR
=AddressingModel
5348 PhysicalStorageBuffer64EXT
=MemoryModel
3 VulkanKHR
=ExecutionMode
4421 SubgroupUniformControlFlow
5289 DerivativeGroupQuadsKHR
5290 DerivativeGroupLinearKHR
=StorageClass
5328 CallableDataKHR
5329 IncomingCallableDataKHR
5338 RayPayloadKHR
5339 HitAttributeKHR
5342 IncomingRayPayloadKHR
5343 ShaderRecordBufferKHR
5349 PhysicalStorageBufferEXT
=Decoration
39 FP~Rounding~Mode Literal
40 FP~Fast~Math~Mode Literal
5300 DecorationNonUniformEXT
5355 DecorationRestrictPointerEXT
5356 DecorationAliasedPointerEXT
5634 DecorationHlslCounterBufferGOOGLE Id
5635 DecorationHlslSemanticGOOGLE String
=BuiltIn
4416 SubgroupEqMaskKHR
4417 SubgroupGeMaskKHR
4418 SubgroupGtMaskKHR
4419 SubgroupLeMaskKHR
4420 SubgroupLtMaskKHR
5319 LaunchIdKHR
5320 LaunchSizeKHR
5321 WorldRayOriginKHR
5322 WorldRayDirectionKHR
5323 ObjectRayOriginKHR
5324 ObjectRayDirectionKHR
5325 RayTminKHR
5326 RayTmaxKHR
5327 InstanceCustomIndexKHR
5330 ObjectToWorldKHR
5331 WorldToObjectKHR
5333 HitKindKHR
5351 IncomingRayFlagsKHR
=Capability
4433 StorageUniformBufferBlock16
4434 StorageUniform16
5254 ShaderViewportIndexLayerNV
5288 ComputeDerivativeGroupQuadsKHR
5301 ShaderNonUniformEXT
5302 RuntimeDescriptorArrayEXT
5303 InputAttachmentArrayDynamicIndexingEXT
5304 UniformTexelBufferArrayDynamicIndexingEXT
5305 StorageTexelBufferArrayDynamicIndexingEXT
5306 UniformBufferArrayNonUniformIndexingEXT
5307 SampledImageArrayNonUniformIndexingEXT
5308 StorageBufferArrayNonUniformIndexingEXT
5309 StorageImageArrayNonUniformIndexingEXT
5310 InputAttachmentArrayNonUniformIndexingEXT
5311 UniformTexelBufferArrayNonUniformIndexingEXT
5312 StorageTexelBufferArrayNonUniformIndexingEXT
5345 VulkanMemoryModelKHR
5346 VulkanMemoryModelDeviceScopeKHR
5347 PhysicalStorageBufferAddressesEXT
5350 ComputeDerivativeGroupLinearKHR
5379 DemoteToHelperInvocationEXT
6016 DotProductInputAllKHR
6017 DotProductInput4x8BitKHR
6018 DotProductInput4x8BitPackedKHR
6019 DotProductKHR
6141 SplitBarrierEXT
)"

// Cross-vendor extensions that are newer than the oldest SPIRV-Headers we build with.
R"(
=Op
4417 TypeUntypedPointerKHR Result StorageClass
4418 UntypedVariableKHR Type Result StorageClass Id Id
4419 UntypedAccessChainKHR Type Result Id Id Id*
4433 ExtInstWithForwardRefsKHR Type Result Id Literal Id*
4456 TypeCooperativeMatrixKHR Result Id Id Id Id Id
4457 CooperativeMatrixLoadKHR Type Result Id Id Id MemoryAccess
4458 CooperativeMatrixStoreKHR Id Id Id Id MemoryAccess
4459 CooperativeMatrixMulAddKHR Type Result Id Id Id CooperativeMatrixOperands
4460 CooperativeMatrixLengthKHR Type Result Id
4461 ConstantCompositeReplicateEXT Type Result Id
4462 SpecConstantCompositeReplicateEXT Type Result Id
4463 CompositeConstructReplicateEXT Type Result Id
5110 GroupNonUniformQuadAllKHR Type Result Id
5111 GroupNonUniformQuadAnyKHR Type Result Id
5115 TypeBufferEXT Result StorageClass
5119 BufferPointerEXT Type Result Id
5126 UntypedImageTexelPointerEXT Type Result Id Id Id Id
5127 MemberDecorateIdEXT Id Literal Decoration
5129 ConstantSizeOfEXT Type Result Id
5304 HitObjectRecordFromQueryEXT Id Id Id Id Id
5305 HitObjectRecordMissEXT Id Id Id Id Id Id Id
5307 HitObjectGetIntersectionTriangleVertexPositionsEXT Type Result Id
5308 HitObjectGetRayFlagsEXT Type Result Id
5309 HitObjectSetShaderBindingTableRecordIndexEXT Id Id
5313 TypeHitObjectEXT Result
5314 ReorderThreadWithHintEXT Id Id
5315 ReorderThreadWithHitObjectEXT Id Id Id
5316 HitObjectTraceRayEXT Id Id Id Id Id Id Id Id Id Id Id Id
5318 HitObjectRecordEmptyEXT Id
5319 HitObjectExecuteShaderEXT Id Id
5321 HitObjectGetAttributesEXT Id Id
5322 HitObjectGetHitKindEXT Type Result Id
5323 HitObjectGetPrimitiveIndexEXT Type Result Id
5324 HitObjectGetGeometryIndexEXT Type Result Id
5325 HitObjectGetInstanceIdEXT Type Result Id
5326 HitObjectGetInstanceCustomIndexEXT Type Result Id
5327 HitObjectGetObjectRayOriginEXT Type Result Id
5328 HitObjectGetObjectRayDirectionEXT Type Result Id
5329 HitObjectGetWorldRayDirectionEXT Type Result Id
5330 HitObjectGetWorldRayOriginEXT Type Result Id
5331 HitObjectGetObjectToWorldEXT Type Result Id
5332 HitObjectGetWorldToObjectEXT Type Result Id
5333 HitObjectGetRayTMaxEXT Type Result Id
5340 RayQueryGetIntersectionTriangleVertexPositionsKHR Type Result Id Id
5347 HitObjectGetRayTMinEXT Type Result Id
5348 HitObjectGetShaderBindingTableRecordIndexEXT Type Result Id
5349 HitObjectGetShaderRecordBufferHandleEXT Type Result Id
5350 HitObjectIsEmptyEXT Type Result Id
5351 HitObjectIsHitEXT Type Result Id
5352 HitObjectIsMissEXT Type Result Id
=ExecutionMode
5088 QuadDerivativesKHR
5089 RequireFullQuadsKHR
5427 Shader64BitIndexingEXT
6023 MaximallyReconverges
=StorageClass
5411 HitObjectAttributeEXT
=Decoration
5124 ArrayStrideIdEXT Id
5125 OffsetIdEXT Id
=BuiltIn
5122 SamplerHeapEXT
5123 ResourceHeapEXT
5335 HitTriangleVertexPositionsKHR
=Capability
4473 UntypedPointersKHR
5087 QuadControlKHR
5116 BFloat16TypeKHR
5117 BFloat16DotProductKHR
5118 BFloat16CooperativeMatrixKHR
5128 DescriptorHeapEXT
5336 RayTracingPositionFetchKHR
5388 ShaderInvocationReorderEXT
5391 RayQueryPositionFetchKHR
5425 LongVectorEXT
5426 CapabilityShader64BitIndexingEXT
6022 CooperativeMatrixKHR
6024 ReplicatedCompositesEXT
|CooperativeMatrixOperands
0x0001 ASignedComponentsKHR
0x0002 BSignedComponentsKHR
0x0004 CSignedComponentsKHR
0x0008 ResultSignedComponentsKHR
0x0010 SaturatingAccumulationKHR
)"
R"(=NonSemantic.DebugBreak
1 DebugBreak
)"
