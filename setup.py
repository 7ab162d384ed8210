"""Builds the translations and the solver's kernel.

Without a C compiler the install goes on, and the kernel's source is used. Its modules are joined
and compiled as one. That lets the C compiler inline across them, and spares each a `.pxd` file that
would repeat its declarations.
"""

import ast
import os
import runpy
from graphlib import TopologicalSorter
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
JOINED = Path("build", "kernel", "_kernel.py")
FOR_CYTHON = {"from mineswooper.support import cython": "import cython"}
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "cdivision": True,
    "infer_types": True,
    "legacy_implicit_noexcept": True,
    "auto_pickle": False,
    "binding": False,
}


def joined_kernel() -> str:
    """Return the modules in the order of their imports, and without those imports."""
    texts, imports = {}, {}
    for path in sorted(SOURCE.glob("mineswooper/*/kernel/[!_]*.py")):
        name = ".".join(path.relative_to(SOURCE).with_suffix("").parts)
        lines = path.read_text(encoding="utf-8").splitlines()
        imports[name] = []
        for node in reversed(ast.parse("\n".join(lines)).body):
            if isinstance(node, ast.ImportFrom) and ".kernel." in str(node.module):
                imports[name].append(node.module)
                del lines[node.lineno - 1 : node.end_lineno]
        texts[name] = "\n".join(FOR_CYTHON.get(line, line) for line in lines)
        texts[name] = texts[name].replace(
            "from math import", "from cython.cimports.libc.math import"
        )
    return "\n".join(texts[name] for name in TopologicalSorter(imports).static_order()) + "\n"


runpy.run_path("po/compiler.py", run_name="__main__")
JOINED.parent.mkdir(parents=True, exist_ok=True)
JOINED.write_text(joined_kernel(), encoding="utf-8")
# Fused multiply-adds would round differently from Python, and from one processor to the next.
flags = [] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"]
(kernel,) = cythonize(
    Extension("mineswooper.solver._kernel", [JOINED.as_posix()], extra_compile_args=flags),
    compiler_directives=DIRECTIVES,
    quiet=True,
)
kernel.optional = True
setup(ext_modules=[kernel])
