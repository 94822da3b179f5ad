"""How will this scale, and which few cheap runs will tell me?

`fit` turns measurements into models, `study` times a function and predicts it, `Planner` picks the next runs, `synth`
makes synthetic applications and `bench` compares strategies on them. The scikit-learn regressor is
`scalescout.sklearn.ScalingRegressor`.
"""

from ._answers import Answer
from ._bench import Estimate, Score, StudyState, bench
from ._core import InputError
from ._core import version as __version__
from ._culprits import Culprit, Culprits, culprits
from ._data import ExtrapolationWarning, InputWarning
from ._fit import Models, fit, load
from ._model import Diagnostic, Model, Prediction
from ._planner import PlannedRun, Planner
from ._study import StudyResult, study
from ._synth import Application, synth

__all__ = [
    "Answer",
    "Application",
    "Culprit",
    "Culprits",
    "Diagnostic",
    "Estimate",
    "ExtrapolationWarning",
    "InputError",
    "InputWarning",
    "Model",
    "Models",
    "PlannedRun",
    "Planner",
    "Prediction",
    "Score",
    "StudyResult",
    "StudyState",
    "__version__",
    "bench",
    "culprits",
    "fit",
    "load",
    "study",
    "synth",
]
