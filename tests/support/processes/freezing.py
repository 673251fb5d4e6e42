import signal
from contextlib import contextmanager, suppress

import psutil


class Freezable:
    """For a server with a `process`. Frozen, it keeps its connections open and answers nothing."""

    def freeze(self):
        self._signal_family(signal.SIGSTOP)

    def thaw(self):
        self._signal_family(signal.SIGCONT)

    @contextmanager
    def frozen(self):
        self.freeze()
        try:
            yield
        finally:
            self.thaw()

    def _signal_family(self, number):
        self.process.send_signal(number)
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.send_signal(number)
