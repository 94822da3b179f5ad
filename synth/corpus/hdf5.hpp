#pragma once

#include <highfive/H5File.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/atomic_file.hpp"

/// Versioned, atomic and reproducible files on top of HighFive. HDF5 is not thread-safe: use it from one thread at a
/// time.
namespace scalescout::hdf5 {

using HighFive::DataSet;
using HighFive::DataType;

/// What a file holds, kept in the attributes "format" and "version".
struct Format {
    std::string_view name;
    std::int64_t version = 1;
};

/// Whether the file starts as HDF5 files do.
[[nodiscard]] bool has_signature(const std::filesystem::path& path);

/// Whether scalescout wrote the file in this format.
[[nodiscard]] bool has_format(const std::filesystem::path& path, Format format);

/// Writes a file that appears whole, on `commit`, or not at all. Names may hold groups, as in "runs/cost".
class Writer {
public:
    Writer(const std::filesystem::path& path, Format format);

    void set_text(const std::string& attribute, const std::string& text);
    void set_integer(const std::string& attribute, std::int64_t value);

    /// A compressed dataset; a matrix in row order if `columns` is given.
    template <class T>
    void write(const std::string& name, const std::vector<T>& values, std::size_t columns = 0) {
        write_raw(name, HighFive::create_datatype<T>(), values.data(), values.size(), columns);
    }
    void write_texts(const std::string& name, const std::vector<std::string>& texts);

    /// An empty dataset whose chunks of `chunk_rows` rows are shuffled and deflated.
    [[nodiscard]] DataSet create(const std::string& name, const DataType& type, std::vector<std::size_t> shape,
                                 hsize_t chunk_rows);
    /// Stores a chunk, from `pack_chunk`, of a dataset with one dimension.
    void write_chunk(const DataSet& dataset, hsize_t first_row, std::string_view packed);

    /// Datasets from `create` must be closed by now.
    void commit();

private:
    void write_raw(const std::string& name, const DataType& type, const void* values, std::size_t count,
                   std::size_t columns);
    /// Gives a failure of `action` the name of the file and a remedy.
    auto guarded(const auto& action) const;

    std::filesystem::path path_;
    formats::AtomicFile temporary_;
    std::optional<HighFive::File> file_;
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

    [[nodiscard]] bool has(const std::string& name) const { return file_->exist(name); }
    [[nodiscard]] std::vector<std::size_t> shape(const std::string& name) const;

    /// A whole dataset, in row order.
    template <class T>
    [[nodiscard]] std::vector<T> read(const std::string& name) const {
        const auto dataset = open(name);
        std::vector<T> values(size_in_memory(dataset, sizeof(T)));
        read_all(dataset, HighFive::create_datatype<T>(), values.data());
        return values;
    }
    [[nodiscard]] std::vector<std::string> read_texts(const std::string& name) const;

    /// Keeps its recent chunks in memory for as long as it is open.
    [[nodiscard]] DataSet open(const std::string& name) const;
    /// Rows of a dataset with one dimension.
    void read_rows(const DataSet& dataset, const DataType& type, hsize_t first, hsize_t count, void* rows) const;

    [[noreturn]] void damaged(std::string_view cause) const;

private:
    [[nodiscard]] std::size_t size_in_memory(const DataSet& dataset, std::size_t element_size) const;
    void read_all(const DataSet& dataset, const DataType& type, void* values) const;
    /// Reports a failure of `action` as damage.
    auto guarded(const auto& action) const;

    std::filesystem::path path_;
    std::optional<HighFive::File> file_;
};

/// Text of a fixed number of bytes, in UTF-8.
[[nodiscard]] DataType text_type(std::size_t size);

}  // namespace scalescout::hdf5
