#pragma once

// The way to the page's script: page/host.js has all that is called here.

#include <emscripten/val.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace igroteka::web {

using emscripten::val;

/// Only on the page's thread, like every `val`.
val host();
/// Good until the call that it is passed to returns.
val view_of(std::string_view bytes);

/// A promise was rejected. what() is the error's name, such as "QuotaExceededError".
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

bool is_page_thread();
/// Does not wait.
void post_to_page(std::function<void()> task);
/// Holds a worker until the promise that `ask` returns has settled, and `take` has had its value. Both run on the
/// page's thread. Throws Refusal, or what `take` throws.
void await_page(const std::function<val()>& ask, const std::function<void(const val&)>& take = {});

} // namespace igroteka::web
