from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

# point, value, run, line
Sample: TypeAlias = tuple[int, float, int, int]
# region, metric, unit, categories, samples
Series: TypeAlias = tuple[str, str, str, list[tuple[str, str]], list[Sample]]
# point, status, round, elapsed, cost
Run: TypeAlias = tuple[int, int, int | None, float | None, float | None]
# coefficient, factors (parameter, power, log power, base), the text of a user's term
Term: TypeAlias = tuple[float, list[tuple[str, float, int, float]], str | None]

version: str
no_run: int

def use_one_thread() -> None: ...

class InputError(ValueError): ...

class Measurements:
    parameters: list[str]
    points: list[list[float]]
    runs: list[Run]
    series_count: int
    run_categories: list[list[tuple[str, str]]]
    def series(self, index: int, /) -> Series: ...

def measurements(
    parameters: Sequence[str], points: Sequence[Sequence[float]], series: Sequence[Series], runs: Sequence[Run], /
) -> Measurements: ...

class ReadOptions:
    exclusive: bool
    extract: list[str]
    extract_name: str
    keep_failed: bool
    encoding: str
    load_balance: bool
    known_parameters: list[str]

def read_options(
    parameters: list[str],
    metrics: list[str],
    categories: list[str],
    where: list[str],
    decimal: str,
    scaling: str,
    inclusive: bool,
    /,
) -> ReadOptions: ...
def read(paths: list[str], options: ReadOptions, /) -> tuple[Measurements, list[str]]: ...
def culprits(
    data: Measurements,
    along: int,
    target: list[float],
    weak: bool,
    scaling: str,
    metric: str,
    least_share: float,
    most: int | None,
    level: float,
    /,
) -> Document: ...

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
def fit(fitting: Fitting, /) -> list[Model]: ...
def saved_text(fitting: Fitting, models: list[Model], /) -> str: ...
def save(path: str, fitting: Fitting, models: list[Model], /) -> None: ...
def load(path: str, /) -> tuple[Fitting, list[Model], list[str]]: ...
def load_text(text: str, /) -> tuple[Fitting, list[Model], list[str]]: ...
def write_report(
    path: str, title: str, data: Measurements, models: list[Model], targets: list[list[float]], level: float, /
) -> None: ...
def check_output(path: str, force: bool, /) -> None: ...

class Document:
    warnings: list[str]
    passed: bool
    def render(self, format: str, /) -> str: ...
    def write_figure(self, path: str, axes: str, /) -> None: ...

class Selection:
    def __init__(self, fitting: Fitting, models: list[Model], indices: list[int], /) -> None: ...
    def speedup(
        self,
        along: str,
        weak: bool,
        at: list[list[float]],
        cores: str,
        efficiency: float,
        runs: float | None,
        total: bool,
        top: int | None,
        level: float,
        panels: list[str],
        /,
    ) -> Document: ...
    def ask(
        self,
        fastest: str | None,
        largest: str | None,
        smallest: str | None,
        efficiency: float | None,
        weak: bool,
        within: list[str],
        at: list[list[float]],
        up_to: float | None,
        total: bool,
        level: float,
        /,
    ) -> Document: ...
    def jobs(self, path: str, risk: float, cores: str, level: float, /) -> Document: ...
    def check(self, hold_out: str | None, values: int, max_error: float | None, level: float, /) -> Document: ...
    def variants(
        self, by: str, along: str, at: list[list[float]], total: bool, tolerance: float, level: float, /
    ) -> Document: ...
    def versions(
        self,
        later: Selection,
        at: list[float] | None,
        tolerance: float,
        max_slowdown: float | None,
        min_share: float,
        total: bool,
        level: float,
        /,
    ) -> Document: ...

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
    def metric_in(self, log: Measurements, /) -> str: ...
    def spending(self, log: Measurements, /) -> tuple[float, float]: ...

def read_study(path: str, /) -> StudyFile: ...
def study_from(tables: dict[str, object], /) -> StudyFile: ...
def keep_study(folder: str, tables: dict[str, object], /) -> StudyFile: ...
def save_log(path: str, log: Measurements, /) -> None: ...
def parameter_headers(parameters: list[str], /) -> list[str]: ...

class Strategy:
    def plan(
        self, study: StudyFile, log: Measurements, rounds_left: int, seed: int, precision: float | None, /
    ) -> tuple[list[tuple[list[float], list[tuple[str, str]], float | None, str]], str, list[str]]: ...

def strategy_names() -> list[str]: ...
def make_strategy(name: str, policy: str, /) -> Strategy: ...

class Case:
    study: Study
    cores_rule: str
    family: str
    formula: str
    def truth(self, point: list[float], /) -> float: ...
    def measure(self, candidate: int, repetition: int, /) -> float: ...
    def grid_cost(self, repetitions: int, /) -> float: ...

def draw_case(preset: str, parameters: int | None, noise: float | None, seed: int, index: int, /) -> Case: ...

class Ground:
    pass

def scenario_ground(
    source: str | dict[str, object],
    cases: int,
    parameters: list[int],
    noise: list[float],
    by_family: bool,
    seed: int,
    /,
) -> Ground: ...
def replay_ground(paths: list[str], cores: str | None, most_cases: int, seed: int, /) -> Ground: ...
def synth_ground(preset: str, parameters: int | None, noise: float | None, seed: int, cases: int, /) -> Ground: ...

class Benchmark:
    def __init__(
        self,
        ground: Ground,
        budgets: list[float],
        rounds: int,
        runs_per_parameter: int | None,
        max_runs: int | None,
        repeats: int,
        true_costs: bool,
        seed: int,
        /,
    ) -> None: ...
    def add_built_in(self, name: str, kind: str, policy: str, /) -> None: ...
    def add_function(self, name: str, respond: Callable[[str], str], /) -> None: ...
    def complete(self, rival: str, /) -> None: ...
    def play(self) -> None: ...
    def summary(self) -> Document: ...
    def case(self, number: int, /) -> Document: ...
    def save(self, folder: str, /) -> None: ...
    def figures(self, contestant: int, name: str, /) -> list[float]: ...

def estimate_share(hits: list[float], /) -> tuple[float, float, float]: ...
def paired_shares(first: list[float], second: list[float], /) -> tuple[float, float, float]: ...
