import os

import pytest
from hypothesis import settings

from aece_hybrid import Extractor

# On a busy machine, torch's threads spin for each other and run many times slower.
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", params=["fast", "accurate"])
def hybrid(request):
    """Each bundled model in turn, with the bundled rules."""
    return Extractor.load(model=request.param)
