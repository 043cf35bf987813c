struct Shape {
  float area();
  static float area() { return 1; }  // ERROR: static-differs
};

[numthreads(1, 1, 1)]
void main() {
  Shape shape;
  shape.area();
}
