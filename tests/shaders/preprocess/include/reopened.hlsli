#ifndef REOPENED
#define REOPENED
first_time
#else
second_time
#endif
