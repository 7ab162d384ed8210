"""The Python half of the browser front end, which runs under Pyodide in a web worker.

The TypeScript half is in the top-level `web` folder.
"""
