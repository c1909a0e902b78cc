"""The CPU time and memory of a server's worker, read from outside the process. Linux only."""

import re
import time
from pathlib import Path

from tests.support.raw_http import build_get_request, send_request


class WorkerProcess:
    """The only worker of a running `Server`."""

    def __init__(self, server):
        self.port = server.port
        # A response shows that the worker has been forked.
        send_request(self.port, build_get_request("/healthz"))
        master_pid = server.process.pid
        self.pid = int(Path(f"/proc/{master_pid}/task/{master_pid}/children").read_text())

    def get_cpu_seconds(self):
        """Return the CPU time that the worker has used."""
        # This is the clock id that clock_getcpuclockid computes for a process.
        return time.clock_gettime(~self.pid << 3 | 2)

    def get_memory_bytes(self, field):
        """Return the memory `field` of /proc/PID/status: "VmRSS" for the resident size or "VmHWM" for its peak."""
        return 1024 * int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1])
