# The native builds of `npm run test:full`. Sanitizers compile slowly, so only what the fuzzers
# call is optimised: the readers and the preparation.
set(reader_files "table/.+" "analyses/analysis" "panel/model/model_file"
                 "analyses/data/(first_steps|prepare_.+|sample_fields|dose_series)"
                 "numeric/(memory|parallel|progress|statistics|view)")
list(JOIN reader_files "|" reader_files)
set(reader_sources ${core_sources})
list(FILTER reader_sources INCLUDE REGEX "/cpp/(${reader_files})\\.cpp$")
list(REMOVE_ITEM core_sources ${reader_sources})
set_property(TARGET core PROPERTY SOURCES ${core_sources})

add_library(readers STATIC ${reader_sources})
target_include_directories(readers PUBLIC cpp)
target_link_libraries(readers PUBLIC header_libraries -pthread)
target_link_libraries(core PUBLIC readers)

add_executable(run_job cpp/tests/run_job.cpp)
target_link_libraries(run_job PRIVATE core)

set(common_headers <Eigen/Core> <map> <optional> <set> <string> <variant>)
target_precompile_headers(readers PRIVATE ${common_headers})
target_precompile_headers(core PRIVATE ${common_headers})
target_precompile_headers(core_tests PRIVATE ${common_headers} <gmock/gmock.h>)

if(GENEWINNOW_SANITIZE MATCHES address)
  target_compile_options(readers PRIVATE -O1 -fsanitize=fuzzer-no-link)
  # Whatever else the readers call comes from here, without the fuzzer's counters.
  add_library(others STATIC $<TARGET_OBJECTS:core>)
  target_link_libraries(others PUBLIC readers)
  foreach(format table sets model)
    add_executable(fuzz_${format} cpp/fuzz/${format}.cpp)
    target_link_libraries(fuzz_${format} PRIVATE readers others -fsanitize=fuzzer)
  endforeach()

  # These copies, with the small sizes of stream_sizes.hpp, are linked before the library's.
  target_sources(fuzz_table PRIVATE cpp/table/read/records.cpp cpp/table/read/streaming_reader.cpp)
  target_compile_definitions(fuzz_table PRIVATE FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
  target_compile_options(fuzz_table PRIVATE -O1 -fsanitize=fuzzer-no-link)
endif()
