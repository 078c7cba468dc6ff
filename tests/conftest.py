import pytest
from hypothesis import settings

from aece_hybrid import Extractor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", params=["fast", "accurate"])
def hybrid(request):
    """Each bundled model in turn, with the bundled rules."""
    return Extractor.load(model=request.param)
