// RUN: -E -I%dir/include/deep
#include "include/guarded.hlsli"
#include "include/../include/guarded.hlsli"
#include "include\once.hlsli"
#include "./Include/ONCE.hlsli"
#define QUOTED "include/reopened.hlsli"
#define ANGLED <leaf.hlsli>
#include QUOTED
#include QUOTED
#include ANGLED
// CHECK-COUNT 1: guarded_text
// CHECK-COUNT 1: once_text
// CHECK-COUNT 1: first_time
// CHECK-COUNT 1: second_time
// CHECK-COUNT 1: leaf_text 1

#undef GUARDED
#define guarded_text again
#include "include/guarded.hlsli"  // CHECK: again

#if __has_include("include/once.hlsli") && __has_include(ANGLED) && !__has_include(<includes.hlsl>)
has_include_text  // CHECK: has_include_text
#endif
