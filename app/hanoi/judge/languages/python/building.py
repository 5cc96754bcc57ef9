"""Makes the WebAssembly component: CPython as it is just after the guest has been imported."""

import shutil
from pathlib import Path

import componentize_py  # type: ignore[import-untyped]

from hanoi.judge.languages.python.sources import HERE, guest_files


def build(scratch: Path) -> Path:
    """The builder sees only a copy of the guest, so nothing else of this PC gets into the component."""
    sources, component = scratch / "sources", scratch / "python.wasm"
    for path in guest_files():
        copy = sources / path.relative_to(HERE.parents[3])
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    (sources / "entry.py").write_text("from hanoi.judge.languages.python.guest.main import WitWorld")
    componentize_py.componentize(
        wit_path=[HERE / "guest.wit"],
        worlds=["program"],
        features=[],
        all_features=False,
        world_module=None,
        python_path=[str(sources)],
        module_worlds=[],
        app_name="entry",
        output_path=component,
        stub_wasi=False,
        import_interface_names=[],
        export_interface_names=[],
        full_names=False,
        intersect_world=None,
    )
    return component
