#pragma once

/* The library for C and other languages. Each name mirrors one in the C++ headers,
 * where it is documented. Strings are UTF-8. A function that runs out of memory returns null or
 * false. Any number of threads may compile concurrently, and may share options that none modifies. */

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hlspv/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An absent number, or a wildcard for all sets or stages. */
enum { HLSPV_NONE = -1 };

typedef enum hlspv_stage {
  HLSPV_STAGE_NONE = -1,
  HLSPV_STAGE_VERTEX,
  HLSPV_STAGE_HULL,
  HLSPV_STAGE_DOMAIN,
  HLSPV_STAGE_GEOMETRY,
  HLSPV_STAGE_PIXEL,
  HLSPV_STAGE_COMPUTE,
  HLSPV_STAGE_AMPLIFICATION,
  HLSPV_STAGE_MESH,
  HLSPV_STAGE_RAY_GENERATION,
  HLSPV_STAGE_INTERSECTION,
  HLSPV_STAGE_ANY_HIT,
  HLSPV_STAGE_CLOSEST_HIT,
  HLSPV_STAGE_MISS,
  HLSPV_STAGE_CALLABLE,
  HLSPV_STAGE_LIBRARY
} hlspv_stage;

/* Options */

typedef struct hlspv_options hlspv_options;

typedef enum hlspv_preset { HLSPV_PRESET_GLSLANG, HLSPV_PRESET_DXC } hlspv_preset;

typedef enum hlspv_layout {
  HLSPV_LAYOUT_GLSLANG,
  HLSPV_LAYOUT_RELAXED,
  HLSPV_LAYOUT_OPENGL,
  HLSPV_LAYOUT_DIRECTX,
  HLSPV_LAYOUT_SCALAR
} hlspv_layout;

typedef enum hlspv_debug_info {
  HLSPV_DEBUG_NONE,
  HLSPV_DEBUG_NAMES,
  HLSPV_DEBUG_LINES,
  HLSPV_DEBUG_SHADER,
  HLSPV_DEBUG_SHADER_WITH_SOURCE
} hlspv_debug_info;

typedef enum hlspv_denormal_mode {
  HLSPV_DENORMAL_ANY,
  HLSPV_DENORMAL_PRESERVE,
  HLSPV_DENORMAL_FLUSH_TO_ZERO
} hlspv_denormal_mode;

/* Each is 0 or 1 unless its comment specifies other values. */
typedef enum hlspv_number_option {
  HLSPV_OPTION_STAGE,            /* An hlspv_stage. */
  HLSPV_OPTION_LAYOUT,           /* An hlspv_layout. */
  HLSPV_OPTION_DEBUG_INFO,       /* An hlspv_debug_info. */
  HLSPV_OPTION_LANGUAGE_VERSION, /* Such as 2021. */
  HLSPV_OPTION_SHADER_MODEL,     /* Such as 66. */
  HLSPV_OPTION_VULKAN_MINOR,     /* 0 to 4. */
  HLSPV_OPTION_SPIRV_MINOR,      /* 0 to 6. */
  HLSPV_OPTION_DEFAULT_SET,      /* Any set. */
  HLSPV_OPTION_LENIENT,
  HLSPV_OPTION_16BIT_TYPES,
  HLSPV_OPTION_DX9_COMPATIBLE,
  HLSPV_OPTION_ROW_MAJOR_BY_DEFAULT,
  HLSPV_OPTION_LEGACY_PASTING,
  HLSPV_OPTION_IGNORE_LINE_DIRECTIVES,
  HLSPV_OPTION_UNIVERSAL,
  HLSPV_OPTION_VULKAN_MEMORY_MODEL,
  HLSPV_OPTION_MAXIMAL_RECONVERGENCE,
  HLSPV_OPTION_BINDINGS_PER_CLASS,
  HLSPV_OPTION_HLSL_IO_MAPPING,
  HLSPV_OPTION_SHIFT_AUTOMATIC_BINDINGS,
  HLSPV_OPTION_FLATTEN_ARRAYS,
  HLSPV_OPTION_COMBINE_SAMPLERS,
  HLSPV_OPTION_KEEP_UNUSED_BINDINGS,
  HLSPV_OPTION_INVERT_Y,
  HLSPV_OPTION_DX_POSITION_W,
  HLSPV_OPTION_ALPHABETICAL_LOCATIONS,
  HLSPV_OPTION_KEEP_UNUSED_STAGE_VARIABLES,
  HLSPV_OPTION_ZERO_BASED_VERTEX_ID,
  HLSPV_OPTION_ZERO_BASED_INSTANCE_ID,
  HLSPV_OPTION_UNKNOWN_IMAGE_FORMATS,
  HLSPV_OPTION_LEGACY_BUFFER_MATRIX_ORDER,
  HLSPV_OPTION_DECORATE_SEMANTICS,
  HLSPV_OPTION_DECORATE_USER_TYPES,
  HLSPV_OPTION_OPTIMIZE,
  HLSPV_OPTION_KEEP_UNCALLED_FUNCTIONS,
  HLSPV_OPTION_NAN_AWARE_MIN_MAX,
  HLSPV_OPTION_IEEE_STRICT,
  HLSPV_OPTION_SILENCE_WARNINGS,
  HLSPV_OPTION_WARNINGS_AS_ERRORS,
  HLSPV_OPTION_REFLECTION,
  HLSPV_OPTION_LIST_FILES,
  HLSPV_OPTION_AUTO_BIND_GLOBALS,
  HLSPV_OPTION_PACK_LOCATIONS,
  HLSPV_OPTION_DENORMAL_MODE, /* An hlspv_denormal_mode. */
  HLSPV_OPTION_DIALECT_WARNINGS_ONLY,
  HLSPV_OPTION_USE_DESCRIPTOR_HEAP,
  HLSPV_OPTION_DUMP_TREE,
  HLSPV_OPTION_DUMP_LOWERED_IR,
  HLSPV_OPTION_DUMP_OPTIMIZED_IR,
  HLSPV_OPTION_TIMINGS,
  HLSPV_OPTION_RESOURCE_HEAP_STRIDE, /* Bytes, or HLSPV_NONE. */
  HLSPV_OPTION_SAMPLER_HEAP_STRIDE,  /* Bytes, or HLSPV_NONE. */
  /* Each of these is an hlspv_preset. */
  HLSPV_OPTION_NAME_CONVENTION,
  HLSPV_OPTION_BINDING_CONVENTION,
  HLSPV_OPTION_LOCATION_CONVENTION,
  HLSPV_OPTION_IMAGE_TYPE_CONVENTION,
  HLSPV_OPTION_MACRO_CONVENTION
} hlspv_number_option;

typedef enum hlspv_text_option {
  HLSPV_OPTION_ENTRY_POINT,
  HLSPV_OPTION_ENTRY_POINT_NAME,
  HLSPV_OPTION_PREAMBLE,
  /* Each of these appends to a list. */
  HLSPV_OPTION_INCLUDE_FOLDER,
  HLSPV_OPTION_ALLOWED_EXTENSION,
  HLSPV_OPTION_DISABLED_WARNING,
  HLSPV_OPTION_PROMOTED_WARNING,
  HLSPV_OPTION_DEMOTED_WARNING
} hlspv_text_option;

typedef enum hlspv_resource_class {
  HLSPV_CLASS_SAMPLER,
  HLSPV_CLASS_TEXTURE,
  HLSPV_CLASS_UAV,
  HLSPV_CLASS_CONSTANT_BUFFER,
  HLSPV_CLASS_IMAGE,
  HLSPV_CLASS_STORAGE_BUFFER,
  HLSPV_CLASS_COMBINED_SAMPLER,
  HLSPV_CLASS_ACCELERATION_STRUCTURE
} hlspv_resource_class;

typedef struct hlspv_source {
  const char* path;
  const char* text; /* If null, the file at `path` is read. */
  size_t size;
} hlspv_source;

/* Fills `found` and returns true, or returns false if there is no such file. The strings in `found` are
 * copied as soon as the callback returns. */
typedef bool (*hlspv_includer)(void* user, const char* name, const char* includer_path, bool angled,
                               hlspv_source* found);

typedef struct hlspv_binding {
  int64_t set;
  int64_t binding;
} hlspv_binding;

/* `binding` holds the declared binding, or HLSPV_NONE. Change it and return true, or return false to
 * apply the other options. */
typedef bool (*hlspv_binder)(void* user, const char* name, hlspv_resource_class resource_class,
                             hlspv_stage stage, uint32_t count, hlspv_binding* binding);

typedef struct hlspv_include_request {
  const char* name;
  const char* includer_path;
  bool angled;
  uint32_t depth;
  const char* const* include_stack;
  size_t include_stack_count;
  const char* const* include_directories;
  size_t include_directory_count;
  struct hlspv_include_state* state; /* Opaque. */
} hlspv_include_request;

typedef struct hlspv_included_file {
  const char* path;
  const char* text;
  size_t size;
  const char* error; /* If it is not null or empty, the include fails with this message. */
} hlspv_included_file;

/* Like hlspv_includer, with the whole request and a way to report an error. */
typedef bool (*hlspv_include_callback)(void* user, const hlspv_include_request* request,
                                       hlspv_included_file* file);

/* The default search, for the request that a running hlspv_include_callback received or for a modified copy
 * of it. The strings in `file` are valid until that callback returns. */
HLSPV_API bool hlspv_find_included_file(const hlspv_include_request* request, hlspv_included_file* file);

typedef struct hlspv_binding_request {
  const char* name;
  hlspv_resource_class resource_class;
  hlspv_stage stage;
  uint32_t count;
  hlspv_binding declared; /* Or HLSPV_NONE in both members. */
  bool used;
  int64_t declared_set; /* Or HLSPV_NONE. */
} hlspv_binding_request;

/* Like hlspv_binder, with the whole request. */
typedef bool (*hlspv_binding_callback)(void* user, const hlspv_binding_request* request,
                                       hlspv_binding* binding);

/* The resources that the source does not declare. */
typedef enum hlspv_implicit_resource {
  HLSPV_IMPLICIT_GLOBALS,
  HLSPV_IMPLICIT_RESOURCE_HEAP,
  HLSPV_IMPLICIT_SAMPLER_HEAP,
  HLSPV_IMPLICIT_COUNTER_HEAP
} hlspv_implicit_resource;

typedef struct hlspv_header_cache hlspv_header_cache;

HLSPV_API hlspv_header_cache* hlspv_header_cache_create(void);
/* Options that use the cache keep it alive. */
HLSPV_API void hlspv_header_cache_destroy(hlspv_header_cache* cache);

HLSPV_API hlspv_options* hlspv_options_create(hlspv_preset preset);
HLSPV_API hlspv_options* hlspv_options_copy(const hlspv_options* options);
HLSPV_API void hlspv_options_destroy(hlspv_options* options);

/* These return false, and change nothing, if a value is out of range. */
HLSPV_API bool hlspv_options_set_number(hlspv_options* options, hlspv_number_option option, int64_t value);
HLSPV_API bool hlspv_options_set_text(hlspv_options* options, hlspv_text_option option, const char* value);
/* A null value undefines the macro. */
HLSPV_API bool hlspv_options_define(hlspv_options* options, const char* name, const char* value);
HLSPV_API bool hlspv_options_shift(hlspv_options* options, hlspv_resource_class resource_class,
                                   int32_t amount, int64_t set, hlspv_stage stage);
/* `name` is a register, such as "t4", or a resource's name. */
HLSPV_API bool hlspv_options_bind(hlspv_options* options, const char* name, uint32_t set, uint32_t binding);
HLSPV_API bool hlspv_options_bind_for_stage(hlspv_options* options, const char* name, uint32_t set,
                                            uint32_t binding, hlspv_stage stage);
/* Adds to BindingOptions::registers, as -fvk-bind-register does. `letter` is 'b', 's', 't' or 'u'. */
HLSPV_API bool hlspv_options_bind_register(hlspv_options* options, char letter, uint32_t number,
                                           uint32_t space, uint32_t set, uint32_t binding);
HLSPV_API bool hlspv_options_bind_implicit(hlspv_options* options, hlspv_implicit_resource resource,
                                           uint32_t set, uint32_t binding);
/* A null cache or callback removes the one that is set. There is one callback for includes and one for
 * bindings, in either form. */
HLSPV_API bool hlspv_options_set_header_cache(hlspv_options* options, hlspv_header_cache* cache);
HLSPV_API bool hlspv_options_set_includer(hlspv_options* options, hlspv_includer includer, void* user);
HLSPV_API bool hlspv_options_set_binder(hlspv_options* options, hlspv_binder binder, void* user);
HLSPV_API bool hlspv_options_set_include_callback(hlspv_options* options, hlspv_include_callback callback,
                                                  void* user);
HLSPV_API bool hlspv_options_set_binding_callback(hlspv_options* options, hlspv_binding_callback callback,
                                                  void* user);

/* Arguments */

typedef enum hlspv_dialect { HLSPV_DIALECT_GLSLANG, HLSPV_DIALECT_GLSLC, HLSPV_DIALECT_DXC } hlspv_dialect;

typedef enum hlspv_action {
  HLSPV_ACTION_COMPILE,
  HLSPV_ACTION_PREPROCESS,
  HLSPV_ACTION_LIST_ENTRY_POINTS,
  HLSPV_ACTION_READ_MODULE
} hlspv_action;

typedef struct hlspv_input {
  const char* path;
  hlspv_options* options; /* With this input's stage, entry point and default set. */
} hlspv_input;

/* It owns its strings and options until hlspv_arguments_destroy(); the options may be modified. An absent
 * string is empty, not null. */
typedef struct hlspv_arguments {
  const char* error;
  const char* info_text;
  const char* foreign_feature;
  hlspv_options* options; /* For a source that is not one of `inputs`. */
  hlspv_action action;
  const hlspv_input* inputs;
  size_t input_count;
  const char* output_path; /* The value of -o or -Fo. */
} hlspv_arguments;

typedef bool (*hlspv_file_exists_callback)(void* user, const char* path);

/* `file_exists` may be null. */
HLSPV_API const hlspv_arguments* hlspv_parse_arguments(hlspv_dialect dialect, const char* const* arguments,
                                                       size_t argument_count,
                                                       hlspv_file_exists_callback file_exists, void* user);
HLSPV_API void hlspv_arguments_destroy(const hlspv_arguments* arguments);

/* Results */

typedef enum hlspv_severity { HLSPV_NOTE, HLSPV_WARNING, HLSPV_ERROR } hlspv_severity;

typedef struct hlspv_diagnostic {
  hlspv_severity severity;
  const char* code;
  const char* message;
  const char* path;
  uint32_t line;
  uint32_t column;
  const char* source_line;
  const struct hlspv_diagnostic* notes;
  size_t note_count;
} hlspv_diagnostic;

typedef enum hlspv_base_type {
  HLSPV_TYPE_BOOL,
  HLSPV_TYPE_INT16,
  HLSPV_TYPE_UINT16,
  HLSPV_TYPE_INT,
  HLSPV_TYPE_UINT,
  HLSPV_TYPE_INT64,
  HLSPV_TYPE_UINT64,
  HLSPV_TYPE_FLOAT16,
  HLSPV_TYPE_FLOAT,
  HLSPV_TYPE_DOUBLE,
  HLSPV_TYPE_STRUCT,
  HLSPV_TYPE_OTHER
} hlspv_base_type;

typedef struct hlspv_value {
  const char* name;
  const char* type;
  hlspv_base_type base_type;
  uint32_t rows;
  uint32_t columns;
  const uint32_t* dimensions;
  size_t dimension_count;
  uint32_t offset;
  uint32_t size;
  uint32_t array_stride;
  uint32_t matrix_stride;
  bool row_major;
  const struct hlspv_value* members;
  size_t member_count;
  const double* default_scalars;
  size_t default_scalar_count;
  bool used;
} hlspv_value;

typedef enum hlspv_resource_kind {
  HLSPV_SAMPLER,
  HLSPV_COMBINED_IMAGE_SAMPLER,
  HLSPV_SAMPLED_IMAGE,
  HLSPV_STORAGE_IMAGE,
  HLSPV_UNIFORM_TEXEL_BUFFER,
  HLSPV_STORAGE_TEXEL_BUFFER,
  HLSPV_UNIFORM_BUFFER,
  HLSPV_STORAGE_BUFFER,
  HLSPV_INPUT_ATTACHMENT,
  HLSPV_ACCELERATION_STRUCTURE,
  HLSPV_PUSH_CONSTANTS,
  HLSPV_SHADER_RECORD
} hlspv_resource_kind;

typedef enum hlspv_texture_dimension {
  HLSPV_DIMENSION_NONE,
  HLSPV_DIMENSION_1D,
  HLSPV_DIMENSION_2D,
  HLSPV_DIMENSION_3D,
  HLSPV_DIMENSION_CUBE,
  HLSPV_DIMENSION_BUFFER,
  HLSPV_DIMENSION_SUBPASS_INPUT
} hlspv_texture_dimension;

typedef struct hlspv_resource {
  const char* name;
  const char* type;
  hlspv_resource_kind kind;
  hlspv_binding binding;
  uint32_t count;
  bool used;
  bool writable;
  const char* format;
  int64_t input_attachment_index;
  const char* counter;
  const hlspv_value* contents; /* Or null. */
  uint32_t stride;
  hlspv_texture_dimension dimension;
  bool arrayed;
  bool multisampled;
  hlspv_base_type texel_type;
  uint32_t texel_component_count;
} hlspv_resource;

typedef struct hlspv_constant {
  uint32_t id;
  hlspv_value value;
  bool used;
} hlspv_constant;

typedef struct hlspv_stage_variable {
  hlspv_value value;
  const char* semantic;
  int64_t location;
  int64_t built_in;
  bool used;
  uint32_t component;
} hlspv_stage_variable;

typedef struct hlspv_entry_point {
  const char* name;
  hlspv_stage stage;
  const hlspv_stage_variable* inputs;
  size_t input_count;
  const hlspv_stage_variable* outputs;
  size_t output_count;
  uint32_t group_size[3];
  int64_t group_size_ids[3];
} hlspv_entry_point;

typedef struct hlspv_timing {
  const char* step;
  double seconds;
} hlspv_timing;

/* Its pointers are valid until hlspv_result_destroy(). */
typedef struct hlspv_result {
  bool succeeded;
  const uint32_t* words;
  size_t word_count;
  const char* text; /* From hlspv_preprocess() or hlspv_disassemble(). */
  const hlspv_diagnostic* diagnostics;
  size_t diagnostic_count;
  const char* log;         /* The diagnostics in the default style. */
  const char* glslang_log; /* The diagnostics in glslang's style. */
  const char* const* files;
  size_t file_count;
  /* With HLSPV_OPTION_REFLECTION. hlspv_list_entry_points() sets only names and stages. */
  const hlspv_entry_point* entry_points;
  size_t entry_point_count;
  const hlspv_resource* resources;
  size_t resource_count;
  const hlspv_constant* specialization_constants;
  size_t specialization_constant_count;
  hlspv_stage stage;     /* From hlspv_compile(); otherwise HLSPV_STAGE_NONE. */
  const char* color_log; /* `log` with ANSI escape sequences. */
  /* Empty unless the options request them. */
  const char* tree;
  const char* lowered_ir;
  const char* optimized_ir;
  const hlspv_timing* timings;
  size_t timing_count;
} hlspv_result;

/* If `options` is null, the defaults apply. */
HLSPV_API const hlspv_result* hlspv_compile(hlspv_source source, const hlspv_options* options);
HLSPV_API const hlspv_result* hlspv_preprocess(hlspv_source source, const hlspv_options* options);
HLSPV_API const hlspv_result* hlspv_list_entry_points(hlspv_source source, const hlspv_options* options);
/* As listSpirv(). A malformed module gives a failed result with one diagnostic. */
HLSPV_API const hlspv_result* hlspv_disassemble(const uint32_t* words, size_t word_count);
HLSPV_API void hlspv_result_destroy(const hlspv_result* result);

/* As suffixOf(), stageNamed() and stageOfFile(). If there is no match, they return "" or HLSPV_STAGE_NONE. */
HLSPV_API const char* hlspv_get_stage_suffix(hlspv_stage stage);
HLSPV_API hlspv_stage hlspv_find_stage(const char* name);
HLSPV_API hlspv_stage hlspv_infer_stage(const char* path);

HLSPV_API const char* hlspv_version(void);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, readability-identifier-naming) */
