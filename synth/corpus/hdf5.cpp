#include "synth/corpus/hdf5.hpp"

#include <H5FDsec2.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <zlib.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>

namespace scalescout::hdf5 {
namespace {

constexpr std::size_t chunk_bytes = 1 << 20;
constexpr std::size_t largest_in_memory = std::size_t{1} << 32U;
/// Deflate cannot shrink data further than this, so a dataset that claims more is not all there.
constexpr std::size_t best_compression = 1100;

void prepare_library() {
    // At exit, HDF5 would try again to close a file that a full disk kept it from closing, and crash.
    H5dont_atexit();
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

std::string cause_of(const HighFive::Exception& error) {
    const auto* innermost = &error;
    while (innermost->nextException() != nullptr) {
        innermost = innermost->nextException();
    }
    return innermost->what();
}

/// Many cluster file systems have no locks, and files here are never changed in place.
struct WithoutLocks {
    static void apply(hid_t access) {
        H5Pset_fapl_sec2(access);
        H5Pset_file_locking(access, false, true);
    }
};

/// Without times, the same content gives the same bytes.
struct WithoutTimes {
    static void apply(hid_t creation) { H5Pset_obj_track_times(creation, false); }
};

template <class List>
List list_of(const auto&... properties) {
    List list;
    (list.add(properties), ...);
    return list;
}

std::string up_to_nul(std::string_view text) {
    return std::string(text.substr(0, text.find('\0')));
}

/// Frees the memory in which the library returned a text of variable length.
std::string take_text(char* start) {
    std::string text = start != nullptr ? start : "";
    H5free_memory(start);
    return text;
}

}  // namespace

DataType text_type(std::size_t size) {
    return HighFive::FixedLengthStringType(size, HighFive::StringPadding::NullPadded, HighFive::CharacterSet::Utf8);
}

bool has_signature(const std::filesystem::path& path) {
    std::string start(8, '\0');
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) &&
           std::ifstream(path, std::ios::binary).read(start.data(), 8) && start == "\x89HDF\r\n\x1a\n";
}

std::string pack_chunk(std::span<const std::byte> chunk, std::size_t element_size, std::size_t random_bytes) {
    const std::size_t count = chunk.size() / element_size;
    std::vector<Bytef> planes(chunk.size());
    for (std::size_t byte = 0; byte < element_size; ++byte) {
        for (std::size_t element = 0; element < count; ++element) {
            planes[(byte * count) + element] = static_cast<Bytef>(chunk[(element * element_size) + byte]);
        }
    }
    std::string packed(compressBound(chunk.size()) + 1024, '\0');
    z_stream stream{};
    if (deflateInit(&stream, Z_NO_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    stream.next_in = planes.data();
    stream.avail_in = static_cast<uInt>(random_bytes * count);
    deflate(&stream, Z_BLOCK);
    // Shuffled bytes repeat in runs, if at all, so a search for longer matches would only cost time.
    deflateParams(&stream, Z_BEST_SPEED, Z_RLE);
    stream.avail_in += static_cast<uInt>((element_size - random_bytes) * count);
    const int status = deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    if (status != Z_STREAM_END) {
        throw std::runtime_error("cannot compress a chunk");
    }
    return packed;
}

auto Writer::guarded(const auto& action) const try {
    errno = 0;
    return action();
} catch (const HighFive::Exception& error) {
    const int code = errno;
    const bool full = code == ENOSPC || code == EDQUOT || code == EFBIG;
    throw std::runtime_error(fmt::format("cannot write {}: {}. Nothing was changed{}", path_.string(),
                                         full ? std::generic_category().message(code) : cause_of(error),
                                         full ? ". Make room, or choose another folder" : ""));
}

Writer::Writer(const std::filesystem::path& path, Format format) : path_(path), temporary_(path) {
    prepare_library();
    // A limit on the size of files is then an error like a full disk, and not a kill.
    std::signal(SIGXFSZ, SIG_IGN);
    guarded([&] {
        file_.emplace(temporary_.path().string(), HighFive::File::Truncate,
                      list_of<HighFive::FileCreateProps>(WithoutTimes{}),
                      list_of<HighFive::FileAccessProps>(WithoutLocks{}));
    });
    set_text("format", std::string(format.name));
    set_integer("version", format.version);
}

void Writer::set_text(const std::string& attribute, const std::string& text) {
    guarded([&] { file_->createAttribute(attribute, text); });
}

void Writer::set_integer(const std::string& attribute, std::int64_t value) {
    guarded([&] { file_->createAttribute(attribute, value); });
}

DataSet Writer::create(const std::string& name, const DataType& type, std::vector<std::size_t> shape,
                       hsize_t chunk_rows) {
    return guarded([&] {
        for (auto slash = name.find('/', 1); slash != std::string::npos; slash = name.find('/', slash + 1)) {
            if (const auto group = name.substr(0, slash); !file_->exist(group)) {
                file_->createGroup(group, list_of<HighFive::GroupCreateProps>(WithoutTimes{}));
            }
        }
        auto layout = list_of<HighFive::DataSetCreateProps>(WithoutTimes{});
        if (std::vector<hsize_t> chunk(shape.begin(), shape.end()); chunk.front() > 0) {
            chunk.front() = std::min(chunk.front(), chunk_rows);
            layout = list_of<HighFive::DataSetCreateProps>(WithoutTimes{}, HighFive::Chunking(chunk),
                                                           HighFive::Shuffle(), HighFive::Deflate(1));
        }
        return file_->createDataSet(name, HighFive::DataSpace(shape), type, layout);
    });
}

void Writer::write_chunk(const DataSet& dataset, hsize_t first_row, std::string_view packed) {
    guarded([&] {
        if (H5Dwrite_chunk(dataset.getId(), H5P_DEFAULT, 0, &first_row, packed.size(), packed.data()) < 0) {
            throw HighFive::DataSetException("a chunk was refused");
        }
    });
    // This sets the disk to work now. Otherwise every thread would sit idle while `commit` flushes the whole file.
    if (void* descriptor = nullptr; H5Fget_vfd_handle(file_->getId(), H5P_DEFAULT, &descriptor) >= 0) {
        posix_fadvise(*static_cast<int*>(descriptor), 0, 0, POSIX_FADV_DONTNEED);
    }
}

void Writer::write_raw(const std::string& name, const DataType& type, const void* values, std::size_t count,
                       std::size_t columns) {
    const std::size_t width = std::max<std::size_t>(columns, 1);
    std::vector<std::size_t> shape{count / width, columns};
    shape.resize(columns > 0 ? 2 : 1);
    auto dataset = create(name, type, shape, 1 + (chunk_bytes / (width * type.getSize())));
    guarded([&] {
        if (count > 0) {
            dataset.write_raw(static_cast<const char*>(values), type);
        }
        file_->flush();  // HighFive would pass over a failure when it closes the dataset
    });
}

void Writer::write_texts(const std::string& name, const std::vector<std::string>& texts) {
    std::size_t width = 1;
    for (const auto& text : texts) {
        width = std::max(width, text.size());
    }
    std::string padded(width * texts.size(), '\0');
    for (std::size_t index = 0; index < texts.size(); ++index) {
        texts[index].copy(&padded[index * width], width);
    }
    write_raw(name, text_type(width), padded.data(), texts.size(), 0);
}

void Writer::commit() {
    guarded([&] { file_->flush(); });
    file_.reset();
    temporary_.commit();
}

auto Reader::guarded(const auto& action) const try { return action(); } catch (const HighFive::Exception& error) {
    damaged(cause_of(error));
}

Reader::Reader(const std::filesystem::path& path, Format format) : path_(path) {
    prepare_library();
    if (!std::ifstream(path)) {
        throw InputError(
            fmt::format("cannot read {}: {}. Check the name", path.string(), std::generic_category().message(errno)));
    }
    if (!has_signature(path)) {
        throw InputError(fmt::format("{} is not an HDF5 file. Name a {} file", path.string(), format.name));
    }
    const auto found = guarded([&] {
        file_.emplace(path.string(), HighFive::File::ReadOnly, list_of<HighFive::FileAccessProps>(WithoutLocks{}));
        return file_->hasAttribute("format") ? text("format") : "";
    });
    if (found != format.name) {
        throw InputError(fmt::format("{} is an HDF5 file of {}. Name a {} file", path.string(),
                                     found.starts_with("scalescout") ? "the kind " + found : "another program",
                                     format.name));
    }
    if (version() < 1 || version() > format.version) {
        throw InputError(fmt::format("{} has version {} of its format, and this program reads up to {}. Upgrade it",
                                     path.string(), version(), format.version));
    }
}

bool has_format(const std::filesystem::path& path, Format format) {
    try {
        return std::filesystem::is_regular_file(path) && Reader(path, format).version() > 0;
    } catch (const InputError&) {
        return false;
    }
}

void Reader::damaged(std::string_view cause) const {
    throw InputError(fmt::format("{} is damaged or incomplete ({}). Copy or write it again", path_.string(), cause));
}

std::string Reader::text(const std::string& attribute) const {
    return guarded([&] {
        const auto stored = file_->getAttribute(attribute);
        const auto type = stored.getDataType();
        if (!type.isVariableStr() || stored.getSpace().getElementCount() != 1) {
            return type.isFixedLenStr() ? up_to_nul(stored.read<std::string>()) : "";
        }
        // HighFive misreads text of variable length that is marked as padded, as that of stored files may be.
        char* start = nullptr;
        stored.read_raw(&start, type);
        return take_text(start);
    });
}

std::int64_t Reader::integer(const std::string& attribute) const {
    return guarded([&] { return file_->getAttribute(attribute).read<std::int64_t>(); });
}

DataSet Reader::open(const std::string& name) const {
    return guarded([&] {
        return file_->getDataSet(name,
                                 list_of<HighFive::DataSetAccessProps>(HighFive::Caching(521, 16 * chunk_bytes, 0)));
    });
}

std::vector<std::size_t> Reader::shape(const std::string& name) const {
    return guarded([&] { return open(name).getDimensions(); });
}

std::size_t Reader::size_in_memory(const DataSet& dataset, std::size_t element_size) const {
    const auto count = guarded([&] { return dataset.getElementCount(); });
    if (count > best_compression * H5Dget_storage_size(dataset.getId())) {
        damaged("a dataset is larger than what is stored of it");
    }
    if (count > largest_in_memory / element_size) {
        throw InputError(fmt::format("{} holds a dataset of more than 4 GiB. Split the file", path_.string()));
    }
    return count;
}

void Reader::read_all(const DataSet& dataset, const DataType& type, void* values) const {
    if (size_in_memory(dataset, 1) > 0) {
        guarded([&] { dataset.read_raw(static_cast<char*>(values), type); });
    }
}

std::vector<std::string> Reader::read_texts(const std::string& name) const {
    const auto dataset = open(name);
    const auto type = guarded([&] { return dataset.getDataType(); });
    // h5py writes text of variable length, and an empty list as numbers.
    if (type.isVariableStr()) {
        std::vector<char*> starts(size_in_memory(dataset, sizeof(char*)));
        read_all(dataset, type, static_cast<void*>(starts.data()));
        std::vector<std::string> texts(starts.size());
        std::ranges::transform(starts, texts.begin(), take_text);
        return texts;
    }
    if (!type.isFixedLenStr() && size_in_memory(dataset, 1) > 0) {
        damaged(fmt::format("\"{}\" is not text", name));
    }
    const std::size_t width = type.getSize();
    std::vector<std::string> texts(size_in_memory(dataset, width));
    std::string padded(width * texts.size(), '\0');
    read_all(dataset, type, padded.data());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        texts[index] = up_to_nul({&padded[index * width], width});
    }
    return texts;
}

void Reader::read_rows(const DataSet& dataset, const DataType& type, hsize_t first, hsize_t count, void* rows) const {
    using Extent = std::vector<std::size_t>;
    guarded([&] { dataset.select(Extent{first}, Extent{count}).read_raw(static_cast<char*>(rows), type); });
}

}  // namespace scalescout::hdf5
