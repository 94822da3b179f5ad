"""How will this scale, and which few cheap runs will tell me?

`fit` turns measurements into models, `study` times a function and predicts it, `Planner` picks the next runs, `synth`
makes synthetic applications and `benchmark` compares strategies. The scikit-learn regressor is
`scalescout.sklearn.ScalingRegressor`.
"""

from ._answers import Answer
from ._bench import Benchmark, benchmark
from ._core import InputError
from ._core import version as __version__
from ._culprits import Culprit, Culprits, culprits
from ._data import ExtrapolationWarning, InputWarning
from ._fit import Models, fit, load
from ._model import Diagnostic, Model, Prediction, ShortRun
from ._planner import PlannedRun, Planner
from ._strategy import StudyState
from ._study import StudyResult, study
from ._synth import Application, synth

__all__ = [
    "Answer",
    "Application",
    "Benchmark",
    "Culprit",
    "Culprits",
    "Diagnostic",
    "ExtrapolationWarning",
    "InputError",
    "InputWarning",
    "Model",
    "Models",
    "PlannedRun",
    "Planner",
    "Prediction",
    "ShortRun",
    "StudyResult",
    "StudyState",
    "__version__",
    "benchmark",
    "culprits",
    "fit",
    "load",
    "study",
    "synth",
]
