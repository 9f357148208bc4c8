# Flags and build speed-ups that every target shares.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache work with precompiled headers; the base folder lets clones share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold LINKER:--as-needed)
endif()

if(NOT MSVC)
    # -O3 gives false string warnings in g++ 12.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers $<$<BOOL:${OPSCOPE_WERROR}>:-Werror>)
    # g++ 12 sees uninitialised bytes in every moved std::variant and std::optional.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # Clang 19 reports the deprecated buffer inside libstdc++ 12's std::stable_sort.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()

if(OPSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${OPSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${OPSCOPE_SANITIZE})
endif()

add_compile_definitions(QT_NO_CAST_FROM_ASCII OPSCOPE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

# Sets `variable` to every source and header below the given folders.
function(opscope_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

set(OPSCOPE_CORE_HEADERS <algorithm> <cmath> <functional> <map> <memory> <optional> <ranges> <span> <stop_token>
    <variant> <vector> <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QStringList>)
set(OPSCOPE_WIDGET_HEADERS ${OPSCOPE_CORE_HEADERS} <QApplication> <QBoxLayout> <QComboBox> <QFutureWatcher> <QLabel>
    <QMenu> <QMouseEvent> <QPainter> <QToolButton> <QWidget>)
