#include "report/extrap/python_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace scalescout::report {
namespace {

std::string with_decimal_point(const std::string& number) {
    return number.find_first_not_of("-0123456789") == std::string::npos ? number + ".0" : number;
}

}  // namespace

std::string python_repr(double value) {
    return with_decimal_point(fmt::format("{}", value));
}

std::optional<PythonFormat> PythonFormat::parse(std::string_view text, bool for_number) {
    const auto take = [&](std::string_view allowed) {
        const char c = !text.empty() && allowed.find(text[0]) != std::string_view::npos ? text[0] : '\0';
        text.remove_prefix(c != 0 ? 1 : 0);
        return c;
    };
    const auto take_count = [&] {
        unsigned count = 0;
        text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), count).ptr - text.data());
        return static_cast<int>(std::min(count, 1000U));
    };
    const std::string_view aligns = for_number ? "<>^=" : "<>^";
    PythonFormat format;
    if (text.size() > 1 && aligns.find(text[1]) != std::string_view::npos) {
        format.fill_ = take(text.substr(0, 1));
    }
    format.align_ = take(aligns);
    format.sign_ = take(for_number ? "+- " : "");
    if (take("0") != 0) {
        format.fill_ = format.fill_ == ' ' ? '0' : format.fill_;
        format.align_ = format.align_ == 0 && for_number ? '=' : format.align_;
    }
    format.width_ = take_count();
    format.grouping_ = take(for_number ? ",_" : "");
    if (take(".") != 0) {
        format.precision_ = take_count();
    }
    format.type_ = take(for_number ? "eEfFgG%" : "s");
    return text.empty() ? std::optional{format} : std::nullopt;
}

std::string PythonFormat::digits_of(double size) const {
    const int precision = precision_.value_or(6);
    if (type_ == '%') {
        return fmt::format("{:.{}f}%", 100 * size, precision);
    }
    if (type_ != 0) {
        return fmt::format(fmt::runtime(std::string("{:.{}") + type_ + '}'), size, precision);
    }
    return precision_ ? with_decimal_point(fmt::format("{:.{}g}", size, precision)) : python_repr(size);
}

std::string PythonFormat::padded(const std::string& sign, const std::string& body, char usual_align) const {
    const auto missing = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, width_ - std::ssize(sign + body)));
    const char align = align_ != 0 ? align_ : usual_align;
    if (align == '=') {
        return sign + std::string(missing, fill_) + body;
    }
    const auto before = align == '>' ? missing : (align == '^' ? missing / 2 : 0);
    return std::string(before, fill_) + sign + body + std::string(missing - before, fill_);
}

std::string PythonFormat::operator()(double value) const {
    auto body = digits_of(std::abs(value));
    for (auto end = std::min(body.find_first_not_of("0123456789"), body.size()); grouping_ != 0 && end > 3; end -= 3) {
        body.insert(end - 3, 1, grouping_);
    }
    const char sign = value < 0 ? '-' : (sign_ == '-' ? '\0' : sign_);
    return padded(std::string(sign != 0 ? 1 : 0, sign), body, '>');
}

std::string PythonFormat::operator()(std::string_view text) const {
    return padded("", std::string(precision_ ? text.substr(0, *precision_) : text), '<');
}

}  // namespace scalescout::report
