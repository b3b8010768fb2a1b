#include "engine/platform/web/page.hpp"

#include <emscripten/bind.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

#include <future>

namespace igroteka::web {
namespace {

struct Question {
    const std::function<void(const val&)>& take;
    std::promise<void> answered = {};
};

void settle(std::uintptr_t address, const val& value, const std::string& error) {
    const std::unique_ptr<Question> question(reinterpret_cast<Question*>(address));
    try {
        if (!error.empty())
            throw Refusal(error);
        if (question->take)
            question->take(value);
        question->answered.set_value();
    } catch (...) {
        question->answered.set_exception(std::current_exception());
    }
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("settle", &settle);
}

} // namespace

val host() {
    return val::module_property("host");
}

val view_of(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

bool is_page_thread() {
    return emscripten_is_main_runtime_thread() != 0;
}

void post_to_page(std::function<void()> task) {
    // Not the system's queue, whose tasks also run whenever the page's thread waits for a mutex.
    static emscripten::ProxyingQueue queue;
    queue.proxyAsync(emscripten_main_runtime_thread_id(), std::move(task));
}

void await_page(const std::function<val()>& ask, const std::function<void(const val&)>& take) {
    if (is_page_thread())
        throw std::logic_error("the page's thread would wait for itself");
    auto* question = new Question{take};
    std::future<void> answer = question->answered.get_future();
    post_to_page([&ask, question] { host().call<void>("await", ask(), reinterpret_cast<std::uintptr_t>(question)); });
    answer.get();
}

} // namespace igroteka::web
