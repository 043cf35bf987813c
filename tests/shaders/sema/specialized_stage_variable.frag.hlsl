[[vk::constant_id(0)]] const uint kCount = 2;

float4 main(float4 colors[kCount] : COLOR) : SV_Target {  // ERROR: specialized-stage-variable
  return colors[0];
}
