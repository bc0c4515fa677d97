// Compilers emit calls to these even in freestanding code. The volatile keeps them from turning
// each loop back into such a call.
#include <cstddef>

extern "C" void* memcpy(void* to, const void* from, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    static_cast<volatile char*>(to)[i] = static_cast<const char*>(from)[i];
  }
  return to;
}

extern "C" void* memset(void* to, int byte, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    static_cast<volatile char*>(to)[i] = static_cast<char>(byte);
  }
  return to;
}
