import gc
import weakref

import pytest

from gmkit.devices.interpreter import loading


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_after_a_load_that_fails():
    knot = weakref.ref(Knot())
    with pytest.raises(OSError, match="damaged"), loading():
        raise OSError("damaged")
    assert gc.isenabled()
    gc.collect()
    assert knot() is None
