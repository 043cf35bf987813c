// Only functions that are reachable from the entry point must be defined and nonrecursive.
// RUN(cycle): -S comp -e recurses
// RUN(undefined): -S comp -e callsUndefined
// RUN(valid): -S comp -e main
int odd(int n);
int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); }  // ERROR(cycle): recursion "'even' calls 'odd' calls 'even'"
void declared();

void recurses() { even(2); }
void callsUndefined() { declared(); }  // ERROR(undefined): undefined-function
void main() {}
// CHECK(valid): OpExecutionMode %main LocalSize 1 1 1
