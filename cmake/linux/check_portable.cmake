# Fails unless -Dprogram needs nothing but glibc 2.28. Usage: cmake -Dprogram=FILE -Dobjdump=FILE -P check_portable.cmake
# The compiler notes its own folder in whatever it links.
file(RPATH_REMOVE FILE "${program}")
execute_process(COMMAND "${objdump}" --private-headers "${program}" OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCHALL "NEEDED +[^\n]+" libraries "${headers}")
list(FILTER libraries EXCLUDE REGEX " (lib(c|m|mvec|dl|rt|pthread)|ld-linux-x86-64)[.]so")
string(REGEX MATCHALL "GLIBC_2[.](29|[3-9][0-9])" versions "${headers}")
if(libraries OR versions)
  message(FATAL_ERROR "${program} needs more than glibc 2.28: ${libraries} ${versions}")
endif()
