[[vk::constant_id(3)]] const double kWidth = 1;

[numthreads(kWidth, 1, 1)]  // ERROR: bad-attribute-arguments "takes 3 constant integers"
void main() {}
