float4 main([[vk::location(2147483648)]] float4 position : POSITION)  // ERROR: too-many-locations
    : SV_Position {
  return position;
}
