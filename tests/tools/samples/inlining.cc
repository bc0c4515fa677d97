// Inlining of each kind. test_symbols.py has every instruction of it named.
volatile unsigned sink;

static inline void innermost(unsigned value) { sink = sink + value; }

namespace net {

template <class Word>
struct ring {
  void push(Word value) {
    innermost(value);
    sink = sink ^ value;
  }
};

inline void send(unsigned count) {
  for (unsigned i = 0; i < count; ++i) {
    ring<unsigned char>{}.push(static_cast<unsigned char>(i));
    ring<unsigned>{}.push(i);
  }
}

[[gnu::noinline]] void poll(unsigned count) {
  if (sink != 0) {
    const unsigned more = sink;
    send(count + more);
  }
  innermost(3);
}

}  // namespace net

// A linker that removes it leaves its lines and its inlined calls at address 0.
void unused() {
  net::send(sink);
  net::send(sink + 1);
  innermost(sink);
  net::send(sink + 2);
  net::send(sink + 3);
}

void also_unused() { sink = 9; }

extern "C" void entry() {
  net::poll(sink);
  net::send(sink);
  sink = 1;
}
