"""The wall of the sandbox. A program can call only the functions that are listed here.

None of them reaches a file, a socket, a process or the real time. Calling any other part of WASI ends the run.
"""

import platform
import re
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from types import SimpleNamespace

import wasmtime
from wasmtime import Config, Engine, Global, Memory, Module, Store, Trap, WasmtimeError, _bindings
from wasmtime.component import Component, Linker

from hanoi.core.recent import Recent
from hanoi.judge.sandbox import limits

STACK_BYTES = 16 << 20
"""Enough for `limits.DEPTH` calls that each pass through C, as those of a cached function do."""
_SYSTEMS = {"win32": "pc-windows-msvc", "darwin": "apple-darwin"}
_PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}
_SECOND = 10**9
_FIRST_SECOND = 1_735_732_800
"""Every run begins at noon on 1 January 2025."""
_TICK = _SECOND // 1000
"""Each look at the clock moves it on by this much."""
_FUEL_OF_A_CALL = 250_000
"""A call of the host takes as long as this many instructions."""
_FUEL_TO_FINISH, _MIB_TO_FINISH = 10**10, 384
_MOST_RANDOM_BYTES = 256
_MIB_FOR_A_RECORD = 256
"""A module keeps its stack, its output and its record in its own memory."""
_CAUSES = {
    "fuel": "all fuel consumed",
    "stack": "call stack exhausted",
    "network": "unknown import: `wasi:sockets",
    "import": "unknown import",
    "access": "out of bounds memory access|uninitialized element|undefined element|indirect call type mismatch",
    "division": "integer divide by zero",
}


def new_engine() -> Engine:
    config, processor = Config(), platform.machine().lower()
    config.consume_fuel = True
    config.max_wasm_stack = STACK_BYTES
    # The stack may be no larger than this one, for which `Config` has no property.
    _bindings.wasmtime_config_async_stack_size_set(config.ptr(), 2 * STACK_BYTES)
    # With a target, the code uses nothing that only this processor has, so a bundle runs on any PC.
    config.target = f"{_PROCESSORS.get(processor, processor)}-{_SYSTEMS.get(sys.platform, 'unknown-linux-gnu')}"
    return Engine(config)


def compiled(path: Path) -> bytearray:
    return Component.from_file(new_engine(), path).serialize()


class _Finished(Exception):
    pass


class _Host:
    """All that one run can see."""

    def __init__(self, engine: Engine, fuel: int) -> None:
        self.store, self.record = Store(engine), ""
        self._fuel, self._time, self._chance, self._has_room = fuel, 0, Random(0), False
        self.store.set_fuel(fuel)
        self.store.set_limits(memory_size=limits.MEMORY_MIB << 20)

    def charge(self, fuel: int) -> None:
        self.store.set_fuel(max(0, self.store.get_fuel() - fuel))

    def nanoseconds(self) -> int:
        self.sleep(_TICK)
        return self._time

    def date(self) -> SimpleNamespace:
        seconds, nanoseconds = divmod(self.nanoseconds(), _SECOND)
        return SimpleNamespace(seconds=_FIRST_SECOND + seconds, nanoseconds=nanoseconds)

    def sleep(self, nanoseconds: int) -> None:
        self._time = (self._time + nanoseconds) % (1 << 62)

    def random_bytes(self, count: int) -> bytes:
        """WASI lets this give fewer than were asked for."""
        self.charge(min(count, _MOST_RANDOM_BYTES) * _FUEL_OF_A_CALL // 10)
        return self._chance.randbytes(min(count, _MOST_RANDOM_BYTES))

    def fuel_used(self) -> int:
        return max(0, self._fuel - self.store.get_fuel())

    def keep(self, record: str) -> None:
        """It stands if the run ends before another comes."""
        self.charge(len(record) * 10)
        self.record = record

    def make_room(self) -> None:
        """Once, so that the record can be written at any limit."""
        if not self._has_room:
            self._has_room = True
            self.charge(-_FUEL_TO_FINISH)
            self.store.set_limits(memory_size=(limits.MEMORY_MIB + _MIB_TO_FINISH) << 20)

    def finish(self, record: str) -> None:
        self.record = record
        raise _Finished


_FUNCTIONS: dict[str, dict[str, Callable[..., object]]] = {
    "hanoi:sandbox/host": {
        "sleep": _Host.sleep,
        "fuel-used": _Host.fuel_used,
        "keep": _Host.keep,
        "make-room": _Host.make_room,
        "finish": _Host.finish,
    },
    "wasi:clocks/monotonic-clock": {"now": _Host.nanoseconds, "resolution": lambda host: _TICK},
    "wasi:clocks/wall-clock": {"now": _Host.date},
    "wasi:random/random": {"get-random-bytes": _Host.random_bytes},
    "wasi:cli/environment": {"get-environment": lambda host: [], "get-arguments": lambda host: []},
    "wasi:filesystem/preopens": {"get-directories": lambda host: []},
}


class ModuleRun:
    """One run of a compiled program. It can call nothing at all, and leaves its record in its memory."""

    def __init__(self, engine: Engine, module: Module, fuel: int) -> None:
        self._store, linker = Store(engine), wasmtime.Linker(engine)
        self._store.set_fuel(fuel)
        self._store.set_limits(memory_size=(limits.MEMORY_MIB + _MIB_FOR_A_RECORD) << 20)
        linker.define_unknown_imports_as_traps(module)
        try:
            self._exports = dict(linker.instantiate(self._store, module).exports(self._store))
        except WasmtimeError:
            self._exports = {}

    def address_of(self, variable: str) -> int | None:
        """None if the module needs more memory than it may have."""
        found = self._exports.get(variable)
        return int(found.value(self._store)) if isinstance(found, Global) else None

    @property
    def _memory(self) -> Memory:
        memory = self._exports["memory"]
        assert isinstance(memory, Memory)
        return memory

    @property
    def is_nearly_full(self) -> bool:
        return self._memory.data_len(self._store) > (limits.MEMORY_MIB // 2 + _MIB_FOR_A_RECORD) << 20

    def read(self, start: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, start, start + size)) if size > 0 else b""

    def write(self, start: int, data: bytes) -> None:
        self._memory.write(self._store, data, start)

    def start(self) -> str:
        """Returns how it ended: finished, abrupt, or one of the other causes."""
        entry = self._exports["_start"]
        assert isinstance(entry, wasmtime.Func)
        try:
            entry(self._store)
        except (Trap, WasmtimeError) as error:
            return _cause(str(error))
        return "finished"

    def close(self) -> None:
        self._store.close()


class Machine:
    """Each run is a fresh copy of the component, so nothing passes from one to the next."""

    def __init__(self, prepared: Path) -> None:
        self._engine, self._modules = new_engine(), Recent[bytes, Module](4)
        if sys.platform == "win32":
            # Mapping the file saves memory, but Windows would then lock it, and Wine refuses to.
            self._component = Component.deserialize(self._engine, prepared.read_bytes())
        else:
            self._component = Component.deserialize_file(self._engine, str(prepared))
        self._linker = Linker(self._engine)
        with self._linker.root() as root:
            for interface in self._component.type.imports(self._engine):
                if functions := _FUNCTIONS.get(interface.partition("@")[0]):
                    with root.add_instance(interface) as instance:
                        for name, function in functions.items():
                            instance.add_func(name, self._offered(function))
        self._linker.define_unknown_imports_as_traps(self._component)

    def _offered(self, function: Callable[..., object]) -> Callable[..., object]:
        def call(_store: object, *arguments: object) -> object:
            self._host.charge(_FUEL_OF_A_CALL)
            return function(self._host, *arguments)

        return call

    def module_run(self, code: bytes, fuel: int) -> ModuleRun:
        return ModuleRun(self._engine, self._modules.get(code, lambda: Module(self._engine, code)), fuel)

    def run(self, request: str, fuel: int) -> tuple[str, str]:
        """Returns how it ended (finished, fuel, stack, network or abrupt), and the last record."""
        self._host = host = _Host(self._engine, fuel)
        try:
            entry = self._linker.instantiate(host.store, self._component).get_func(host.store, "run")
            assert entry
            entry(host.store, request)
        except _Finished:
            return "finished", host.record
        except WasmtimeError as error:
            return _cause(str(error)), host.record
        finally:
            host.store.close()
        return "abrupt", host.record


def _cause(message: str) -> str:
    return next((cause for cause, words in _CAUSES.items() if re.search(words, message)), "abrupt")
