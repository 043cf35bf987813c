// RUN: -E
#define SELF SELF + 1
#define CYCLE_A CYCLE_B a
#define CYCLE_B CYCLE_A b
#define ID(x) x
#define CALL(f, x) f(x)
#define TWICE(x) x x
#define EMPTY
#define ALIAS ID
#define OPEN ID(open
#define GROW(x) x * NEXT
#define NEXT(x) GROW(x)

one: SELF;                // CHECK: one: SELF + 1;
two: CYCLE_A CYCLE_B;     // CHECK: two: CYCLE_A b a CYCLE_B a b;
three: ID(ID(ID(SELF)));  // CHECK: three: SELF + 1;
four: CALL(TWICE, 7);     // CHECK: four: 7 7;
five: ID EMPTY (1);       // CHECK: five: ID (1);
six: ID(ID EMPTY (1));    // CHECK: six: ID (1);
seven: ALIAS(2) ALIAS;    // CHECK: seven: 2 ID;
eight: OPEN close);       // CHECK: eight: open close;
nine: GROW(2)(9);         // CHECK: nine: 2 * 9 * NEXT;
ten: ID(ID)(3);           // CHECK: ten: ID(3);
eleven: ID((a, b)) ID();  // CHECK: eleven: (a, b) ;
twelve: CALL(TWICE,
#if 0
             skipped
#else
             selected
#endif
);                        // CHECK: twelve: selected selected
