# Reduces SPIRV-Headers' JSON grammars to the text that src/spirv/disassembler/grammar.cpp reads, in which
#   =Decoration            opens a group (`|` instead of `=` for a bit mask), and
#   33 Binding Literal     is a row: a number, a name, then the kinds of the operands that follow.
# Regular expressions are fast enough; string(JSON) would parse the whole file again for each row.

function(hlspv_read_grammar file result)
  file(READ ${HLSPV_SPIRV_HEADERS}/spirv/unified1/${file}.grammar.json text)
  string(REGEX REPLACE "[ \t\r\n;]+" "" text "${text}")
  string(REGEX REPLACE "\"(name|doc)\":\"[^\"]*\"" "" text "${text}")
  string(REGEX REPLACE "\"opname\":\"([^\"]*)\"[^{}]*\"opcode\":([0-9]+)" "<\n\\2 \\1>" text "${text}")
  string(REGEX REPLACE "(\"parameters\":.{[^}]*}.),(\"value\":\"0x[0-9]+\")" "\\2,\\1" text "${text}")
  string(REGEX REPLACE "\"enumerant\":\"([^\"]*)\"[^{}]*\"value\":\"?([0-9a-fA-Fx]+)" "<\n\\2 \\1>" text "${text}")
  string(REGEX REPLACE "\"category\":\"BitEnum\",\"kind\":\"([^\"]*)\"" "<\n|\\1>" text "${text}")
  string(REGEX REPLACE "\"category\":\"ValueEnum\",\"kind\":\"([^\"]*)\"" "<\n=\\1>" text "${text}")
  string(REGEX REPLACE "\"category\":\"[^\"]*\",\"kind\"" "" text "${text}")
  string(REGEX REPLACE "\"kind\":\"([^\"]*)\"" "< \\1>" text "${text}")
  string(REPLACE "\"quantifier\":\"*\"" "<*>" text "${text}")
  string(REGEX MATCHALL "<[ \n*][^>]*>" text "${text}")
  string(REGEX REPLACE "[<>;]" "" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# MSVC limits a string literal to 16,380 bytes, so `result` is several, each with whole lines of `text`.
function(hlspv_split_into_literals text result)
  set(literals "")
  while(NOT text STREQUAL "")
    string(SUBSTRING "${text}" 0 16000 lines)
    string(FIND "${lines}" "\n" last_line_end REVERSE)
    string(SUBSTRING "${text}" 0 ${last_line_end} lines)
    string(APPEND literals "R\"(${lines})\",\n")
    math(EXPR next_line "${last_line_end} + 1")
    string(SUBSTRING "${text}" ${next_line} -1 text)
  endwhile()
  set(${result} "${literals}" PARENT_SCOPE)
endfunction()

function(hlspv_add_spirv_grammar target)
  hlspv_read_grammar(spirv.core core)
  string(REGEX REPLACE "(\n[0-9]+ )Op([A-Z][^a-z]|[A-Z][a-z])" "\\1\\2" core "${core}")
  string(REPLACE " IdResultType IdResult" " Type Result" core "${core}")
  string(REPLACE " IdResult" " Result" core "${core}")
  string(REGEX REPLACE " (IdRef|IdScope|IdMemorySemantics|PairIdRefIdRef)" " Id" core "${core}")
  string(REPLACE " LiteralString" " String" core "${core}")
  string(REGEX REPLACE " LiteralContextDependentNumber" " Literal*" core "${core}")
  string(REGEX REPLACE " Literal[A-Za-z]*(Integer|Float)" " Literal" core "${core}")
  set(grammar "=Op${core}")

  # Of an extended instruction set, only the names are needed.
  foreach(set GLSL.std.450 NonSemantic.DebugPrintf NonSemantic.Shader.DebugInfo.100 SPV_AMD_gcn_shader
              SPV_AMD_shader_ballot SPV_AMD_shader_explicit_vertex_parameter SPV_AMD_shader_trinary_minmax)
    string(TOLOWER ${set} file)
    string(REPLACE _ - file ${file})
    hlspv_read_grammar(extinst.${file} rows)
    string(REGEX REPLACE "\n[=|].*" "" rows "${rows}")
    string(REGEX REPLACE "(\n[0-9]+ [^ \n]+)[^\n]*" "\\1" rows "${rows}")
    string(APPEND grammar "\n=${set}${rows}")
  endforeach()

  hlspv_split_into_literals("${grammar}\n" literals)
  set(directory ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${directory}/spirv_grammar.inc CONTENT "@literals@" @ONLY)
  target_include_directories(${target} INTERFACE ${directory})
endfunction()
