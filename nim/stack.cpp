// Copyright 2026 The ai-course-solvers contributors.
#include "nim/stack.h"

#include <pthread.h>

#include <exception>

namespace nim {

void with_stack_for(const Piles& piles, const std::function<void()>& work) {
  if (token_count(piles) <= 100) return work();
  struct Call {
    const std::function<void()>& work;
    std::exception_ptr failure;
  } call = {work, nullptr};
  const auto start = [](void* address) -> void* {
    Call* given = static_cast<Call*>(address);
    try {
      given->work();
    } catch (...) {
      given->failure = std::current_exception();
    }
    return nullptr;
  };
  pthread_attr_t size;
  pthread_attr_init(&size);
  pthread_attr_setstacksize(&size, size_t{32} << 20);
  pthread_t thread{};
  const bool started = pthread_create(&thread, &size, start, &call) == 0;
  pthread_attr_destroy(&size);
  if (!started) return work();
  pthread_join(thread, nullptr);
  if (call.failure) std::rethrow_exception(call.failure);
}

}  // namespace nim
