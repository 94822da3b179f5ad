from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

# point, value, run, line
Sample: TypeAlias = tuple[int, float, int, int]
# region, metric, unit, categories, samples
Series: TypeAlias = tuple[str, str, str, list[tuple[str, str]], list[Sample]]
# point, run, marks (progress, value)
Course: TypeAlias = tuple[int, int, list[tuple[float, float]]]
# point, status, round, elapsed, cost
Run: TypeAlias = tuple[int, int, int | None, float | None, float | None]
# coefficient, factors (parameter, power, log power, base), the text of a user's term
Term: TypeAlias = tuple[float, list[tuple[str, float, int, float]], str | None]

version: str
no_run: int

def is_switch(option: str, /) -> bool: ...
def use_one_thread() -> None: ...

class InputError(ValueError): ...

class Measurements:
    parameters: list[str]
    points: list[list[float]]
    runs: list[Run]
    series_count: int
    run_categories: list[list[tuple[str, str]]]
    def series(self, index: int, /) -> Series: ...
    def courses(self, series: int, /) -> list[Course]: ...
    def add_courses(self, series: int, courses: Sequence[Course], /) -> None: ...

def measurements(
    parameters: Sequence[str], points: Sequence[Sequence[float]], series: Sequence[Series], runs: Sequence[Run], /
) -> Measurements: ...

class Arguments:
    operands: list[str]
    options: dict[str, list[str]]
    points: list[list[float]]
    inputs: list[Input]

def reading_options() -> list[str]: ...
def read(arguments: Arguments, /) -> tuple[Measurements, list[str]]: ...

class Model:
    region: str
    metric: str
    unit: str
    categories: list[tuple[str, str]]
    parameters: list[str]
    error: str
    noise: float
    fit_error: float
    higher_is_better: bool
    def formula(self) -> str: ...
    def latex(self) -> str: ...
    def regimes(self) -> list[tuple[str, float, list[Term]]]: ...
    def alternatives(self) -> list[tuple[str, float]]: ...
    def diagnose(self, targets: list[list[float]], /) -> list[tuple[str, str]]: ...
    def predict(self, points: NDArray[np.float64], level: float, results: NDArray[np.float64], /) -> None: ...

class Fitting:
    measurements: Measurements

def set_directions(data: Measurements, higher: Sequence[str], lower: Sequence[str], /) -> None: ...
def fitting(
    data: Measurements,
    terms: Sequence[str],
    changes: Sequence[tuple[int, float]],
    priors: Sequence[tuple[Fitting, list[int]]],
    assumptions: Sequence[str],
    /,
) -> Fitting: ...
def saved_text(fitting: Fitting, models: list[Model], /) -> str: ...
def save(path: str, fitting: Fitting, models: list[Model], /) -> None: ...
def load(path: str, /) -> tuple[Fitting, list[Model], list[str]]: ...
def load_text(text: str, /) -> tuple[Fitting, list[Model], list[str]]: ...
def check_output(path: str, force: bool, /) -> None: ...

class Document:
    warnings: list[str]
    passed: bool
    def render(self, format: str, /) -> str: ...
    def write_figure(self, arguments: Arguments, /) -> None: ...

class Input:
    def __init__(self, fitting: Fitting, models: list[Model] | None, /) -> None: ...
    def only(self, series: list[int], /) -> Input: ...
    def models(self) -> list[Model]: ...

def answer(question: str, arguments: Arguments, /) -> Document: ...

class Study:
    parameters: list[str]
    values: list[list[float]]
    targets: list[list[float]]
    candidates: list[tuple[list[float], float]]
    budget: float | None
    metric: str
    max_repetitions: int | None
    max_runs: int | None
    variant: list[tuple[str, str]]

class StudyFile:
    variants: list[Study]
    def tables(self) -> dict[str, object]: ...
    def align(self, log: Measurements, /) -> Measurements: ...
    def category_columns(self) -> list[str]: ...
    def fitting(self, log: Measurements, /) -> Fitting: ...
    def plan(
        self, log: Measurements, strategy: str, policy: str, rounds_left: int, seed: int, precision: float | None, /
    ) -> tuple[list[tuple[list[float], list[tuple[str, str]], float | None, str, float | None]], str, list[str]]: ...
    def metric_in(self, log: Measurements, /) -> str: ...
    def allowance(
        self, log: Measurements, point: list[float], variant: list[tuple[str, str]], /
    ) -> tuple[float, float]: ...
    def spent(self, log: Measurements, /) -> float: ...

def read_study(path: str, /) -> StudyFile: ...
def study_from(tables: dict[str, object], /) -> StudyFile: ...
def keep_study(folder: str, tables: dict[str, object], /) -> StudyFile: ...
def save_log(path: str, log: Measurements, /) -> None: ...
def strategy_names() -> list[str]: ...
def check_strategy(name: str, policy: str, /) -> None: ...

class Application:
    study: Study
    cores_rule: str
    family: str
    formula: str
    grid_cost: float
    truth: Callable[[list[float]], float]
    measure: Callable[[int, int], float]

def draw_application(
    preset: str, parameters: int | None, noise: float | None, seed: int, index: int, /
) -> Application: ...

class BenchEntry:
    def __init__(self, name: str, kind: str, policy: str, respond: Callable[[str], str] | None, /) -> None: ...

class BenchResult:
    summary: Document
    trials: Callable[[int], Document]
    save: Callable[[str], None]

def benchmark(
    arguments: Arguments, entries: list[BenchEntry], scenario: dict[str, object] | None, /
) -> BenchResult: ...
