"""Formulas as SymPy expressions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core import Term


def to_sympy(terms: Sequence[Term], parameters: Sequence[str]) -> Any:
    import sympy

    total = sympy.Integer(0)
    for coefficient, factors, user_text in terms:
        product = sympy.Float(coefficient) * (_parse(user_text, parameters) if user_text else 1)
        for name, power, log_power, base in factors:
            x = sympy.Symbol(name)
            exponent = Fraction(power).limit_denominator(1000)
            product *= x ** sympy.Rational(exponent.numerator, exponent.denominator) * sympy.log(x, 2) ** log_power
            product *= 1 if base == 1 else sympy.Float(base) ** x
        total += product
    return total


def piecewise(regimes: Sequence[tuple[str, float, Sequence[Term]]], parameters: Sequence[str]) -> Any:
    """Each regime is its parameter, its last value and its terms. The last one has no end."""
    import sympy

    pieces = [(to_sympy(terms, parameters), sympy.Symbol(name) <= last) for name, last, terms in regimes[:-1]]
    return sympy.Piecewise(*pieces, (to_sympy(regimes[-1][2], parameters), True))


def _parse(text: str, parameters: Sequence[str]) -> Any:
    """`text` has passed the engine's own grammar, so it holds nothing but arithmetic."""
    import sympy

    # One comparison in parentheses, as a knee has, is a step.
    text = re.sub(r"\(((?:`[^`]*`|[^()<>=&|`])+[<>]=?[^()<>=&|]+)\)", r"Piecewise((1, \1), (0, True))", text)
    if re.search(r"&&|\|\||[=!]=|\b(and|or|not)\b", text) or len(re.findall("[<>]", text)) > text.count("Piecewise"):
        raise ValueError(f'the term "{text}" holds a condition, which has no SymPy form here')
    names = {
        "log2": lambda x: sympy.log(x, 2),
        "log10": lambda x: sympy.log(x, 10),
        "ceil": sympy.ceiling,
        "round": lambda x: sympy.floor(x + sympy.S.Half),
        "min": sympy.Min,
        "max": sympy.Max,
        **{f"parameter_{i}": sympy.Symbol(name) for i, name in enumerate(parameters)},
    }
    # A parameter may be called "lambda" or "N", which mean something else to SymPy's parser.
    aliases = {name: f"parameter_{i}" for i, name in enumerate(parameters)}
    plain = re.sub(r"`[^`]*`|(?<![\w.])[^\W\d]\w*", lambda word: aliases.get(word[0].strip("`"), word[0]), text)
    return sympy.sympify(plain, locals=names)
