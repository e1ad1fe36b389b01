"""The program given to `python -c`. It imports the rest of the bridge from standard input.

Nothing is installed or written to disk, so any argv works, `docker exec -i ... python` too.
"""

import sys

# The working directory may hold a json.py of its own.
sys.path[:] = [entry for entry in sys.path if entry]


def _boot() -> None:
    import json
    from importlib import import_module
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    sources: dict[str, str] = json.loads(sys.stdin.buffer.readline())

    class Importer:
        def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
            if name not in sources:
                return None
            return ModuleSpec(name, self, is_package="." not in name)  # type: ignore[arg-type]

        def create_module(self, _spec: ModuleSpec) -> None:
            return None

        def exec_module(self, module: ModuleType) -> None:
            exec(compile(sources[module.__name__], module.__name__, "exec"), vars(module))

    sys.meta_path.insert(0, Importer())
    import_module("ngn_bridge.serve").serve()


if __name__ == "__main__":
    _boot()
