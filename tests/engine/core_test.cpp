#include "engine/core/encoding.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/job.hpp"
#include "engine/core/ticks.hpp"
#include "engine/core/utf8.hpp"
#include "engine/core/workers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"
#include <algorithm>

namespace igroteka::test {

namespace {

struct Sample {
    std::uint8_t small = 0;
    std::uint64_t large = 0;
    std::optional<Cell> place;
    std::vector<int> list;

    static void fields(auto& self, auto&& field) {
        field("small", self.small);
        field("large", self.large);
        field("place", self.place);
        field("list", self.list);
    }
};

std::string refusal_of(std::string_view json) {
    return refusal([&] {
        Sample sample;
        decode(parse_json(json), sample);
    });
}

} // namespace

TEST_CASE("The generator is SplitMix64 on every platform") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}

TEST_CASE("Any 240 ticks in a row make exactly a second") {
    for (const Tick first : {0, 1, 239, 100'001}) {
        int microseconds = 0;
        for (Tick tick = first; tick < first + ticks_per_second; ++tick)
            microseconds += microseconds_in_tick(tick);
        CHECK(microseconds == 1'000'000);
    }
}

TEST_CASE("Fields go to JSON and back") {
    const std::string text = R"({"large":"18446744073709551615","list":[-1,2],"place":[3,4],"small":255})";
    Sample sample;
    decode(parse_json(text), sample);
    CHECK(sample.large == UINT64_MAX);
    CHECK(print_json(encode(sample)) == text);
}

TEST_CASE("A wrong field is named") {
    CHECK(refusal_of(R"({"small": 256})") == "'small': the number is out of range");
    CHECK(refusal_of(R"({"list": [18446744073709551615]})") == "'list': the number is out of range");
    CHECK(refusal_of(R"({"small": 1.5})") == "'small': expected a whole number");
    CHECK(refusal_of(R"({"place": [1]})") == "'place': expected [x, y]");
    CHECK(refusal_of("[]") == "expected an object");
    CHECK(refusal_of(R"({"small": 1)") == "the JSON is cut short");
    CHECK(mentions(refusal_of(std::string(100'000, '[')), "nested"));
}

TEST_CASE("Text is decoded by its byte-order mark") {
    using namespace std::string_literals;
    CHECK(decode_text("\xef\xbb\xbf{}") == "{}");
    CHECK(decode_text("\xff\xfe{\0\x4f\x04\x3d\xd8\x00\xde"s) == "{я😀");
    CHECK(decode_text("\xfe\xff\0{\x04\x4f"s) == "{я");
}

TEST_CASE("Text of unknown origin is read in the encoding that it declares, or else that its words show") {
    const auto declared = [](const std::string& encoding, const std::string& bytes) {
        const std::string declaration = "<?xml version='1.0' encoding = '" + encoding + "'?>";
        return decode_any_text(declaration + bytes).substr(declaration.size());
    };
    CHECK(declared("windows-1250", "T\xec\x9ek\xe1") == "Těžká");
    CHECK(declared("ISO-8859-2", "T\xec\xbek\xe1") == "Těžká");
    CHECK(declared("koi8-r", "\xb3\xd6") == "Ёж");
    CHECK(declared("Shift_JIS", "\x91\x71\x8c\xc9\x87\x40") == "倉庫①");
    CHECK(declared("EUC-JP", "\xc1\xd2\xb8\xcb") == "倉庫");
    CHECK(declared("ISO-8859-1", "it\x92s") == "it’s");
    CHECK(declared("windows-1250", "Těžká") == "Těžká");
    CHECK(declared("utf-8", "Fran\xe7ois") == "François");
    CHECK(declared("none-such", "Fran\xe7ois") == "François");

    CHECK(decode_any_text("P\370\355li\232 \236lu\235ou\350k\375 k\371\362") == "Příliš žluťoučký kůň");
    CHECK(decode_any_text("\202\315\202\266\202\337\202\304\202\314\221q\214\311\224\324") == "はじめての倉庫番");
    CHECK(decode_any_text("\360\305\322\327\331\312 \325\322\317\327\305\316\330") == "Первый уровень");
    CHECK(decode_any_text("\217\245\340\242\353\251 \343\340\256\242\245\255\354") == "Первый уровень");
    CHECK(decode_any_text("\307\354\345\351\352\340") == "Змейка");
    CHECK(decode_any_text("\313\300\301\310\320\310\315\322") == "ЛАБИРИНТ");
    CHECK(decode_any_text("\337\354\340") == "Яма");
    CHECK(decode_any_text("\262\343\360\350") == "Ігри");
    CHECK(decode_any_text("\313\270\343\352\340\377\040\361\372\270\354\352\340") == "Лёгкая съёмка");
    CHECK(decode_any_text("Se\361or") == "Señor");
    CHECK(decode_any_text("Citt\340") == "Città");
    CHECK(decode_any_text("It\222s easy") == "It’s easy");
}

TEST_CASE("A byte that begins no character is one unreadable character") {
    CHECK(printable("a\xc0\x80\xed\xa0\x80я😀\xd1", 99) == "a\ufffd\ufffd\ufffd\ufffd\ufffdя😀\ufffd");
    CHECK(is_utf8(decode_any_text("Первый уровень, второй уровень\xd1")));
    CHECK(mentions(decode_any_text("Первый уровень, второй уровень\xd1"), "второй"));
    CHECK(std::string(first_bytes("aя😀", 6)) == "aя");
}

TEST_CASE("Quoted input is one short line of whole letters") {
    CHECK(in_quotes("a\nb") == "'a b'");
    CHECK(in_quotes(std::string(59, 'a') + "яя") == "'" + std::string(59, 'a') + "...'");
}

TEST_CASE("Writing a file keeps the one before and leaves no temporary") {
    const TempFolder folder;
    const Path file = folder / "партия.json";
    for (const char* content : {"one", "two", "three"})
        write_file(file, content, Backup::keep);
    CHECK(content_of(file) == "three");
    CHECK(content_of(backup_of(file)) == "two");
    CHECK(folder.files(".writing").empty());
}

TEST_CASE("A failed write leaves the file as it was") {
    const TempFolder folder;
    write_file(folder / "a", "good", Backup::keep);
    std::filesystem::create_directories(folder / "a.writing/in the way");
    CHECK_THROWS_AS(write_file(folder / "a", "new", Backup::keep), std::system_error);
    CHECK(content_of(folder / "a") == "good");
}

TEST_CASE("Reading refuses what is missing, a folder or too large") {
    const TempFolder folder;
    overwrite(folder / "big", std::string((1U << 20U) + 1, ' '));
    CHECK(mentions(refusal([&] { read_file(folder / "big", 1); }), "limit of 1 MiB"));
    CHECK(mentions(refusal([&] { read_file(folder / "none", 1); }), "cannot be read"));
    CHECK(mentions(refusal([&] { read_file(folder.path(), 1); }), "cannot be read"));
}

TEST_CASE("A worker finishes its jobs in order before it ends") {
    std::vector<int> done;
    {
        WorkQueue worker;
        CHECK_THROWS_AS(worker.submit([] { throw BadInput("no"); }).get(), BadInput);
        for (int job = 0; job < 3; ++job)
            worker.submit([&done, job] { done.push_back(job); });
        worker.wait_until_empty();
    }
    CHECK(done == std::vector{0, 1, 2});
}

TEST_CASE("Dropping a job does not wait for its work") {
    std::promise<void> may_end;
    std::atomic<bool> ended = false;
    {
        Job<bool> job;
        job.start([&ended, go = may_end.get_future().share()](const Cancel& /*cancel*/) {
            go.wait();
            return ended = true;
        });
    }
    CHECK_FALSE(ended);
    may_end.set_value();
    workers().wait_until_idle();
    CHECK(ended);
}

TEST_CASE("A parallel loop visits each index once, and passes on an exception") {
    std::vector<std::atomic<int>> visits(500);
    in_parallel(500, 4, [&](int index) { ++visits[index]; });
    CHECK(std::all_of(visits.begin(), visits.end(), [](const std::atomic<int>& count) { return count == 1; }));
    CHECK_THROWS_AS(in_parallel(500, 4, [](int index) { require(index != 77, "no"); }), BadInput);
}

} // namespace igroteka::test
