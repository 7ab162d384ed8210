"""The test bench: bots play seeded games, on this machine's processes or on a Dask cluster."""
