// A comment may precede the include guard.
#if !defined(GUARDED)
#define GUARDED
guarded_text
#endif
