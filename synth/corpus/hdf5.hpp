#pragma once

#include <hdf5.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "formats/files/atomic_file.hpp"

/// A thin layer over HDF5's C interface. HDF5 is not thread-safe: use it from one thread at a time.
namespace scalescout::hdf5 {

/// Owns an identifier of any kind.
class Handle {
public:
    explicit Handle(hid_t id = H5I_INVALID_HID) : id_(id) {}
    Handle(Handle&& other) noexcept : id_(other.release()) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle();

    operator hid_t() const { return id_; }
    hid_t release() { return std::exchange(id_, H5I_INVALID_HID); }

private:
    hid_t id_;
};

template <class T>
[[nodiscard]] hid_t type_of() {
    if constexpr (std::is_floating_point_v<T>) {
        return sizeof(T) == 4 ? H5T_NATIVE_FLOAT : H5T_NATIVE_DOUBLE;
    } else if constexpr (std::is_signed_v<T>) {
        static_assert(sizeof(T) >= 4);
        return sizeof(T) == 4 ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
    } else {
        static_assert(sizeof(T) != 2);
        return sizeof(T) == 1 ? H5T_NATIVE_UINT8 : sizeof(T) == 4 ? H5T_NATIVE_UINT32 : H5T_NATIVE_UINT64;
    }
}

/// What a file holds, kept in the attributes "format" and "version".
struct Format {
    std::string_view name;
    std::int64_t version = 1;
};

/// Whether the file starts as HDF5 files do.
[[nodiscard]] bool has_signature(const std::filesystem::path& path);

/// Writes a file that appears whole, on `commit`, or not at all. Names may hold groups, as in "runs/cost".
class Writer {
public:
    Writer(const std::filesystem::path& path, Format format);

    void set_text(const std::string& attribute, const std::string& text);
    void set_integer(const std::string& attribute, std::int64_t value);

    /// A compressed dataset; a matrix in row order if `columns` is given.
    template <class T>
    void write(const std::string& name, const std::vector<T>& values, std::size_t columns = 0) {
        write_raw(name, type_of<T>(), values.data(), values.size(), columns);
    }
    void write_texts(const std::string& name, const std::vector<std::string>& texts);

    /// An empty dataset whose chunks of `chunk_rows` rows are shuffled and deflated.
    [[nodiscard]] Handle create(const std::string& name, hid_t type, std::vector<hsize_t> shape, hsize_t chunk_rows);
    /// Stores a chunk, from `pack_chunk`, of a dataset with one dimension.
    void write_chunk(hid_t dataset, hsize_t first_row, std::string_view packed);

    /// Datasets from `create` must be closed by now.
    void commit();

private:
    void write_raw(const std::string& name, hid_t type, const void* values, std::size_t count, std::size_t columns);
    void set_raw(const std::string& attribute, hid_t type, const void* value);
    hid_t checked(hid_t result) const;

    std::filesystem::path path_;
    formats::AtomicFile temporary_;
    Handle file_;
};

/// Does what HDF5's filters would do to a whole chunk, but on any thread. The first `random_bytes` of each element
/// are known not to compress, and are stored as they are.
[[nodiscard]] std::string pack_chunk(std::span<const std::byte> chunk, std::size_t element_size,
                                     std::size_t random_bytes = 0);

/// Everything throws InputError, naming the file, if it is foreign, damaged or of a later version.
class Reader {
public:
    Reader(const std::filesystem::path& path, Format format);

    [[nodiscard]] std::int64_t version() const { return integer("version"); }
    [[nodiscard]] std::string text(const std::string& attribute) const;
    [[nodiscard]] std::int64_t integer(const std::string& attribute) const;

    [[nodiscard]] bool has(const std::string& name) const;
    [[nodiscard]] std::vector<hsize_t> shape(const std::string& name) const;

    /// A whole dataset, in row order.
    template <class T>
    [[nodiscard]] std::vector<T> read(const std::string& name) const {
        const auto dataset = open(name);
        std::vector<T> values(size_in_memory(dataset, sizeof(T)));
        read_all(dataset, type_of<T>(), values.data());
        return values;
    }
    [[nodiscard]] std::vector<std::string> read_texts(const std::string& name) const;

    /// Keeps its recent chunks in memory for as long as it is open.
    [[nodiscard]] Handle open(const std::string& name) const;
    /// Rows of a dataset with one dimension.
    void read_rows(hid_t dataset, hid_t type, hsize_t first, hsize_t count, void* rows) const;

    [[noreturn]] void damaged(std::string_view cause) const;

private:
    [[nodiscard]] std::size_t size_in_memory(hid_t dataset, std::size_t element_size) const;
    void read_all(hid_t dataset, hid_t type, void* values) const;
    [[nodiscard]] Handle open_attribute(const std::string& attribute) const;
    hid_t checked(hid_t result) const;

    std::filesystem::path path_;
    Handle file_;
};

/// Text of a fixed number of bytes, in UTF-8.
[[nodiscard]] Handle text_type(std::size_t size);

}  // namespace scalescout::hdf5
