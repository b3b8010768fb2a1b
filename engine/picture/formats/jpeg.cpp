#include "engine/picture/decode.hpp"
#include "engine/picture/formats/readers.hpp"

#include <bit>
#include <cmath>
#include <cstdlib>
#include <system_error>
// In this order, after <cstdio>.
#include <jpeglib.h>

#include <jerror.h>

namespace igroteka {
namespace {

class JpegReader {
public:
    JpegReader(const Path& path, Intake& intake) : file_(open_to_read(path)), intake_(intake) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = escape;
        errors_.emit_message = note_warning;
        progress_.progress_monitor = watch_progress;
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    void read() {
        guarded([this] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_stdio_src(&jpeg_, file_.get());
            jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xffff);
            jpeg_save_markers(&jpeg_, JPEG_APP0 + 2, 0xffff);
            jpeg_read_header(&jpeg_, TRUE);
        });
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        if (!intake_.accept({jpeg_.image_width, jpeg_.image_height, orientation(),
                             inks ? Channels::inks : Channels::opaque, profile()}))
            return;
        jpeg_.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBX;
        jpeg_.scale_denom = 1U << std::min(3, static_cast<int>(-std::log2(intake_.least_scale())));
        guarded([this] { jpeg_start_decompress(&jpeg_); });
        if (ended_early_ && lacks_scans())
            throw cut_short();
        intake_.begin({static_cast<int>(jpeg_.output_width), static_cast<int>(jpeg_.output_height)});
        std::vector<std::uint8_t> row(std::size_t{4} * jpeg_.output_width);
        while (jpeg_.output_scanline < jpeg_.output_height) {
            guarded([this, start = row.data()]() mutable { jpeg_read_scanlines(&jpeg_, &start, 1); });
            // Only Adobe's files store inks the way round that the intake takes them.
            if (inks && !jpeg_.saw_Adobe_marker)
                std::transform(row.begin(), row.end(), row.begin(), std::bit_not<std::uint8_t>());
            intake_.add_row(row.data());
        }
    }

private:
    static JpegReader& reader_of(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }
    static void escape(j_common_ptr jpeg) { std::longjmp(reader_of(jpeg).escape_, 1); }

    /// The library only warns of missing data, and fills in grey. A missing end marker alone does no harm.
    static void note_warning(j_common_ptr jpeg, int /*level*/) {
        JpegReader& reader = reader_of(jpeg);
        const int code = jpeg->err->msg_code;
        reader.ended_early_ |= code == JWRN_JPEG_EOF;
        if (code == JWRN_HIT_MARKER || (code == JWRN_MUST_RESYNC && reader.ended_early_))
            escape(jpeg);
    }

    static void watch_progress(j_common_ptr jpeg) {
        // Real files have a dozen or so; thousands of tiny ones would take hours.
        constexpr int most_scans = 200;
        JpegReader& reader = reader_of(jpeg);
        // Once the picture is whole, whatever stands in the place of the end marker does not matter.
        if (reader.jpeg_.coef_bits && reader.jpeg_.input_iMCU_row >= reader.jpeg_.total_iMCU_rows &&
            !reader.lacks_scans())
            reader.jpeg_.unread_marker = JPEG_EOI;
        jpeg->err->msg_code = JERR_BAD_SCAN_SCRIPT;
        if (reader.intake_.cancel().requested() || reader.jpeg_.input_scan_number > most_scans)
            escape(jpeg);
    }

    template <class Call>
    void guarded(Call call) {
        if (returns(escape_, call))
            return;
        intake_.cancel().throw_if_requested();
        if (ended_early_)
            throw cut_short();
        if (errors_.msg_code == JERR_OUT_OF_MEMORY)
            throw std::bad_alloc();
        if (errors_.msg_code == JERR_BAD_PRECISION || errors_.msg_code == JERR_SOF_UNSUPPORTED)
            throw UnsupportedPicture("JPEG (12-bit or lossless)");
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
        throw damaged(message.data());
    }

    bool lacks_scans() const {
        for (int component = 0; jpeg_.coef_bits && component < jpeg_.num_components; ++component)
            if (std::count(jpeg_.coef_bits[component], jpeg_.coef_bits[component] + DCTSIZE2, 0) != DCTSIZE2)
                return true;
        return false;
    }

    int orientation() const {
        for (const auto* marker = jpeg_.marker_list; marker; marker = marker->next)
            if (const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
                data.starts_with("Exif"))
                return exif_orientation(data);
        return 1;
    }

    std::string profile() {
        JOCTET* bytes = nullptr;
        unsigned length = 0;
        guarded([&] { jpeg_read_icc_profile(&jpeg_, &bytes, &length); });
        const std::unique_ptr<JOCTET, void (*)(void*)> owned(bytes, std::free);
        return {bytes, bytes + length};
    }

    File file_;
    Intake& intake_;
    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
    bool ended_early_ = false;
};

class JpegWriter {
public:
    JpegWriter() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = [](j_common_ptr jpeg) {
            std::longjmp(static_cast<JpegWriter*>(jpeg->client_data)->escape_, 1);
        };
    }
    ~JpegWriter() {
        jpeg_destroy_compress(&jpeg_);
        std::free(bytes_);
    }
    JpegWriter(const JpegWriter&) = delete;
    JpegWriter& operator=(const JpegWriter&) = delete;

    std::string write(const Image& image) {
        if (returns(escape_, [&] { compress(image); }))
            return {bytes_, bytes_ + length_};
        // The library tells where its buffer has got to only at the end, so this one may be freed already.
        bytes_ = nullptr;
        throw std::system_error(std::make_error_code(std::errc::not_enough_memory));
    }

private:
    void compress(const Image& image) {
        constexpr int quality = 88;
        jpeg_create_compress(&jpeg_);
        jpeg_mem_dest(&jpeg_, &bytes_, &length_);
        jpeg_.image_width = image.width;
        jpeg_.image_height = image.height;
        jpeg_.input_components = 4;
        jpeg_.in_color_space = std::endian::native == std::endian::little ? JCS_EXT_BGRX : JCS_EXT_XRGB;
        jpeg_set_defaults(&jpeg_);
        jpeg_set_quality(&jpeg_, quality, TRUE);
        jpeg_start_compress(&jpeg_, TRUE);
        for (int y = 0; y < image.height; ++y) {
            // It only reads them.
            auto* row = reinterpret_cast<JSAMPLE*>(const_cast<std::uint32_t*>(image.row(y)));
            jpeg_write_scanlines(&jpeg_, &row, 1);
        }
        jpeg_finish_compress(&jpeg_);
    }

    jpeg_compress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    unsigned char* bytes_ = nullptr;
    unsigned long length_ = 0;
};

} // namespace

std::string encode_jpeg(const Image& image) {
    return JpegWriter().write(image);
}

void read_jpeg(const Path& path, Intake& intake) {
    JpegReader(path, intake).read();
}

} // namespace igroteka
