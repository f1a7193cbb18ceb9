# Install the library, then point CMake at it:
#   cmake -S ../.. -B library && cmake --build library && cmake --install library --prefix prefix
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=$PWD/prefix && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(bastion_example LANGUAGES CXX)

find_package(bastion REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE bastion::plan)
