#pragma once

#include <scalescout/measurements.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::runner {

/// Where a value is put, which decides what it may hold and still be sure to stay text.
enum class Destination {
    /// An argument, a variable or a file's name of its own: anything.
    whole,
    /// A file in a language that is not known: no quotes, brackets or other marks that one may have for syntax.
    file,
    /// What may be a program's source: no spaces either.
    code
};

/// Replaces each `{name}` by its value and `{env.NAME}` by that variable. `{{name}}` gives `{name}`; `${name}` and
/// other braces stay. Throws InputError on an unknown name, and on a value that the destination could take for syntax,
/// unless it is asked for as `{name:raw}`.
[[nodiscard]] std::string fill(std::string_view text, const Labels& values,
                               Destination destination = Destination::whole);

/// The same, but a variable is only referred to: see variables.hpp.
[[nodiscard]] std::string fill_to_keep(std::string_view text, const Labels& values,
                                       Destination destination = Destination::whole);

/// `fill_to_keep` word by word, so a value never becomes two arguments. Any word that has spaces or syntax of its own
/// around a value is taken for code, whichever program reads it.
[[nodiscard]] std::vector<std::string> fill_command(std::span<const std::string> words, const Labels& values);

}  // namespace scalescout::runner
