"""The worker process. It answers each line of its input with a line, and ends when its input does."""

import os
import sys
import threading
from base64 import b64decode
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue

from wasmtime import WasmtimeError

from hanoi.files.disk import replacing
from hanoi.judge.sandbox.machine import STACK_BYTES, Machine, compiled
from hanoi.judge.sandbox.record import read_request, record_text
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.languages.c import memory
    from hanoi.judge.languages.python import building


def _answer(machine: Machine, fuel: str, module: str, request: str) -> tuple[str, str]:
    """With no module, the program is Python."""
    if not module:
        return machine.run(request, int(fuel))
    with closing(machine.module_run(b64decode(module), int(fuel))) as run:
        return "finished", record_text(memory.record_of(run, read_request(request)))


def _serve(machine: Machine, requests: "SimpleQueue[bytes]") -> None:
    try:
        with open(1, "wb", closefd=False) as replies:
            while True:
                cause, record = _answer(machine, *requests.get().decode().split(" ", 2))
                replies.writelines([f"{cause} ".encode(), record.replace("\n", "").encode(), b"\n"])
                replies.flush()
                del record
    finally:
        os._exit(1)


def _prepare(prepared: Path, scratch: Path) -> None:
    code = compiled(building.build(scratch))
    prepared.parent.mkdir(parents=True, exist_ok=True)
    # Another process may have prepared it meanwhile, and Windows can't replace a file that is in use.
    if not prepared.exists():
        with replacing(prepared) as draft:
            draft.write_bytes(code)
    for old in set(prepared.parent.glob(f"*{prepared.suffix}")) - {prepared}:
        with suppress(OSError):
            old.unlink()


def main(prepared: str, scratch: str = "") -> None:
    """With a `scratch` folder it only prepares the sandbox."""
    if scratch:
        _prepare(Path(prepared), Path(scratch))
        return
    try:
        machine, requests = Machine(Path(prepared)), SimpleQueue[bytes]()
    except WasmtimeError:
        with open(0, "rb") as lines:
            lines.readline()
        os.write(1, b"damaged")
        return
    threading.stack_size(2 * STACK_BYTES)
    threading.Thread(target=_serve, args=(machine, requests), daemon=True).start()
    with open(0, "rb") as lines:
        for line in lines:
            requests.put(line)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
