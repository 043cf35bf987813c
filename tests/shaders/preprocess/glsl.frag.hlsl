#version 450  // ERROR: glsl-version
layout(location = 0) out vec4 color;
void main() {}
